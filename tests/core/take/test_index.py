import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from core.control_state import ControlState
from core.events import Event, Kind
from core.review.reviewer import review_take
from core.take.index import TakeIndex
from core.take.model import Channel, Header, Take
from core.take.trim import trimmed
from tests.builders import airborne, control, fired, jump_preset, make_take, tap, verdicts
from tests.strategies import takes

AXIS = Channel(Kind.CONTROL, "Pad0:LeftX")


@given(takes(), st.integers(0, 5_000_000), st.integers(1, 50))
def test_levels_are_those_that_playing_the_take_gives(whole, t_us, batch):
    events, state = whole.events(), ControlState()
    index = TakeIndex(Take(whole.header))
    for start in range(0, len(events), batch):
        index.take.append(events[start : start + batch])
        index.catch_up()
    for event in events:
        if event.t_us <= t_us:
            state.apply(event)
    assert index.levels_at(t_us) == state.levels


@given(st.integers(0, 2**32), st.integers(2, 300), st.floats(0, 0.9), st.floats(0.05, 1))
def test_an_envelope_shows_every_value_within_a_column_of_its_place_and_no_other(
    seed, columns, start, length
):
    random = np.random.default_rng(seed)
    times = np.cumsum(random.choice([1, 10, 100, 50_000], 3000, p=[0.6, 0.3, 0.097, 0.003]))
    values = random.uniform(-1, 1, len(times)).astype(np.float32).astype(float) ** 7
    index = TakeIndex(Take(Header(1, 60)))
    for part in np.array_split(np.arange(len(times)), 3):
        index.take.append([Event(int(times[i]), *AXIS, values[i]) for i in part])
        index.catch_up()
    edges = (np.linspace(start, start + length, columns + 1) * times[-1]).astype(np.int64)
    low, high = index.track(AXIS).envelope(edges)
    held = np.concatenate([[0], values])
    counts = np.searchsorted(times, edges, side="right")
    for column in range(columns):
        exact = held[counts[column] : counts[column + 1] + 1]
        around = slice(max(column - 1, 0), column + 2)
        wider = held[counts[around.start] : counts[min(column + 2, columns)] + 1]
        assert low[around].min() - 1e-6 <= exact.min() <= exact.max() <= high[around].max() + 1e-6
        assert wider.min() - 1e-6 <= low[column] <= high[column] <= wider.max() + 1e-6


def test_lines_that_come_late_are_sorted_in():
    index = TakeIndex(make_take(tap(100)))
    assert index.levels_at(60_000) == {}
    index.take.append([Event(50_000, Kind.CONTROL, "KeyA", 1.0)])
    assert index.levels_at(60_000) == {"KeyA": 1}


def test_a_trim_keeps_verdicts_and_held_directions_and_invents_no_press():
    preset = jump_preset(coyote_ms=100, tick_hz=60)
    take = make_take(
        tap(1000, hold_ms=1700),
        fired(1000),
        control(1500, "ArrowRight", 1),
        airborne(3000, 4000),
        tap(3130),
        tap(4500),
        {**fired(4500), "press_tick": 270},
        tap(9000),
        tick_hz=60,
    )
    review = review_take(trimmed(TakeIndex(take), preset, 3_100_000, 5_000_000), preset)
    assert verdicts(review) == ["late", "direct"]
    assert review.press(0).needed_ms == review_take(take, preset).press(1).needed_ms
    assert [turn.numpad for turn in review.trace.turns] == [6]
    assert not review.shifts.any()
