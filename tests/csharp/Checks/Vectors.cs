using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json;
using System.Text.Json.Nodes;
using Feelbench;

/// <summary>A vector file. Each check yields its faults.</summary>
sealed class Vectors(JsonNode file)
{
    static readonly JsonSerializerOptions Options = new() { IncludeFields = true };

    readonly Preset preset = ReadPreset(file["preset"]);
    readonly Play[] plays = [.. file["plays"].AsArray().Select(play => new Play(play))];

    public static Preset ReadPreset(JsonNode json) => json.Deserialize<Preset>(Options);

    public IEnumerable<string> Verify()
    {
        var feel = new FeelEngine(preset);
        foreach (var row in file["sticks"].AsArray())
        {
            string stick = (string)row["stick"], axis = stick == "left" ? "Pad0:Left" : "Pad0:Right";
            feel.SetControl(axis + "X", (double)row["raw"][0]);
            feel.SetControl(axis + "Y", (double)row["raw"][1]);
            feel.Step();
            var (x, y) = feel.Stick(stick);
            if (!IsNear(x, row["shaped"][0]) || !IsNear(y, row["shaped"][1]))
                yield return $"expected {row.ToJsonString()}, found {x} and {y}";
        }
        foreach (var row in file["triggers"].AsArray())
        {
            feel.SetControl("Pad0:TriggerL", (double)row["raw"]);
            feel.Step();
            if (feel.Trigger("Pad0:TriggerL") is var travel && !IsNear(travel, row["shaped"]))
                yield return $"trigger: expected {row.ToJsonString()}, found {travel}";
        }
        if (new QueueRun(file["queue"]).FirstFault() is { } wrong) yield return $"queue: {wrong}";
        foreach (var play in plays)
            if (play.FirstFault(preset) is { } fault) yield return $"{play.Name}: {fault}";
    }

    public IEnumerable<string> Allocations(string takePath)
    {
        long Queue()
        {
            var run = new QueueRun(file["queue"]);
            return Allocated(() => run.FirstFault());
        }

        long Ticks(Play play)
        {
            using var take = new StreamWriter(takePath);
            var feel = new FeelEngine(preset, take);
            Action<long> read = _ => _ = (long)feel.Stick().X + (feel.Fired("jump") || feel.Pressed("jump") ? 1 : 0);
            return Allocated(() => play.Run(feel, read));
        }

        // .NET allocates as it first loads a type, so each is run twice, on a new engine each time.
        if (Math.Min(Queue(), Queue()) is > 0 and var queued) yield return $"queue: {queued} bytes";
        foreach (var play in plays)
            if (Math.Min(Ticks(play), Ticks(play)) is > 0 and var bytes) yield return $"{play.Name}: {bytes} bytes";
    }

    public IEnumerable<string> Log(string path)
    {
        foreach (var play in plays)
        {
            using var take = new StreamWriter($"{path}.{play.Name}.jsonl");
            play.Run(new FeelEngine(preset, take));
        }
        return [];
    }

    static long Allocated(Action work)
    {
        long before = GC.GetAllocatedBytesForCurrentThread();
        work();
        return GC.GetAllocatedBytesForCurrentThread() - before;
    }

    bool IsNear(double found, JsonNode expected) => Math.Abs(found - (double)expected) <= (double)file["tolerance"];
}
