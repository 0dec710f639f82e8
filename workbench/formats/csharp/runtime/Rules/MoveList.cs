using System;
using System.Collections.Generic;
using System.Linq;

namespace Feelbench.Rules
{
    /// <summary>A cancel or pre-input window, as ages in ticks since its move fired.</summary>
    sealed class Window
    {
        public Move Owner;
        public int From, To;

        /// <summary>The moves that it lets through, or keeps, on their own input.</summary>
        public HashSet<Move> Moves;

        public bool IsOpen(long age) => From <= age && age < To;
    }

    sealed class Move
    {
        public MoveSettings Settings;
        public int Index, Duration;
        public Window[] Cancels, Preinputs;

        public bool Outranks(Move other) =>
            Settings.priority != other.Settings.priority
                ? Settings.priority > other.Settings.priority
                : Index < other.Index;

        /// <summary>Whether a pre-input window is open: any, or one that keeps a given move.</summary>
        public bool InPreinput(long age, Move keeping = null)
        {
            foreach (var window in Preinputs)
                if (window.IsOpen(age) && (keeping == null || window.Moves.Contains(keeping))) return true;
            return false;
        }
    }

    /// <summary>One way to enter a move: an alternative of its input, or of a cancel window's own.</summary>
    sealed class Pattern
    {
        public Move Move;
        public Step[] Steps;
        public int StepTicks, TotalTicks, ChargeTicks, BufferTicks;

        /// <summary>The cancel window whose own input this is, or null.</summary>
        public Window Via;

        public bool Accepts(Step step, Input input) =>
            input.Step == step && (step.Kind != StepKind.Charge || input.Held >= ChargeTicks);

        public bool IsAllowed(Move running, long age)
        {
            if (Via != null) return Via.Owner == running && Via.IsOpen(age);
            if (Move.Settings.when == "always") return true;
            if (running == null) return Move.Settings.when != "cancel";
            foreach (var window in running.Cancels)
                if (window.IsOpen(age) && window.Moves.Contains(Move)) return true;
            return false;
        }
    }

    /// <summary>A preset's moves worked out in ticks.</summary>
    sealed class MoveList
    {
        public readonly List<Pattern> Patterns = new();
        public readonly Notation Notation;
        public readonly int ChordTicks;

        /// <summary>The greatest age at which an input can still matter.</summary>
        public readonly int Memory;

        readonly int tickHz;
        readonly Dictionary<string, Move> byName;

        public MoveList(Preset preset, int tickHz)
        {
            (this.tickHz, Notation) = (tickHz, new Notation(preset.actions));
            ChordTicks = In(preset.combos.chord_ms);
            var moves = preset.moves
                .Select((move, index) => new Move { Settings = move, Index = index, Duration = In(move.duration_ms) })
                .ToArray();
            byName = moves.ToDictionary(move => move.Settings.name);
            foreach (var move in moves)
            {
                AddPatterns(move, move.Settings.input, null);
                move.Cancels = Array.ConvertAll(move.Settings.cancels, cancel => AddCancel(move, cancel));
                move.Preinputs = Array.ConvertAll(
                    move.Settings.preinputs, p => Span(move, p.from_ms, p.to_ms, p.allow));
            }
            int entering = Longest(Patterns, p => Math.Max(p.TotalTicks, p.Steps.Length * p.StepTicks));
            int kept = Longest(moves, move => move.Preinputs.Length > 0 ? move.Duration : 0);
            Memory = entering + 2 * ChordTicks + Longest(Patterns, p => p.BufferTicks) + kept + 1;
        }

        static int Longest<T>(IEnumerable<T> items, Func<T, int> ticks) =>
            items.Select(ticks).DefaultIfEmpty().Max();

        int In(int ms) => Ticks.In(ms, tickHz);

        Window Span(Move owner, int fromMs, int toMs, params string[] names) =>
            new() { Owner = owner, From = In(fromMs), To = In(toMs), Moves = new(names.Select(n => byName[n])) };

        Window AddCancel(Move owner, CancelSettings cancel)
        {
            if (cancel.input == "") return Span(owner, cancel.from_ms, cancel.to_ms, cancel.into);
            var window = Span(owner, cancel.from_ms, cancel.to_ms);
            AddPatterns(byName[cancel.into], cancel.input, window);
            return window;
        }

        void AddPatterns(Move move, string input, Window via)
        {
            foreach (var (steps, last) in Notation.Parse(input))
            {
                Patterns.Add(new Pattern
                {
                    Move = move,
                    Steps = steps,
                    StepTicks = In(move.Settings.step_ms),
                    TotalTicks = In(move.Settings.total_ms),
                    ChargeTicks = In(move.Settings.charge_ms),
                    BufferTicks = In(last?.buffer_ms ?? 0),
                    Via = via,
                });
            }
        }
    }
}
