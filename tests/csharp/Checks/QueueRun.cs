using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.Json;
using System.Text.Json.Nodes;
using Feelbench;

/// <summary>The calls on a <see cref="ControllerQueue"/> in a vector file.</summary>
sealed class QueueRun(JsonNode run)
{
    record Call(string Method, string Action, bool IgnoreOrder, bool? Answer);

    record Frame(long NowUs, string[] Down, bool Active, Call[] Calls);

    readonly ControllerQueue queue = new(run["keep_us"].Deserialize<Dictionary<string, long>>());
    readonly Frame[] frames =
    [
        .. run["frames"].AsArray().Select(frame => new Frame(
            (long)frame[0],
            frame[1].Deserialize<string[]>(),
            (bool)frame[2],
            [.. frame[3].AsArray().Select(call => ReadCall(call.AsArray()))])),
    ];

    public string FirstFault()
    {
        foreach (var frame in frames)
        {
            queue.Update(frame.NowUs, frame.Down, frame.Active);
            foreach (var call in frame.Calls)
                if (Make(call) != call.Answer) return $"at {frame.NowUs} us, expected {call}";
        }
        return null;
    }

    static Call ReadCall(JsonArray call) => new(
        (string)call[0],
        (string)call.ElementAtOrDefault(1),
        (bool?)call.ElementAtOrDefault(2) ?? false,
        (bool?)call.ElementAtOrDefault(3));

    bool? Make(Call call)
    {
        var (method, action, ignoreOrder, _) = call;
        switch (method)
        {
            case "peek_press": return queue.PeekPress(action, ignoreOrder);
            case "peek_release": return queue.PeekRelease(action, ignoreOrder);
            case "consume_press": return queue.ConsumePress(action, ignoreOrder);
            case "consume_release": return queue.ConsumeRelease(action, ignoreOrder);
            case "peek_press_or_down": return queue.PeekPressOrDown(action, ignoreOrder);
            case "consume_press_or_down": return queue.ConsumePressOrDown(action, ignoreOrder);
            case "emulate_press": queue.EmulatePress(action); return null;
            case "emulate_release": queue.EmulateRelease(action); return null;
            case "clear": queue.Clear(action); return null;
            case "clear_all": queue.ClearAll(); return null;
            default: throw new ArgumentException($"Unknown method '{method}'.");
        }
    }
}
