// A game without a screen: SampleGame PRESET TAKE. For each line on its standard input, a player
// runs off a ledge and presses jump a little late, and the game prints "jumped" or "fell".
using System;
using System.IO;
using System.Text.Json;
using Feelbench;

const int LedgeAt = 30, PressAt = 37, ReleaseAt = 41, LandAt = 60, LapTicks = 90;

var options = new JsonSerializerOptions { IncludeFields = true };
string json = File.ReadAllText(args[0]);
using var take = new StreamWriter(args[1]);
var feel = new FeelEngine(JsonSerializer.Deserialize<Preset>(json, options), take);

while (Console.ReadLine() != null)
{
    string latest = File.ReadAllText(args[0]);
    if (latest != json) feel.Retune(JsonSerializer.Deserialize<Preset>(json = latest, options));

    bool jumped = false;
    for (int tick = 0; tick < LapTicks; tick++)
    {
        feel.SetControl("ArrowRight", tick < LandAt);
        feel.SetControl("Space", tick is >= PressAt and < ReleaseAt);
        feel.SetGround(tick is < LedgeAt or >= LandAt);
        feel.Step();
        jumped |= feel.Fired("jump");
    }
    Console.WriteLine(jumped ? "jumped" : "fell");
}
