using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.Json.Nodes;
using Feelbench;

/// <summary>One play of a vector file, read ahead so that feeding it allocates nothing.</summary>
sealed class Play(JsonNode play)
{
    readonly (long Tick, Action<FeelEngine> Feed)[] lines =
        [.. play["lines"].AsArray().Select(line => ((long)line["tick"], Read(line)))];
    readonly long ticks = (long)play["ticks"];

    public string Name { get; } = (string)play["name"];

    public void Run(FeelEngine feel, Action<long> afterTick = null)
    {
        for (int tick = 0, next = 0; tick < ticks; tick++)
        {
            while (next < lines.Length && lines[next].Tick == tick) lines[next++].Feed(feel);
            feel.Step();
            afterTick?.Invoke(tick);
        }
    }

    /// <summary>The first answer that differs, in words, or null.</summary>
    public string FirstFault(Preset preset)
    {
        var (feel, found) = (new FeelEngine(preset), new List<JsonNode>());
        var (numpad, held) = (5, Array.Empty<string>());
        Run(feel, tick =>
        {
            var row = new JsonObject { ["tick"] = tick };
            string[] now = [.. feel.Preset.actions.Select(action => action.name).Where(feel.Held)];
            if (feel.Numpad != numpad) row["numpad"] = numpad = feel.Numpad;
            if (!now.SequenceEqual(held)) row["held"] = new JsonArray([.. now.Select(name => (JsonNode)name)]);
            if (feel.Move != null) row["move"] = feel.Move;
            if (feel.Firings.Count > 0) row["fired"] = new JsonArray([.. feel.Firings.Select(Describe)]);
            if (!now.Except(held).All(feel.Pressed) || !held.Except(now).All(feel.Released))
                row["fault"] = "Held changed without Pressed or Released";
            if (row.Count > 1) found.Add(row);
            held = now;
        });
        var expected = play["answers"].AsArray();
        for (int i = 0; i < Math.Max(expected.Count, found.Count); i++)
        {
            var (theirs, ours) = (expected.ElementAtOrDefault(i), found.ElementAtOrDefault(i));
            if (!JsonNode.DeepEquals(theirs, ours))
                return $"expected {theirs?.ToJsonString() ?? "no more"}, found {ours?.ToJsonString() ?? "no more"}";
        }
        return null;
    }

    static JsonNode Describe(Firing firing) => new JsonObject
    {
        ["action"] = firing.Action,
        ["verdict"] = firing.Verdict.ToString().ToLowerInvariant(),
        ["press_tick"] = firing.PressTick == Firing.NoPress ? null : firing.PressTick,
    };

    static Action<FeelEngine> Read(JsonNode line)
    {
        long time = (long?)line["t_us"] ?? FeelEngine.OnTick;
        string control = (string)line["control"], text = line["value"]?.ToJsonString();
        double value = text is null or "false" ? 0 : text == "true" ? 1 : (double)line["value"];
        int pad = line["device"] is { } device ? int.Parse(((string)device)[3..]) : 0;
        return ((string)line["fact"] ?? (string)line["signal"]) switch
        {
            null => feel => feel.SetControl(control, value, time),
            "ground" => feel => feel.SetGround(value != 0),
            "lock" => feel => feel.SetLock(value != 0),
            "facing" => feel => feel.SetFacing((int)value),
            "focus_lost" => feel => feel.LoseFocus(time),
            "unplug" => feel => feel.Unplug(pad, time),
            "preset" => feel => feel.Retune(Vectors.ReadPreset(line["preset"])),
            _ => throw new ArgumentException($"Unknown line {line.ToJsonString()}."),
        };
    }
}
