using System;
using System.Collections.Generic;
using System.Linq;

namespace Feelbench.Rules
{
    /// <summary>Tells each source which actions and sides it drives.</summary>
    sealed class Bindings
    {
        /// <summary>By name, with those of earlier presets, which may yet have to be released.</summary>
        public readonly List<Target> Targets = new();

        readonly Controls controls;
        ILookup<string, Target> bound;
        Preset preset;
        int sourcesBound;

        public Bindings(Controls controls) => this.controls = controls;

        public void Retune(Preset next)
        {
            preset = next;
            var directions = preset.directions;
            var sides = new (string name, string[] bindings, bool isSide)[]
            {
                ("up", directions.up, true),
                ("down", directions.down, true),
                ("left", directions.left, true),
                ("right", directions.right, true),
            };
            var drivers = preset.actions.Select(a => (a.name, a.bindings, isSide: false)).Concat(sides);
            bound = drivers
                .SelectMany(d => d.bindings, (d, binding) => (binding, target: Find(d.name, d.isSide)))
                .ToLookup(pair => pair.binding, pair => pair.target);
            foreach (var target in Targets) target.Holders = 0;
            sourcesBound = 0;
            BindNewSources();
        }

        public void BindNewSources()
        {
            if (sourcesBound == controls.Sources.Count) return;
            for (; sourcesBound < controls.Sources.Count; sourcesBound++)
                Bind(controls.Sources[sourcesBound]);
            foreach (var stick in controls.Sticks) stick.Drives = Drives(stick);
            Targets.Sort((a, b) =>
                a.Name == b.Name ? a.IsSide.CompareTo(b.IsSide) : string.CompareOrdinal(a.Name, b.Name));
        }

        void Bind(Source source)
        {
            source.Targets = ControlNames.Sides.Contains(source.Part)
                ? new[] { Find(source.Part, isSide: true) }
                : bound[source.Name].Union(bound[$"Pad:{source.Part}"]).ToArray();
            if (!source.Down) return;
            foreach (var target in source.Targets) target.Holders++;
        }

        bool Drives(StickReader stick) =>
            stick.Name == preset.directions.stick
            || bound.Any(group => Array.Exists(stick.Halves, half => IsOnAPad(group.Key, half.Part)));

        static bool IsOnAPad(string binding, string part) =>
            binding.EndsWith($":{part}", StringComparison.Ordinal);

        Target Find(string name, bool isSide)
        {
            var target = Targets.Find(each => each.Name == name && each.IsSide == isSide);
            if (target == null) Targets.Add(target = new Target { Name = name, IsSide = isSide });
            return target;
        }
    }
}
