using System;
using System.Collections.Generic;
using System.Linq;

namespace Feelbench.Rules
{
    sealed class Match
    {
        public List<Input> Inputs;
        public Pattern Pattern;

        /// <summary>An open pre-input window is holding it.</summary>
        public bool Kept;
    }

    /// <summary>An input and the moves that it completes. A chord's presses make one attempt.</summary>
    sealed class Attempt
    {
        public readonly List<Input> Presses = new(8);
        public List<Match> Matches;

        /// <summary>The first tick on which it is tried: later than its input if it waits for a chord.</summary>
        public long Ready;

        public bool IsLive(Match match, long tick) => Ready <= tick && tick - Ready <= match.Pattern.BufferTicks;
    }

    /// <summary>Matches each input, and holds the attempts that are still open.</summary>
    sealed class Attempts
    {
        const int Spare = 64;

        /// <summary>Oldest first.</summary>
        public readonly List<Attempt> Open = new(Spare);

        readonly InputStream stream;
        readonly Matcher[] matchers;
        readonly int chordTicks;
        readonly Pool<Attempt> attempts;
        readonly Pool<Match> matches;
        readonly HashSet<string> chordActions;
        readonly HashSet<Step> growingChords;

        public Attempts(MoveList moves, InputStream stream, string matcher)
        {
            (this.stream, chordTicks) = (stream, moves.ChordTicks);
            matchers = moves.Patterns.Select(pattern => Matcher.Named(matcher, pattern)).ToArray();
            int steps = moves.Patterns.Select(pattern => pattern.Steps.Length).DefaultIfEmpty().Max();
            attempts = new(Spare, () => new Attempt { Matches = new(2 * matchers.Length) });
            matches = new(4 * (Spare + matchers.Length), () => new Match { Inputs = new(steps) });
            var chords = stream.Chords;
            chordActions = new(chords.SelectMany(chord => chord.Actions));
            growingChords = new(chords.Where(a => chords.Any(b => b != a && Array.TrueForAll(a.Actions, b.Has))));
        }

        public void Read(Moment moment, Move running)
        {
            for (int index = stream.Read(moment); index < stream.Recent.Count; index++)
            {
                var (latest, attempt) = (stream.Recent[index], attempts.Take());
                attempt.Ready = latest.Tick;
                FindMatches(index, running, attempt);
                if (latest.Step.Kind == StepKind.Press)
                {
                    attempt.Presses.Add(latest);
                    if (chordActions.Contains(latest.Step.Action)) attempt.Ready += chordTicks;
                }
                else if (attempt.Matches.Count == 0)
                {
                    attempts.Return(attempt);
                    continue;
                }
                if (latest.Step.Kind == StepKind.Chord) Join(latest, attempt);
                Open.Add(attempt);
            }
        }

        public void Close(Attempt attempt)
        {
            Open.Remove(attempt);
            foreach (var match in attempt.Matches) matches.Return(match);
            attempt.Matches.Clear();
            attempt.Presses.Clear();
            attempts.Return(attempt);
        }

        void FindMatches(int index, Move running, Attempt attempt)
        {
            foreach (var matcher in matchers)
            {
                var via = matcher.Pattern.Via;
                if (!matcher.Feed(stream.Recent, index) || (via != null && via.Owner != running)) continue;
                var match = matches.Take();
                (match.Pattern, match.Kept) = (matcher.Pattern, false);
                match.Inputs.Clear();
                foreach (var input in matcher.Inputs) match.Inputs.Add(input);
                attempt.Matches.Add(match);
            }
        }

        /// <summary>Takes over the attempts of a chord's presses that are still waiting.</summary>
        void Join(Input chord, Attempt attempt)
        {
            if (growingChords.Contains(chord.Step)) attempt.Ready = chord.Parts[0].Tick + chordTicks;
            for (int i = 0; i < Open.Count; i++)
            {
                var other = Open[i];
                bool shares = false;
                foreach (var press in other.Presses) shares |= chord.Parts.Contains(press);
                if (!shares || other.Ready < chord.Tick) continue;
                foreach (var press in other.Presses) attempt.Presses.Add(press);
                foreach (var match in other.Matches) attempt.Matches.Add(match);
                other.Matches.Clear();
                Close(other);
                i--;
            }
        }
    }
}
