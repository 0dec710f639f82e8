using System.Collections.Generic;

namespace Feelbench
{
    /// <summary>
    /// Remembers presses and releases for a while, with the semantics of deepnight's class of the
    /// same name, except that entries expire before order is compared.
    /// </summary>
    public sealed class ControllerQueue
    {
        public const long DefaultKeepUs = 600_000;

        internal readonly struct Entry
        {
            public readonly long Time, Tag;
            public readonly string Action;

            public Entry(long time, string action, long tag = 0) =>
                (Time, Action, Tag) = (time, action, tag);
        }

        sealed class Watch
        {
            public long Keep;
            public bool IsDown, RecordedDown, Cleared;
        }

        /// <summary>Oldest first, like <see cref="releases"/>.</summary>
        internal readonly List<Entry> Presses = new(128);
        readonly List<Entry> releases = new(128);
        readonly Dictionary<string, Watch> watched = new();
        long now;

        /// <param name="keepUs">The actions to watch, and for how long each one's edges are kept.</param>
        public ControllerQueue(IReadOnlyDictionary<string, long> keepUs)
        {
            foreach (var pair in keepUs) watched[pair.Key] = new Watch { Keep = pair.Value };
        }

        /// <summary>Starts a frame from the actions that are down, and records their edges.</summary>
        public void Update(long nowUs, ICollection<string> down, bool active = true)
        {
            Advance(nowUs);
            foreach (var pair in watched)
            {
                var (action, watch) = (pair.Key, pair.Value);
                watch.IsDown = active && down.Contains(action);
                if (!active) continue;
                if (watch.Cleared)
                {
                    watch.Cleared = watch.IsDown;
                }
                else if (watch.IsDown != watch.RecordedDown)
                {
                    watch.RecordedDown = watch.IsDown;
                    (watch.IsDown ? Presses : releases).Add(new Entry(now, action));
                }
            }
        }

        public void EmulatePress(string action) => Presses.Add(new Entry(now, action));

        public void EmulateRelease(string action) => releases.Add(new Entry(now, action));

        public bool PeekPress(string action, bool ignoreOrder = false) =>
            Next(Presses, action, ignoreOrder) >= 0;

        public bool PeekRelease(string action, bool ignoreOrder = false) =>
            Next(releases, action, ignoreOrder) >= 0;

        public bool ConsumePress(string action, bool ignoreOrder = false) =>
            TakePress(action, ignoreOrder).HasValue;

        public bool ConsumeRelease(string action, bool ignoreOrder = false) =>
            Take(releases, action, ignoreOrder).HasValue;

        public bool PeekPressOrDown(string action, bool ignoreOrder = false) =>
            PeekPress(action, ignoreOrder) || IsDown(action);

        public bool ConsumePressOrDown(string action, bool ignoreOrder = false) =>
            ConsumePress(action, ignoreOrder) || IsDown(action);

        /// <summary>Forgets an action, and ignores it until an active update sees it up.</summary>
        public void Clear(string action)
        {
            Forget(Presses, action);
            Forget(releases, action);
            (watched[action].RecordedDown, watched[action].Cleared) = (false, true);
        }

        public void ClearAll()
        {
            foreach (var pair in watched) Clear(pair.Key);
        }

        /// <summary>Starts a frame without reading levels, for a caller that feeds edges itself.</summary>
        internal void Advance(long time)
        {
            now = time;
            Expire(Presses);
            Expire(releases);
        }

        internal Entry? TakePress(string action, bool ignoreOrder) =>
            Take(Presses, action, ignoreOrder);

        bool IsDown(string action) => watched[action].IsDown && !watched[action].Cleared;

        void Expire(List<Entry> entries)
        {
            for (int i = entries.Count - 1; i >= 0; i--)
                if (now - entries[i].Time > watched[entries[i].Action].Keep) entries.RemoveAt(i);
        }

        static void Forget(List<Entry> entries, string action)
        {
            for (int i = entries.Count - 1; i >= 0; i--)
                if (entries[i].Action == action) entries.RemoveAt(i);
        }

        int Next(List<Entry> entries, string action, bool ignoreOrder)
        {
            if (watched[action].Cleared) return -1;
            for (int i = 0; i < entries.Count; i++)
                if (entries[i].Action == action)
                    return ignoreOrder || entries[i].Time == entries[0].Time ? i : -1;
            return -1;
        }

        Entry? Take(List<Entry> entries, string action, bool ignoreOrder)
        {
            int index = Next(entries, action, ignoreOrder);
            if (index < 0) return null;
            var taken = entries[index];
            entries.RemoveAt(index);
            while (ignoreOrder && entries.Count > 0 && entries[0].Time <= taken.Time)
                entries.RemoveAt(0);
            return taken;
        }
    }
}
