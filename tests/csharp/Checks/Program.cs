// Checks COMMAND VECTORS...: runs vector files through the runtime, and prints a line for each fault.
//   verify       compares every answer
//   allocations  counts the bytes that each play's ticks allocate, while logging
//   log          writes each play as a take beside its vector file
using System;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Text.Json.Nodes;

// What is logged must not depend on the player's culture.
var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
(culture.NumberFormat.NumberDecimalSeparator, culture.NumberFormat.NegativeSign) = (",", "\u2212");
CultureInfo.CurrentCulture = culture;

int faults = 0, files = 0;
foreach (string path in args.Skip(1))
{
    var vectors = new Vectors(JsonNode.Parse(File.ReadAllText(path)));
    var found = args[0] switch
    {
        "verify" => vectors.Verify(),
        "allocations" => vectors.Allocations(path + ".jsonl"),
        "log" => vectors.Log(path),
        _ => throw new ArgumentException($"Unknown command '{args[0]}'."),
    };
    foreach (string fault in found)
    {
        Console.WriteLine($"{Path.GetFileName(path)}: {fault}");
        faults++;
    }
    files++;
}
Console.WriteLine($"{files} files, {faults} faults");
