using System;
using System.Collections.Generic;

namespace Feelbench.Rules
{
    /// <summary>Recognises one pattern in the stream of inputs.</summary>
    abstract class Matcher
    {
        public readonly Pattern Pattern;

        /// <summary>The inputs of a match, in order, once <see cref="Feed"/> has found one.</summary>
        public readonly List<Input> Inputs;

        protected Matcher(Pattern pattern) => (Pattern, Inputs) = (pattern, new(pattern.Steps.Length));

        public static Matcher Named(string name, Pattern pattern) => name switch
        {
            "lookback" => new Lookback(pattern),
            "stock" => new Counter(pattern, accumulate: false),
            "accumulate" => new Counter(pattern, accumulate: true),
            _ => throw new ArgumentException($"Unknown matcher '{name}'."),
        };

        /// <summary>Whether the input at an index completes the pattern.</summary>
        public abstract bool Feed(List<Input> stream, int index);
    }

    /// <summary>Matches if any choice of earlier inputs fits, and prefers the latest that do.</summary>
    sealed class Lookback : Matcher
    {
        // A candidate that failed would fail again, so each position resumes below its last.
        readonly int[] tried;

        public Lookback(Pattern pattern) : base(pattern) => tried = new int[pattern.Steps.Length];

        public override bool Feed(List<Input> stream, int index)
        {
            var latest = stream[index];
            if (!Pattern.Accepts(Pattern.Steps[tried.Length - 1], latest)) return false;
            Inputs.Clear();
            for (int position = 0; position < tried.Length; position++) tried[position] = index;
            return Chain(stream, tried.Length - 1, latest, latest.Tick - Pattern.TotalTicks);
        }

        bool Chain(List<Input> stream, int position, Input chosen, long earliest)
        {
            bool found = position == 0;
            long oldest = Math.Max(earliest, chosen.Tick - Pattern.StepTicks);
            for (int i = tried[position] - 1; !found && i >= 0 && stream[i].Tick >= oldest; i--)
            {
                var candidate = stream[i];
                var step = Pattern.Steps[position - 1];
                if (candidate.Step != step || candidate.Order >= chosen.FirstOrder) continue;
                tried[position] = i;
                found = !candidate.IsSpent
                    && Pattern.Accepts(step, candidate)
                    && Chain(stream, position - 1, candidate, earliest);
            }
            if (found) Inputs.Add(chosen);
            return found;
        }
    }

    /// <summary>Counts steps, and starts again when a gap runs out or a stray step comes.</summary>
    sealed class Counter : Matcher
    {
        readonly bool accumulate;
        // Kept apart from the inputs, which are reused once they are old.
        long lastTick;

        public Counter(Pattern pattern, bool accumulate) : base(pattern) => this.accumulate = accumulate;

        public override bool Feed(List<Input> stream, int index)
        {
            var (latest, steps) = (stream[index], Pattern.Steps);
            if (!IsOwn(latest)) return false;
            bool timedOut = latest.Tick - lastTick > Pattern.StepTicks;
            if (Inputs.Count == steps.Length || timedOut || Input.AnySpent(Inputs)) Inputs.Clear();
            var awaited = steps[Inputs.Count];
            if (latest.Step != awaited || !Follows(latest))
            {
                bool isEdge = latest.Step.Kind is StepKind.Press or StepKind.Release;
                if (awaited.Kind == StepKind.Chord && isEdge && awaited.Has(latest.Step.Action)) return false;
                if (latest.Step == steps[0] && accumulate && AllAre(latest.Step)) Inputs.RemoveAt(0);
                else Inputs.Clear();
                if (latest.Step != steps[0]) return false;
            }
            Inputs.Add(latest);
            lastTick = latest.Tick;
            return Inputs.Count == steps.Length;
        }

        bool IsOwn(Input input)
        {
            foreach (var step in Pattern.Steps)
                if (Pattern.Accepts(step, input)) return true;
            return false;
        }

        bool AllAre(Step step)
        {
            foreach (var input in Inputs)
                if (input.Step != step) return false;
            return true;
        }

        bool Follows(Input latest)
        {
            if (Inputs.Count == 0) return true;
            bool isLast = Inputs.Count + 1 == Pattern.Steps.Length;
            bool tooLong = latest.Tick - Inputs[0].Tick > Pattern.TotalTicks;
            return latest.FirstOrder > Inputs[Inputs.Count - 1].Order && !(accumulate && isLast && tooLong);
        }
    }
}
