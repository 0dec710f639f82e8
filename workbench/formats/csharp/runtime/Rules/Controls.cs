using System;
using System.Collections.Generic;
using System.Text.RegularExpressions;

namespace Feelbench.Rules
{
    /// <summary>An action, or a side such as "left", which is down while any source holds it.</summary>
    sealed class Target
    {
        public string Name;
        public bool IsSide, Down;
        public int Holders;
    }

    /// <summary>What can hold a target down: a control, half a stick's axis, or a stick's side.</summary>
    class Source
    {
        public string Name, Part;
        public Pad Pad;
        public bool Down;
        public Target[] Targets = Array.Empty<Target>();
    }

    sealed class Control : Source
    {
        /// <summary>Values are rounded to this, so that a log can hold them exactly.</summary>
        public const long Resolution = 1_000_000_000;

        public double Level;
        public bool IsTrigger;
        public StickReader Stick;

        /// <summary>The nearest value that this control can have.</summary>
        public double Limit(double value)
        {
            if (double.IsNaN(value) || value == 0) return 0;
            if (Stick == null && !IsTrigger) return 1;
            double limited = Math.Min(Math.Max(value, IsTrigger ? 0 : -1), 1);
            return Math.Round(limited * Resolution) / Resolution;
        }
    }

    sealed class Pad
    {
        public string Name;
        public StickReader Left, Right;

        public StickReader Stick(string name) => name switch
        {
            "left" => Left,
            "right" => Right,
            _ => throw new ArgumentException($"Unknown stick '{name}'; it is 'left' or 'right'."),
        };
    }

    /// <summary>Every control by name. A pad past the first four is made when it is first used.</summary>
    sealed class Controls
    {
        public readonly List<Source> Sources = new();

        /// <summary>In the order of their pads' names, left before right.</summary>
        public readonly List<StickReader> Sticks = new();

        readonly Dictionary<string, Control> byName = new(StringComparer.OrdinalIgnoreCase);
        readonly Pad[] pads = new Pad[100];

        public Controls()
        {
            foreach (string name in ControlNames.Desk) byName[name] = Add(new Control(), null, name);
            for (int number = 0; number < 4; number++) Pad(number);
        }

        public Control Find(string name)
        {
            if (byName.TryGetValue(name, out var control)) return control;
            var pad = Regex.Match(name, "^(?i:pad)([0-9]{1,2}):");
            if (pad.Success) Pad(int.Parse(pad.Groups[1].Value));
            if (byName.TryGetValue(name, out control)) return control;
            throw new ArgumentException($"Unknown control '{name}'; see ControlNames.cs.");
        }

        public Pad Pad(int number) => pads[number] ??= MakePad($"Pad{number}");

        Pad MakePad(string name)
        {
            var pad = new Pad { Name = name };
            foreach (string part in ControlNames.PadButtons) AddControl(pad, part);
            foreach (string part in ControlNames.Triggers) AddControl(pad, part).IsTrigger = true;
            var sides = Array.ConvertAll(ControlNames.Sides, side => Add(new Source(), pad, side));
            pad.Left = AddStick(pad, "left", "Left", sides);
            pad.Right = AddStick(pad, "right", "Right", sides);
            Sticks.Sort((a, b) => string.CompareOrdinal(a.SortKey, b.SortKey));
            return pad;
        }

        StickReader AddStick(Pad pad, string name, string prefix, Source[] sides)
        {
            var halves = Array.ConvertAll(
                new[] { "X-", "X+", "Y-", "Y+" }, half => Add(new Source(), pad, prefix + half));
            Control x = AddControl(pad, prefix + "X"), y = AddControl(pad, prefix + "Y");
            Sticks.Add(x.Stick = y.Stick = new StickReader(name, x, y, halves, sides));
            return x.Stick;
        }

        Control AddControl(Pad pad, string part)
        {
            var control = Add(new Control(), pad, part);
            return byName[control.Name] = control;
        }

        T Add<T>(T source, Pad pad, string part) where T : Source
        {
            (source.Pad, source.Part) = (pad, part);
            source.Name = pad == null ? part : $"{pad.Name}:{part}";
            Sources.Add(source);
            return source;
        }
    }
}
