using System.Collections.Generic;

namespace Feelbench.Rules
{
    /// <summary>An action going down or up or, with no action, the direction changing.</summary>
    readonly struct Change
    {
        public readonly string Action;
        public readonly bool Down;
        public readonly int Numpad;

        public Change(string action, bool down) => (Action, Down, Numpad) = (action, down, 0);

        public Change(int numpad) => (Action, Down, Numpad) = (null, false, numpad);

        public bool IsTurn => Action == null;
    }

    /// <summary>What the player and the game did in one tick, in terms of actions and directions.</summary>
    sealed class Moment
    {
        public const int Neutral = 5;

        public readonly List<Change> Changes = new(256);
        public readonly List<string> Held = new(256);
        public long Tick;
        public bool Ground = true, FacingRight = true, Landed, Locked;

        public bool HasEdge(string action, bool down)
        {
            foreach (var change in Changes)
                if (change.Action == action && change.Down == down) return true;
            return false;
        }
    }
}
