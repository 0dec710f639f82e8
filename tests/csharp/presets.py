"""Seeded presets that vary everything, for the C# to be compared on."""

from random import Random
from typing import get_args

import msgspec
from hypothesis import Phase, given, settings

from core.preset.codec import preset_from
from core.preset.model import StickShape
from tests import strategies
from tests.builders import make_preset

ODD_NAME = 'he said "跳べ"\\\n\u2028🙂'


def random_presets(count):
    drawn = []

    @settings(max_examples=count, phases=[Phase.generate])
    @given(strategies.presets())
    def draw(preset):
        drawn.append(preset)

    draw()
    return [_varied(preset, Random(seed)) for seed, preset in enumerate(drawn)]


def odd_preset():
    """Names that need quoting, other letter case, far pads, and no keys for directions."""
    quoted = msgspec.json.encode(ODD_NAME).decode()
    return make_preset(
        name=ODD_NAME,
        tick_hz=1000,
        directions={"stick": "right", "up": [], "down": [], "left": [], "right": []},
        actions=[
            {"name": ODD_NAME, "bindings": ["Pad12:ButtonA", "Pointer0"], "buffer_ms": 30},
            {"name": "Élan", "bindings": ["Pad2:LeftX-", "Pad:LeftY+", "Touch1"], "buffer_ms": 7},
            {"name": "left", "bindings": ["Pad:TriggerL", "Pad1:TriggerR", "Pointer0"]},
            {"name": "unbound"},
        ],
        jump={"action": "LEFT", "coyote_ms": 33},
        combos={"chord_ms": 5},
        moves=[
            {"name": ODD_NAME, "input": f"2,3 6{quoted} | [1] 5 ~éLAN", "charge_ms": 40},
            {"name": "both", "input": f"éLAN + {quoted}", "duration_ms": 90},
        ],
    )


def _varied(preset, random):
    """Adds what the shared strategy leaves at its default."""
    raw = msgspec.json.decode(msgspec.json.encode(preset))

    def thresholds():
        press = random.choice([0, 0.25, 0.5, 0.75, 1])
        return {"press": press, "release": press * random.choice([0, 0.5, 1])}

    for stick in raw["sticks"]:
        stick.update(
            shape=random.choice(get_args(StickShape)),
            inner=random.choice([0, 0.1, 0.25]),
            outer=random.choice([0.75, 0.95, 1]),
            exponent=random.choice([0.5, 1, 1, 2.2]),
            anti=random.choice([0, 0, 0.2]),
            curve=random.choice([[], [], [{"x": 0.3, "y": 0.1}, {"x": 0.8, "y": 0.9}]]),
        )
    raw["triggers"] = {"deadzone": random.choice([0, 0.05, 0.5]), **thresholds()}
    raw["directions"].update(
        thresholds(),
        socd_y=random.choice(["neutral", "last", "first", "up", "down"]),
        stick=random.choice(["left", "left", "right", "none"]),
        diagonal_deg=random.choice([0, 30, 45, 45, 90]),
        four_way=random.random() < 0.2,
    )
    for action in raw["actions"]:
        action["bindings"] += random.sample(["KeyL", "Pad0:TriggerL", "Pad:RightX-"], 1)
    return preset_from(raw)
