using System.Collections.Generic;
using System.IO;
using System.Linq;

namespace Feelbench.Rules
{
    /// <summary>Decides which matched move fires on each tick.</summary>
    sealed class MoveRunner
    {
        /// <summary>The last tick's presses that end no move, for the action queue.</summary>
        public readonly List<Input> PlainPresses = new(256);
        public readonly InputStream Stream;

        /// <summary>All that it reads of a preset, as text that can be compared.</summary>
        public readonly string Settings;

        readonly Attempts attempts;
        Move running;
        long tick, firedAt;

        public MoveRunner(Preset preset, int tickHz)
        {
            var moves = new MoveList(preset, tickHz);
            Settings = Describe(preset, moves);
            Stream = new InputStream(moves, tickHz);
            attempts = new Attempts(moves, Stream, preset.combos.matcher);
        }

        long Age => tick - firedAt;

        /// <summary>The name of the move that fires, or null. Its presses go into <paramref name="firings"/>.</summary>
        public string Step(Moment moment, List<Firing> firings)
        {
            tick = moment.Tick;
            if (running != null && Age >= running.Duration) running = null;
            attempts.Read(moment, running);
            PlainPresses.Clear();
            foreach (var attempt in attempts.Open)
                if (attempt.Ready == tick && attempt.Matches.Count == 0) PlainPresses.Add(attempt.Presses[0]);
            string fired = null;
            if (running != null && running.InPreinput(Age))
            {
                KeepMatches();
            }
            else
            {
                if (!moment.Locked) fired = Fire(keptOnly: true, firings) ?? Fire(keptOnly: false, firings);
                foreach (var attempt in attempts.Open)
                    foreach (var match in attempt.Matches) match.Kept = false;
            }
            bool mayRetry = running != null || moment.Locked;
            for (int i = attempts.Open.Count - 1; i >= 0; i--)
                if (IsOver(attempts.Open[i], mayRetry)) attempts.Close(attempts.Open[i]);
            return fired;
        }

        static string Describe(Preset preset, MoveList moves)
        {
            var text = new StringWriter();
            var json = new JsonWriter(text);
            json.Field("moves", preset.moves);
            json.Field("combos", preset.combos);
            foreach (var action in preset.actions.Where(a => moves.Notation.Steps.Any(s => s.Has(a.name))))
                json.Field(action.name, action.buffer_ms);
            return text.ToString();
        }

        void KeepMatches()
        {
            foreach (var attempt in attempts.Open)
                foreach (var match in attempt.Matches)
                    match.Kept |= attempt.IsLive(match, tick) && running.InPreinput(Age, match.Pattern.Move);
        }

        string Fire(bool keptOnly, List<Firing> firings)
        {
            (Attempt winner, Match best) = (null, null);
            foreach (var attempt in attempts.Open)
            {
                foreach (var match in attempt.Matches)
                {
                    if (!(keptOnly ? match.Kept : attempt.IsLive(match, tick))) continue;
                    if (!match.Pattern.IsAllowed(running, Age) || Input.AnySpent(match.Inputs)) continue;
                    if (best == null || match.Pattern.Move.Outranks(best.Pattern.Move))
                        (winner, best) = (attempt, match);
                }
            }
            if (best == null) return null;
            (running, firedAt) = (best.Pattern.Move, tick);
            foreach (var input in best.Inputs) input.Use(tick);
            foreach (var press in winner.Presses)
            {
                if (press.UsedAt != tick) continue;
                var verdict = press.Tick == tick ? Verdict.Direct : Verdict.Buffered;
                firings.Add(new Firing(press.Step.Action, verdict, press.Tick, running.Settings.name));
            }
            attempts.Close(winner);
            return running.Settings.name;
        }

        bool IsOver(Attempt attempt, bool mayRetry)
        {
            if (attempt.Ready > tick) return false;
            bool hasNextTick = mayRetry || attempt.Ready < tick;
            foreach (var match in attempt.Matches)
                if (match.Kept || (hasNextTick && attempt.IsLive(match, tick + 1))) return false;
            return true;
        }
    }
}
