"""Short ways to write presets and takes in tests."""

import json

from core.preset.codec import preset_from
from core.review.reviewer import review_take
from core.take.parser import parse_take

JUMP = {"name": "jump", "bindings": ["Space"]}
FIGHTER_ACTIONS = [{"name": "punch", "bindings": ["KeyJ"]}, {"name": "kick", "bindings": ["KeyK"]}]


def make_preset(**keys):
    return preset_from({"feelbench_preset": 1, "tick_hz": 100, **keys})


def jump_preset(coyote_ms=0, buffer_ms=0, **keys):
    jump = {"coyote_ms": coyote_ms, **keys.pop("jump", {})}
    return make_preset(actions=[{**JUMP, "buffer_ms": buffer_ms}], jump=jump, **keys)


def take_bytes(*lines, tick_hz=100, **header):
    """Each argument is a line or a list of lines."""
    flat = [line for each in lines for line in (each if isinstance(each, list) else [each])]
    flat.sort(key=lambda line: line.get("t_ms", line.get("tick", 0) * 1000 / tick_hz))
    rows = [{"feelbench_take": 1, "tick_hz": tick_hz, **header}, *flat]
    return "".join(json.dumps(row) + "\n" for row in rows).encode()


def make_take(*lines, **header):
    return parse_take(take_bytes(*lines, **header))


def control(t_ms, name, value):
    return {"t_ms": t_ms, "control": name, "value": value}


def tap(t_ms, name="Space", hold_ms=10):
    return [control(t_ms, name, 1), control(t_ms + hold_ms, name, 0)]


def fact(t_ms, name, value):
    return {"t_ms": t_ms, "fact": name, "value": value}


def airborne(from_ms, to_ms):
    return [fact(from_ms, "ground", False), fact(to_ms, "ground", True)]


def locked(from_ms, to_ms):
    return [fact(from_ms, "lock", True), fact(to_ms, "lock", False)]


def fired(t_ms, action="jump"):
    return {"t_ms": t_ms, "fact": "fired", "action": action}


def judge(preset, *lines):
    """The review of some lines, recorded at the preset's own rate."""
    return review_take(make_take(*lines, tick_hz=preset.tick_hz), preset)


def verdicts(review):
    return [press.verdict.word for press in review.all_presses()]
