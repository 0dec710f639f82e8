using System;
using System.Collections.Generic;
using System.IO;

namespace Feelbench.Rules
{
    /// <summary>Writes play as a take, flushed at the end of each tick that has lines.</summary>
    sealed class TakeLog
    {
        readonly TextWriter output;
        readonly JsonWriter json;
        readonly int tickHz;
        bool unflushed;

        public TakeLog(TextWriter output, Preset preset)
        {
            (this.output, json, tickHz) = (output, new JsonWriter(output), preset.tick_hz);
            json.BeginLine();
            json.Field("feelbench_take", 1);
            json.Field("tick_hz", tickHz);
            json.Field("logs_fired", true);
            json.Field("preset", preset);
            json.EndLine();
            output.Flush();
        }

        public void Retuned(long tick, Preset preset)
        {
            // The earliest time that the tick sees, so that all its presses come after the change.
            Begin(tick, tick == 0 ? 0 : Ticks.Time(tick - 1, tickHz) + 1);
            json.Field("signal", "preset");
            json.Field("preset", preset);
            json.EndLine();
        }

        public void Add(long tick, Line line)
        {
            Begin(tick, line.TimeUs);
            switch (line.Kind)
            {
                case LineKind.Control:
                    json.Field("control", line.Control.Name);
                    json.Field("value", (long)Math.Round(line.Value * Control.Resolution), Control.Resolution);
                    break;
                case LineKind.FocusLost:
                    json.Field("signal", "focus_lost");
                    break;
                case LineKind.Unplug:
                    json.Field("signal", "unplug");
                    json.Field("device", line.Pad.Name);
                    break;
                case LineKind.Facing:
                    json.Field("fact", "facing");
                    json.Field("value", (long)line.Value);
                    break;
                default:
                    json.Field("fact", line.Kind == LineKind.Ground ? "ground" : "lock");
                    json.Field("value", line.Value > 0);
                    break;
            }
            json.EndLine();
        }

        public void EndTick(long tick, List<Firing> firings)
        {
            foreach (var firing in firings)
            {
                Begin(tick, FeelEngine.OnTick);
                json.Field("fact", "fired");
                json.Field("action", firing.Action);
                if (firing.PressTick != Firing.NoPress) json.Field("press_tick", firing.PressTick);
                json.Field("air", firing.Verdict == Verdict.Air);
                if (firing.PressTick == Firing.NoPress) json.Field("repeat", true);
                json.EndLine();
            }
            if (unflushed) output.Flush();
            unflushed = false;
        }

        void Begin(long tick, long timeUs)
        {
            unflushed = true;
            json.BeginLine();
            if (timeUs < Ticks.Time(tick, tickHz)) json.Field("t_ms", timeUs, over: 1000);
            else json.Field("tick", tick);
        }
    }
}
