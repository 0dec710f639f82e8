using System;
using static System.Math;

namespace Feelbench
{
    /// <summary>Deadzone shapes and response curves.</summary>
    public static class Shaping
    {
        const double Tiny = 1e-150;

        /// <summary>The position that a game sees for a raw one.</summary>
        public static (double X, double Y) Stick(StickSettings stick, double x, double y)
        {
            (x, y) = Cut(stick, x, y);
            double length = Length(x, y);
            if (length <= Tiny) return (0, 0);
            double gain = Respond(stick, length) / length;
            (x, y) = (x * gain, y * gain);
            // Both components shrink together, so that the limit does not bend the direction.
            bool radial = stick.shape is "radial" or "scaled_radial" or "hybrid";
            double excess = Max(Max(Abs(x), Abs(y)), Max(radial ? length * gain : 0, 1));
            return (x / excess, y / excess);
        }

        /// <summary>A trigger's travel past its deadzone, stretched back to 0..1.</summary>
        public static double Trigger(TriggersSettings triggers, double value) =>
            Ramp(value, triggers.deadzone, 1);

        internal static double Length(double x, double y) => Sqrt(x * x + y * y);

        static (double, double) Cut(StickSettings stick, double x, double y)
        {
            double inner = stick.inner, outer = stick.outer;
            return stick.shape switch
            {
                "none" => (x, y),
                "axial" => (Gate(x, inner), Gate(y, inner)),
                "radial" => Length(x, y) >= inner ? (x, y) : (0, 0),
                "scaled_axial" => (SignedRamp(x, inner, outer), SignedRamp(y, inner, outer)),
                "scaled_radial" => ScaledRadial(x, y, inner, outer),
                "sloped_axial" => (Gate(x, inner * Abs(y)), Gate(y, inner * Abs(x))),
                "sloped_scaled_axial" => SlopedScaled((x, y), inner),
                "hybrid" => SlopedScaled(ScaledRadial(x, y, inner, outer), inner),
                _ => throw new ArgumentException($"Unknown stick shape '{stick.shape}'."),
            };
        }

        static (double, double) ScaledRadial(double x, double y, double inner, double outer)
        {
            double radius = Max(Length(x, y), Tiny), length = Ramp(radius, inner, outer);
            return (x / radius * length, y / radius * length);
        }

        static (double, double) SlopedScaled((double X, double Y) at, double inner) =>
            (SignedRamp(at.X, inner * Abs(at.Y), 1), SignedRamp(at.Y, inner * Abs(at.X), 1));

        static double Respond(StickSettings stick, double length)
        {
            double level = Pow(length, stick.exponent);
            if (stick.curve.Length > 0 && level < 1) level = Follow(stick.curve, level);
            return stick.anti + (1 - stick.anti) * level;
        }

        static double Follow(CurvePointSettings[] curve, double level)
        {
            double x0 = 0, y0 = 0, x1 = 1, y1 = 1;
            foreach (var point in curve)
            {
                if (point.x <= level) (x0, y0) = (point.x, point.y);
                else if (point.x < x1) (x1, y1) = (point.x, point.y);
            }
            return (y1 - y0) / (x1 - x0) * (level - x0) + y0;
        }

        static double Gate(double value, double least) => Abs(value) >= least ? value : 0;

        static double Ramp(double value, double start, double end) =>
            Min(Max((value - start) / (end - start), 0), 1);

        static double SignedRamp(double value, double start, double end) =>
            Sign(value) * Ramp(Abs(value), start, end);
    }
}
