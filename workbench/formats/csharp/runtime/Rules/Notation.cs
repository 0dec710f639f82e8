using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;

namespace Feelbench.Rules
{
    enum StepKind { Direction, Charge, Press, Release, Chord }

    /// <summary>Steps that one input satisfies are one object, so they compare by reference.</summary>
    sealed class Step
    {
        public StepKind Kind;
        public int Numpad;
        public string[] Actions;

        public string Action => Actions[0];

        public bool Has(string action) => Array.IndexOf(Actions, action) >= 0;
    }

    /// <summary>Reads a move's input: <c>236 punch</c>, <c>[4] 6 kick</c>, <c>a+b | ~a</c>.</summary>
    sealed class Notation
    {
        /// <summary>In the order first met.</summary>
        public readonly List<Step> Steps = new();

        const string Space = @"\s\x1c-\x1f";
        const string Name =
            @"(?<name>""(?:[^""\\]|\\.)*""|[^" + Space + @"\d+|~\[\]"",][^" + Space + @"+|~\[\]"",]*)";
        static readonly Regex Token = new(
            $@"\G(?:(?<gap>[{Space},]+)|(?<bar>\|)|(?<direction>[1-9])|\[(?<charge>[1-46-9])\]"
            + $@"|(?<release>~){Name}|{Name}(?:[{Space}]*\+[{Space}]*{Name})*)");
        readonly ActionSettings[] actions;

        public Notation(ActionSettings[] actions) => this.actions = actions;

        /// <summary>Each alternative's steps, and the action written last in it, if any.</summary>
        public IEnumerable<(Step[] Steps, ActionSettings Last)> Parse(string text)
        {
            var steps = new List<Step>();
            ActionSettings last = null;
            for (int position = 0; position < text.Length;)
            {
                var token = Token.Match(text, position);
                if (!token.Success) throw new ArgumentException($"Cannot read the input '{text}'.");
                position += token.Length;
                var names = token.Groups["name"].Captures.Cast<Capture>();
                var named = names.Select(name => Find(name.Value)).ToArray();
                last = named.LastOrDefault() ?? last;
                if (token.Groups["bar"].Success)
                {
                    yield return (steps.ToArray(), last);
                    (steps, last) = (new List<Step>(), null);
                }
                else if (!token.Groups["gap"].Success) steps.Add(Read(token.Groups, named));
            }
            yield return (steps.ToArray(), last);
        }

        public Step StepFor(StepKind kind, int numpad, params string[] names)
        {
            Array.Sort(names, StringComparer.Ordinal);
            var step = Steps.Find(s => s.Kind == kind && s.Numpad == numpad && s.Actions.SequenceEqual(names));
            if (step == null) Steps.Add(step = new Step { Kind = kind, Numpad = numpad, Actions = names });
            return step;
        }

        Step Read(GroupCollection token, ActionSettings[] named)
        {
            if (token["direction"].Success) return StepFor(StepKind.Direction, token["direction"].Value[0] - '0');
            if (token["charge"].Success) return StepFor(StepKind.Charge, token["charge"].Value[0] - '0');
            var kind = token["release"].Success ? StepKind.Release
                : named.Length > 1 ? StepKind.Chord
                : StepKind.Press;
            return StepFor(kind, 0, Array.ConvertAll(named, action => action.name));
        }

        ActionSettings Find(string written)
        {
            string name = written;
            if (name[0] == '"') name = Regex.Unescape(name.Substring(1, name.Length - 2));
            return Array.Find(actions, a => a.name == name)
                ?? Array.Find(actions, a => a.name.Equals(name, StringComparison.OrdinalIgnoreCase))
                ?? throw new ArgumentException($"Unknown action '{name}' in a move's input.");
        }
    }
}
