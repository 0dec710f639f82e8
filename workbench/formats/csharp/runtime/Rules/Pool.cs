using System;
using System.Collections.Generic;

namespace Feelbench.Rules
{
    /// <summary>Objects made ahead of play and reused, so that a tick makes none.</summary>
    sealed class Pool<T>
    {
        readonly Stack<T> spare;
        readonly Func<T> make;

        public Pool(int count, Func<T> make)
        {
            (spare, this.make) = (new Stack<T>(count), make);
            while (spare.Count < count) spare.Push(make());
        }

        public T Take() => spare.Count > 0 ? spare.Pop() : make();

        public void Return(T item) => spare.Push(item);
    }
}
