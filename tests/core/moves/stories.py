"""Short ways to tell what a player entered, at 100 Hz so that a frame is 10 ms."""

from core.rules.moment import vector_of
from tests.builders import FIGHTER_ACTIONS, control, judge, make_preset, tap

_KEYS = ({-1: "ArrowLeft", 1: "ArrowRight"}, {-1: "ArrowUp", 1: "ArrowDown"})


def move(name, notation, **keys):
    return {"name": name, "input": notation, **keys}


def fighter(*moves, matcher="lookback", chord_ms=0, buffer_ms=0, **keys):
    return make_preset(
        actions=[{**action, "buffer_ms": buffer_ms} for action in FIGHTER_ACTIONS],
        combos={"matcher": matcher, "chord_ms": chord_ms},
        moves=list(moves),
        **keys,
    )


def motion(numpad_at_ms):
    lines, held = [], set()
    for t_ms, numpad in numpad_at_ms.items():
        keys = {_KEYS[axis][sign] for axis, sign in enumerate(vector_of(numpad)) if sign}
        lines += [control(t_ms, key, int(key in keys)) for key in sorted(keys ^ held)]
        held = keys
    return lines


def punch(t_ms, hold_ms=10):
    return tap(t_ms, "KeyJ", hold_ms)


def kick(t_ms, hold_ms=10):
    return tap(t_ms, "KeyK", hold_ms)


def fired(preset, *lines):
    """Each move that fired, with its time in ms."""
    runs = judge(preset, *lines).moves.runs
    return [(preset.moves[run.move].name, run.tick * 1000 // preset.tick_hz) for run in runs]
