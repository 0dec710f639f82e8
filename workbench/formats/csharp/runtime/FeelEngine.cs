using System;
using System.Collections.Generic;
using System.IO;

namespace Feelbench
{
    // Inside the namespace, so that a game's own Controls or Line does not hide ours.
    using Rules;

    /// <summary>
    /// A preset's rules. On each tick, set controls and facts, call <see cref="Step"/>, and read
    /// what fired. Use it from one thread.
    /// </summary>
    public sealed class FeelEngine
    {
        /// <summary>As a time: on the coming tick, together with all else that is.</summary>
        public const long OnTick = long.MaxValue;

        readonly Controls controls = new();
        readonly List<Line> lines = new(1024);
        readonly List<Firing> firings = new(512);
        readonly Mapper mapper;
        readonly ActionRules actions = new();
        readonly TakeLog log;
        MoveRunner moves;
        long earliestUs;

        /// <param name="take">Where to log play for Feelbench to follow. You close it.</param>
        public FeelEngine(Preset preset, TextWriter take = null)
        {
            if (preset.feelbench_preset != Preset.Format)
                throw new ArgumentException($"Not a Feelbench preset of format {Preset.Format}.");
            TickHz = preset.tick_hz;
            mapper = new Mapper(controls, TickHz);
            Retune(preset);
            log = take == null ? null : new TakeLog(take, preset);
        }

        public Preset Preset { get; private set; }

        /// <summary>How often to call <see cref="Step"/>: the first preset's rate.</summary>
        public int TickHz { get; }

        /// <summary>The number of the coming tick, from 0.</summary>
        public long Tick { get; private set; }

        /// <summary>The direction held, as seen on screen: 5 is neutral, 6 right and 8 up.</summary>
        public int Numpad => mapper.Numpad;

        /// <summary>The move that fired on the last tick, or null.</summary>
        public string Move { get; private set; }

        /// <summary>What fired on the last tick. Index it: <c>foreach</c> would allocate.</summary>
        public IReadOnlyList<Firing> Firings => firings;

        /// <summary>Goes on under another preset. What is held or waiting stays so.</summary>
        public void Retune(Preset preset)
        {
            var runner = new MoveRunner(preset, TickHz);
            if (runner.Settings != moves?.Settings) moves = runner;
            moves.Stream.Watch(preset.actions);
            mapper.Retune(preset);
            actions.Retune(preset, TickHz);
            Preset = preset;
            log?.Retuned(Tick, preset);
        }

        /// <summary>Gives a control's raw value. +Y is down. Repeating a value is harmless.</summary>
        /// <param name="name">Such as "Space", "Pad0:ButtonA" or "Pad0:LeftX".</param>
        /// <param name="timeUs">Microseconds from tick 0, for input read between ticks.</param>
        public void SetControl(string name, double value, long timeUs = OnTick)
        {
            var control = controls.Find(name);
            lines.Add(new Line(LineKind.Control, Stamp(timeUs), control.Limit(value), control));
        }

        public void SetControl(string name, bool down, long timeUs = OnTick) =>
            SetControl(name, down ? 1 : 0, timeUs);

        /// <summary>Releases keys, mouse and touch.</summary>
        public void LoseFocus(long timeUs = OnTick) =>
            lines.Add(new Line(LineKind.FocusLost, Stamp(timeUs)));

        /// <summary>Releases all of one pad.</summary>
        public void Unplug(int pad, long timeUs = OnTick) =>
            lines.Add(new Line(LineKind.Unplug, Stamp(timeUs), pad: controls.Pad(pad)));

        public void SetGround(bool grounded) => SetFact(LineKind.Ground, grounded ? 1 : 0);

        /// <summary>Nothing fires under a lock, but presses are still buffered.</summary>
        public void SetLock(bool locked) => SetFact(LineKind.Lock, locked ? 1 : 0);

        /// <param name="facing">1 for right, -1 for left.</param>
        public void SetFacing(int facing) => SetFact(LineKind.Facing, facing < 0 ? -1 : 1);

        public void Step()
        {
            mapper.BeginTick(Tick);
            foreach (var line in lines)
                if (mapper.Apply(line)) log?.Add(Tick, line);
            lines.Clear();
            var moment = mapper.EndTick();
            firings.Clear();
            Move = moves.Step(moment, firings);
            actions.Step(moment, moves.PlainPresses, firings);
            earliestUs = Ticks.Time(Tick++, TickHz) + 1;
            log?.EndTick(moment.Tick, firings);
        }

        /// <summary>Whether an action fired on the last tick by itself, and not as a move.</summary>
        public bool Fired(string action)
        {
            foreach (var firing in firings)
                if (firing.Action == action && firing.Move == null) return true;
            return false;
        }

        public bool Held(string action) => mapper.Moment.Held.Contains(action);

        /// <summary>Whether an action went down on the last tick, whether or not it fired.</summary>
        public bool Pressed(string action) => mapper.Moment.HasEdge(action, down: true);

        public bool Released(string action) => mapper.Moment.HasEdge(action, down: false);

        /// <summary>A stick's position after its deadzone and curve. +Y is down.</summary>
        /// <param name="name">"left" or "right".</param>
        public (double X, double Y) Stick(string name = "left", int pad = 0) =>
            controls.Pad(pad).Stick(name).Shaped(Preset);

        /// <summary>A trigger's travel past its deadzone.</summary>
        /// <param name="name">Such as "Pad0:TriggerR".</param>
        public double Trigger(string name) =>
            Shaping.Trigger(Preset.triggers, controls.Find(name).Level);

        void SetFact(LineKind kind, int value) => lines.Add(new Line(kind, OnTick, value));

        /// <summary>Keeps times in order and inside the coming tick, as the log will replay them.</summary>
        long Stamp(long timeUs) =>
            earliestUs = Math.Min(Math.Max(timeUs, earliestUs), Ticks.Time(Tick, TickHz));
    }
}
