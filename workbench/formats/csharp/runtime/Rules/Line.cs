namespace Feelbench.Rules
{
    enum LineKind { Control, FocusLost, Unplug, Ground, Lock, Facing }

    /// <summary>Something that the game reported, as one line of a take would hold it.</summary>
    readonly struct Line
    {
        public readonly LineKind Kind;
        public readonly long TimeUs;
        public readonly double Value;
        public readonly Control Control;
        public readonly Pad Pad;

        public Line(LineKind kind, long timeUs, double value = 0, Control control = null, Pad pad = null) =>
            (Kind, TimeUs, Value, Control, Pad) = (kind, timeUs, value, control, pad);
    }
}
