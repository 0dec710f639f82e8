using System.Collections.Generic;
using static System.Math;

namespace Feelbench.Rules
{
    /// <summary>One stick as a set of buttons: its sector's sides and its half axes.</summary>
    sealed class StickReader
    {
        public readonly string Name, SortKey;

        /// <summary>X-, X+, Y- and Y+.</summary>
        public readonly Source[] Halves;

        /// <summary>The sources that it was last seen to hold down.</summary>
        public readonly List<Source> Parts = new(4);

        public bool Drives, Started, Moved;

        /// <summary>The tick at which a reversal that reads as centre will have lasted long enough.</summary>
        public long Wake = Ticks.Never;

        static readonly (int, int) Centre = (0, 0);
        readonly Control xAxis, yAxis;
        readonly Source up, down, left, right;
        (int X, int Y) sector, half, shown, sideLeft;
        long leftAt;

        public StickReader(string name, Control x, Control y, Source[] halves, Source[] sides)
        {
            (Name, SortKey, xAxis, yAxis, Halves) = (name, $"{x.Pad.Name} {name}", x, y, halves);
            (up, down, left, right) = (sides[0], sides[1], sides[2], sides[3]);
        }

        /// <summary>Between the two thresholds, nothing changes.</summary>
        public static bool IsDown(double level, double press, double release, bool wasDown) =>
            (level >= press && level > 0) || (wasDown && level > release);

        public (double X, double Y) Shaped(Preset preset) =>
            Shaping.Stick(Settings(preset), xAxis.Level, yAxis.Level);

        public void Read(Preset preset, long tick, int tickHz)
        {
            var directions = preset.directions;
            var (x, y) = Shaped(preset);
            double length = Shaping.Length(x, y);
            bool active = IsDown(length, directions.press, directions.release, sector != Centre);
            sector = active ? Sector(x, y, directions) : Centre;
            half = (Half(x, half.X, directions), Half(y, half.Y, directions));
            FilterSnapback(tick, Ticks.In(Settings(preset).snapback_ms, tickHz));
        }

        public void TrustReversal() => (Wake, shown) = (Ticks.Never, sector);

        public void ListPartsDown(bool withSides, List<Source> parts)
        {
            parts.Clear();
            if (Wake != Ticks.Never) return;
            if (half.X != 0) parts.Add(Halves[half.X < 0 ? 0 : 1]);
            if (half.Y != 0) parts.Add(Halves[half.Y < 0 ? 2 : 3]);
            if (withSides && shown.X != 0) parts.Add(shown.X < 0 ? left : right);
            if (withSides && shown.Y != 0) parts.Add(shown.Y < 0 ? up : down);
        }

        StickSettings Settings(Preset preset) => preset.sticks[preset.sticks[0].name == Name ? 0 : 1];

        static (int, int) Sector(double x, double y, DirectionsSettings directions)
        {
            bool fourWay = directions.four_way || directions.diagonal_deg == 0;
            double slope = fourWay ? 1 : Tan((90 - directions.diagonal_deg) * (PI / 180) / 2);
            return (Abs(x) >= slope * Abs(y) ? Sign(x) : 0, Abs(y) > slope * Abs(x) ? Sign(y) : 0);
        }

        static int Half(double value, int before, DirectionsSettings directions) =>
            IsDown(Abs(value), directions.press, directions.release, before == Sign(value))
                ? Sign(value)
                : 0;

        void FilterSnapback(long tick, int snapback)
        {
            if (sector == shown && Wake == Ticks.Never) return;
            if (shown != Centre) (sideLeft, leftAt) = (shown, tick);
            bool opposed = sector.X * sideLeft.X + sector.Y * sideLeft.Y < 0;
            if (!opposed) Wake = Ticks.Never;
            else if (Wake == Ticks.Never && snapback > 0 && tick - leftAt <= snapback)
                Wake = tick + snapback;
            shown = Wake == Ticks.Never ? sector : Centre;
        }
    }
}
