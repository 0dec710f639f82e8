namespace Feelbench
{
    /// <summary>How an action came to fire.</summary>
    public enum Verdict { Direct, Buffered, Coyote, Air }

    public readonly struct Firing
    {
        /// <summary>The <see cref="PressTick"/> of an action that repeats because it is held.</summary>
        public const long NoPress = -1;

        public readonly string Action;
        public readonly Verdict Verdict;
        public readonly long PressTick;

        /// <summary>The move that this press ended, or null.</summary>
        public readonly string Move;

        public Firing(string action, Verdict verdict, long pressTick, string move = null) =>
            (Action, Verdict, PressTick, Move) = (action, verdict, pressTick, move);
    }
}
