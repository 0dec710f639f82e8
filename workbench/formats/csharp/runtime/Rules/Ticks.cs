namespace Feelbench.Rules
{
    /// <summary>No float decides a window.</summary>
    static class Ticks
    {
        public const long Never = long.MaxValue;

        /// <summary>When a tick happens, in microseconds.</summary>
        public static long Time(long tick, int tickHz) => tick * 1_000_000 / tickHz;

        /// <summary>The ticks that a window spans. An age of this many or fewer is inside it.</summary>
        public static int In(int windowMs, int tickHz) => windowMs * tickHz / 1000;
    }
}
