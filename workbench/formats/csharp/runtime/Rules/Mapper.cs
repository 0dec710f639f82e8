using System.Collections.Generic;

namespace Feelbench.Rules
{
    /// <summary>Turns a tick's raw lines into action edges, direction changes and facts.</summary>
    sealed class Mapper
    {
        public readonly Moment Moment = new();
        public int Numpad = Moment.Neutral;

        readonly Controls controls;
        readonly Bindings bindings;
        readonly int tickHz;
        // Both are in the order in which they went down.
        readonly List<Control> active = new(512);
        readonly List<string> sides = new(4);
        readonly List<Change> edges = new(256);
        readonly List<Source> parts = new(4);
        Preset preset;
        bool retuned;
        long timeUs;

        public Mapper(Controls controls, int tickHz) =>
            (this.controls, this.tickHz, bindings) = (controls, tickHz, new Bindings(controls));

        public void Retune(Preset next)
        {
            (preset, retuned) = (next, true);
            bindings.Retune(preset);
        }

        public void BeginTick(long tick)
        {
            (Moment.Tick, Moment.Landed) = (tick, false);
            Moment.Changes.Clear();
            bindings.BindNewSources();
            if (!retuned) return;
            retuned = false;
            foreach (var target in bindings.Targets) Refresh(target);
            foreach (var control in active) Read(control);
            Settle();
        }

        /// <summary>Takes in a line, and says whether it changed anything.</summary>
        public bool Apply(Line line)
        {
            bool on = line.Value > 0;
            switch (line.Kind)
            {
                case LineKind.Ground:
                    Moment.Landed |= on && !Moment.Ground;
                    return Update(ref Moment.Ground, on);
                case LineKind.Lock:
                    return Update(ref Moment.Locked, on);
                case LineKind.Facing:
                    return Update(ref Moment.FacingRight, on);
            }
            if (line.TimeUs != timeUs) Settle();
            timeUs = line.TimeUs;
            if (line.Kind == LineKind.Control) return SetLevel(line.Control, line.Value);
            // A lost focus has no pad, and neither have the controls that it releases.
            for (int i = 0; i < active.Count;)
                if (active[i].Pad == line.Pad) SetLevel(active[i], 0);
                else i++;
            return true;
        }

        public Moment EndTick()
        {
            Settle();
            foreach (var stick in controls.Sticks)
            {
                if (stick.Wake > Moment.Tick) continue;
                stick.TrustReversal();
                Show(stick);
            }
            Settle();
            return Moment;
        }

        static bool Update(ref bool fact, bool value)
        {
            bool changed = fact != value;
            fact = value;
            return changed;
        }

        bool SetLevel(Control control, double level)
        {
            if (level == control.Level) return false;
            if (control.Level == 0) active.Add(control);
            if (level == 0) active.Remove(control);
            control.Level = level;
            Read(control);
            return true;
        }

        void Read(Control control)
        {
            if (control.Stick != null) control.Stick.Moved = true;
            else Set(control, control.IsTrigger ? IsPulled(control) : control.Level != 0);
        }

        bool IsPulled(Control trigger)
        {
            var settings = preset.triggers;
            double travel = Shaping.Trigger(settings, trigger.Level);
            return StickReader.IsDown(travel, settings.press, settings.release, trigger.Down);
        }

        void Set(Source source, bool down)
        {
            if (source.Down == down) return;
            source.Down = down;
            foreach (var target in source.Targets)
            {
                target.Holders += down ? 1 : -1;
                Refresh(target);
            }
        }

        void Refresh(Target target)
        {
            if (target.Down == (target.Holders > 0)) return;
            target.Down = !target.Down;
            var held = target.IsSide ? sides : Moment.Held;
            if (target.Down) held.Add(target.Name);
            else held.Remove(target.Name);
            if (!target.IsSide) edges.Add(new Change(target.Name, target.Down));
        }

        /// <summary>Works out the direction after all lines that share a time, ahead of their presses.</summary>
        void Settle()
        {
            foreach (var stick in controls.Sticks)
            {
                stick.Started |= stick.Moved && stick.Drives;
                if (stick.Moved && stick.Started)
                {
                    stick.Read(preset, Moment.Tick, tickHz);
                    Show(stick);
                }
                stick.Moved = false;
            }
            int x = Resolve("left", "right", preset.directions.socd_x);
            int y = Resolve("up", "down", preset.directions.socd_y);
            int numpad = Moment.Neutral + x - 3 * y;
            if (numpad != Numpad) Moment.Changes.Add(new Change(Numpad = numpad));
            foreach (var edge in edges) Moment.Changes.Add(edge);
            edges.Clear();
        }

        void Show(StickReader stick)
        {
            stick.ListPartsDown(stick.Name == preset.directions.stick, parts);
            bool same = parts.Count == stick.Parts.Count;
            foreach (var part in parts) same &= stick.Parts.Contains(part);
            if (same) return;
            // New parts go down first, so that an action bound to two of them stays held.
            foreach (var part in parts) Set(part, true);
            foreach (var part in stick.Parts) Set(part, parts.Contains(part));
            stick.Parts.Clear();
            foreach (var part in parts) stick.Parts.Add(part);
        }

        /// <summary>One axis as -1, 0 or 1, under a rule for opposite sides held together (SOCD).</summary>
        int Resolve(string negative, string positive, string rule)
        {
            int low = sides.IndexOf(negative), high = sides.IndexOf(positive);
            if (low < 0) return high < 0 ? 0 : 1;
            if (high < 0) return -1;
            return rule switch
            {
                "neutral" => 0,
                "first" => low < high ? -1 : 1,
                "last" => low < high ? 1 : -1,
                _ => rule == negative ? -1 : 1,
            };
        }
    }
}
