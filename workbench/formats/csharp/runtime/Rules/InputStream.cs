using System;
using System.Collections.Generic;
using System.Linq;

namespace Feelbench.Rules
{
    /// <summary>Something that a step can be: entering a direction, leaving a charge, an edge or a chord.</summary>
    sealed class Input
    {
        /// <summary>For a chord, its presses, oldest first.</summary>
        public readonly List<Input> Parts = new(8);
        public Step Step;
        public long Tick, Order, Held, UsedAt;

        public long FirstOrder => Parts.Count > 0 ? Parts[0].Order : Order;

        public bool IsSpent => Parts.Count > 0 ? AnySpent(Parts) : UsedAt != Ticks.Never;

        public static bool AnySpent(List<Input> inputs)
        {
            foreach (var input in inputs)
                if (input.IsSpent) return true;
            return false;
        }

        public void Use(long tick)
        {
            UsedAt = tick;
            foreach (var part in Parts) part.UsedAt = tick;
        }
    }

    /// <summary>The inputs that moves are matched against. Directions are relative to facing.</summary>
    sealed class InputStream
    {
        /// <summary>Oldest first.</summary>
        public readonly List<Input> Recent;
        public readonly Step[] Chords;

        const int InputsPerSecond = 200;
        readonly MoveList moves;
        readonly Pool<Input> pool;
        readonly Step[] charges, directions;
        readonly long[] chargingSince;
        readonly Dictionary<string, (Step Press, Step Release)> edges = new();
        readonly List<Input> parts = new(8);
        int onScreen = Moment.Neutral, relative = Moment.Neutral;
        bool facingRight;
        long tick, count;

        public InputStream(MoveList moves, int tickHz)
        {
            this.moves = moves;
            int capacity = InputsPerSecond * (moves.Memory / tickHz + 1);
            (Recent, pool) = (new List<Input>(capacity), new Pool<Input>(capacity, () => new Input()));
            var notation = moves.Notation;
            Chords = notation.Steps.Where(step => step.Kind == StepKind.Chord).ToArray();
            charges = notation.Steps.Where(step => step.Kind == StepKind.Charge).ToArray();
            chargingSince = Array.ConvertAll(charges, _ => Ticks.Never);
            directions = Enumerable.Range(0, 10).Select(n => notation.StepFor(StepKind.Direction, n)).ToArray();
        }

        public void Watch(ActionSettings[] actions)
        {
            foreach (var action in actions)
            {
                Step Edge(StepKind kind) => moves.Notation.StepFor(kind, 0, action.name);
                edges[action.name] = (Edge(StepKind.Press), Edge(StepKind.Release));
            }
        }

        /// <summary>Adds a tick's inputs to <see cref="Recent"/>, and returns the index of the first.</summary>
        public int Read(Moment moment)
        {
            tick = moment.Tick;
            int stale = 0;
            while (stale < Recent.Count && tick - Recent[stale].Tick > moves.Memory) pool.Return(Recent[stale++]);
            Recent.RemoveRange(0, stale);
            int first = Recent.Count;
            facingRight = moment.FacingRight;
            if (moment.Changes.Count == 0 || !moment.Changes[0].IsTurn) Turn(onScreen);
            foreach (var change in moment.Changes)
            {
                if (change.IsTurn) Turn(change.Numpad);
                else if (change.Down) Press(change.Action);
                else if (edges.TryGetValue(change.Action, out var steps)) Add(steps.Release);
            }
            return first;
        }

        static int Column(int numpad) => (numpad - 1) % 3 - 1;

        static int Row(int numpad) => (numpad - 1) / 3 - 1;

        static bool Charges(int held, int charge) => charge switch
        {
            4 or 6 => Column(held) == Column(charge),
            2 or 8 => Row(held) == Row(charge),
            _ => held == charge,
        };

        Input Add(Step step)
        {
            var input = pool.Take();
            (input.Step, input.Tick, input.Order, input.UsedAt) = (step, tick, count++, Ticks.Never);
            input.Parts.Clear();
            Recent.Add(input);
            return input;
        }

        void Turn(int numpad)
        {
            onScreen = numpad;
            if (!facingRight) numpad -= 2 * Column(numpad);
            if (numpad == relative) return;
            relative = numpad;
            for (int i = 0; i < charges.Length; i++)
            {
                if (Charges(numpad, charges[i].Numpad))
                {
                    chargingSince[i] = Math.Min(chargingSince[i], tick);
                }
                else if (chargingSince[i] != Ticks.Never)
                {
                    Add(charges[i]).Held = tick - chargingSince[i];
                    chargingSince[i] = Ticks.Never;
                }
            }
            Add(directions[numpad]);
        }

        void Press(string action)
        {
            Add(edges[action].Press);
            foreach (var chord in Chords)
            {
                if (!chord.Has(action) || !FindParts(chord)) continue;
                var input = Add(chord);
                foreach (var part in parts) input.Parts.Add(part);
            }
        }

        /// <summary>Whether the latest press of each of a chord's actions is recent and unused.</summary>
        bool FindParts(Step chord)
        {
            parts.Clear();
            for (int i = Recent.Count - 1; i >= 0 && tick - Recent[i].Tick <= moves.ChordTicks; i--)
            {
                var step = Recent[i].Step;
                bool wanted = step.Kind == StepKind.Press && chord.Has(step.Action);
                foreach (var part in parts) wanted &= part.Step != step;
                if (wanted) parts.Insert(0, Recent[i]);
            }
            return parts.Count == chord.Actions.Length && !Input.AnySpent(parts);
        }
    }
}
