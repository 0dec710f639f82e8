"""Random presets and takes, small and crowded so that their windows keep touching."""

from hypothesis import strategies as st

from core.events import Event, Kind
from core.take.model import Header, Take
from tests.builders import make_preset

KEYS = ("Space", "KeyJ", "KeyK", "ArrowLeft", "ArrowRight", "ArrowDown", "Pad0:ButtonA")
INPUTS = (
    *("punch", "kick", "236 punch", "623 punch", "66", "6 punch", "2 kick | 6 kick", "~punch"),
    *("punch+kick", "[4] 6 kick", "punch punch", "2 punch+kick", "punch+kick+jump", "666 punch"),
)

windows = st.sampled_from([0, 0, 10, 17, 34, 50, 83, 100, 150, 300])


@st.composite
def moves(draw):
    names = [f"m{index}" for index in range(draw(st.integers(1, 4)))]

    def span():
        start = draw(windows)
        return {"from_ms": start, "to_ms": start + draw(windows)}

    def some(make):
        return [make() for _ in range(draw(st.integers(0, 2)))]

    def cancel():
        own_input = draw(st.sampled_from(["", "", "kick"]))
        return {"into": draw(st.sampled_from(names)), "input": own_input, **span()}

    return [
        {
            "name": name,
            "input": draw(st.sampled_from(INPUTS)),
            "step_ms": draw(st.sampled_from([50, 150, 300])),
            "total_ms": draw(st.sampled_from([100, 300, 600])),
            "charge_ms": draw(windows),
            "priority": draw(st.integers(0, 2)),
            "when": draw(st.sampled_from(["idle", "idle", "cancel", "always"])),
            "duration_ms": draw(windows),
            "cancels": some(cancel),
            "preinputs": some(lambda: {"allow": [draw(st.sampled_from(names))], **span()}),
        }
        for name in names
    ]


@st.composite
def presets(draw, with_moves=True):
    bindings = {
        "jump": ["Space", "Pad:ButtonA"],
        "punch": ["KeyJ", "Pad:TriggerR"],
        "kick": ["KeyK", "Pad:LeftY+"],
    }
    actions = [
        {
            "name": name,
            "bindings": bindings[name],
            "buffer_ms": draw(windows),
            "order": draw(st.sampled_from(["own", "wait", "skip"])),
            "repeat": draw(st.sampled_from([False, False, False, True])),
        }
        for name in draw(st.permutations(list(bindings)))
    ]
    return make_preset(
        tick_hz=draw(st.sampled_from([30, 60, 100, 144])),
        sticks=[{"name": "left", "snapback_ms": draw(windows)}],
        directions={"socd_x": draw(st.sampled_from(["neutral", "last", "first", "left"]))},
        actions=actions,
        jump={
            "coyote_ms": draw(windows),
            "air_jumps": draw(st.sampled_from([0, 0, 1])),
            "reground_ms": draw(windows),
        },
        combos={
            "matcher": draw(st.sampled_from(["stock", "accumulate", "lookback"])),
            "chord_ms": draw(st.sampled_from([0, 34])),
        },
        moves=draw(moves()) if with_moves and draw(st.booleans()) else [],
    )


def random_events(random, count):
    """Buttons and facts flip, so that nearly every event changes something."""
    levels = {"ground": 1.0, "facing": 1.0}
    events, t_us = [], 0
    for _ in range(count):
        t_us += random.choice([0, 0, 3_000, 10_000, 16_666, 25_000, 40_000, 70_000, 200_000])
        name = random.choice(
            [*KEYS, *KEYS[:3], "Space", "ground", "ground", "lock", "analog", "rare"]
        )
        if name == "analog":
            for _ in range(random.randint(1, 6)):
                t_us += random.choice([0, 4_000])
                axis = random.choice(["LeftX", "LeftX", "LeftY", "TriggerR"])
                value = random.choice([0.0, 0.3, 0.49, 0.52, 0.6, 1.0])
                sign = 1 if axis == "TriggerR" else random.choice([-1, 1])
                events.append(Event(t_us, Kind.CONTROL, f"Pad0:{axis}", value * sign + 0.0))
        elif name == "rare":
            turn = Event(t_us, Kind.FACT, "facing", random.choice([-1.0, 1.0]))
            signals = Event(t_us, Kind.FOCUS_LOST), Event(t_us, Kind.UNPLUG, "Pad0")
            events.append(random.choice([turn, *signals]))
        else:
            levels[name] = 1.0 - levels.get(name, 0.0)
            events.append(
                Event(t_us, Kind.CONTROL if name in KEYS else Kind.FACT, name, levels[name])
            )
    return events


@st.composite
def takes(draw, tick_hz=60, most=150):
    random = draw(st.randoms(use_true_random=True))
    return Take(Header(1, tick_hz), random_events(random, draw(st.integers(0, most))))


@st.composite
def plays(draw, with_moves=True):
    """A preset, and a take that is usually at its rate."""
    preset = draw(presets(with_moves))
    return preset, draw(takes(draw(st.sampled_from([preset.tick_hz] * 3 + [120]))))


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=5,
)
