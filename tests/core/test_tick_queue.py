from hypothesis import given
from hypothesis import strategies as st

from core.control_state import ControlState
from core.controls import PAD_AXES, PAD_BUTTONS, is_axis
from core.events import Event, Kind
from core.pad_snapshot import PadDiffer, normalise_axis
from core.tick_queue import TickQueue
from tests.strategies import random_events


def control(t_us, name, value, x=0.0):
    return Event(t_us, Kind.CONTROL, name, value, x)


def queue_of(*events, capacity=100):
    queue = TickQueue(capacity)
    for event in events:
        queue.push(event)
    return queue


def test_a_tick_takes_only_what_is_due_in_time_order():
    late, early, next_tick = (
        control(9, "KeyA", 1),
        control(3, "Pad0:LeftX", 1),
        control(11, "KeyB", 1),
    )
    queue = queue_of(late, next_tick, early)
    assert queue.swap(10) == [early, late]
    assert queue.swap(10) == []
    assert queue.swap(20) == [next_tick]


def test_motion_that_arrives_behind_later_motion_is_still_due_on_time():
    mouse, pad = control(15, "Pointer0", 0, x=1), control(5, "Pad0:LeftX", 1)
    assert queue_of(mouse, pad).swap(10) == [pad]


def test_mouse_motion_is_coalesced_but_its_clicks_are_not():
    moves = [control(t, "Pointer0", 0, x=t) for t in (1, 2, 5, 6)]
    down, up = control(3, "Pointer0", 1, x=3), control(4, "Pointer0", 0, x=4)
    assert queue_of(*moves[:2], down, up, *moves[2:]).swap(10) == [down, up, moves[-1]]


def test_overflow_drops_the_oldest_motion_counts_it_and_keeps_each_final_position():
    parked = control(0, "Pad0:RightX", 0.7)
    stream = [control(t, "Pad0:LeftX", t / 100) for t in range(1, 51)]
    queue = queue_of(parked, *stream, capacity=10)
    kept = queue.swap(100)
    assert kept[0] == parked
    assert kept[-10:] == stream[-10:]
    assert queue.dropped_motion == 51 - len(kept) > 0


def test_signals_in_one_tick_all_survive():
    signals = [Event(1, Kind.UNPLUG, "Pad0"), Event(1, Kind.UNPLUG, "Pad1")]
    signals += [Event(1, Kind.FOCUS_LOST), Event(1, Kind.QUIT)]
    assert queue_of(*signals, capacity=1).swap(1) == signals


@given(st.randoms(use_true_random=True), st.integers(1, 20))
def test_overflow_changes_no_edge_and_no_final_level(random, capacity):
    events = random_events(random, 80)
    kept = queue_of(*events, capacity=capacity).swap(events[-1].t_us)

    def outcome(stream):
        state = ControlState()
        changes = [(e.t_us, c) for e in stream for c in state.apply(e) if not is_axis(c)]
        return changes, state.levels

    assert outcome(kept) == outcome(events)


def test_an_edge_shows_for_one_tick_and_a_level_persists():
    state = ControlState()
    state.apply(control(0, "Space", 1))
    assert (state.pressed, state.level("Space")) == ({"Space"}, 1)
    state.begin_tick()
    state.apply(control(1, "Space", 1))
    assert (state.pressed, state.level("Space")) == (set(), 1)


def test_a_tap_inside_a_tick_shows_both_edges():
    state = ControlState()
    state.apply(control(0, "Space", 1))
    state.apply(control(1, "Space", 0))
    assert (state.pressed, state.released, state.level("Space")) == ({"Space"}, {"Space"}, 0)


def test_focus_loss_spares_pads_and_an_unplug_spares_everything_else():
    state = ControlState()
    for name in ("Space", "Pointer0", "Touch1", "Pad0:ButtonA", "Pad1:ButtonA"):
        state.apply(control(0, name, 1))
    assert state.apply(Event(1, Kind.UNPLUG, "Pad1")) == ["Pad1:ButtonA"]
    assert state.apply(Event(1, Kind.FOCUS_LOST)) == ["Space", "Pointer0", "Touch1"]


def test_both_ends_of_an_axis_reach_exactly_one():
    assert [normalise_axis(raw) for raw in (-32768, 0, 32767)] == [-1, 0, 1]


def test_snapshots_become_edges():
    differ, rest = PadDiffer("Pad2"), [0] * (len(PAD_BUTTONS) + len(PAD_AXES))
    pressed = [1, *rest[1:-1], 32767]
    assert differ.changes(1, rest) == []
    assert differ.changes(2, pressed) == [
        control(2, "Pad2:ButtonA", 1),
        control(2, "Pad2:TriggerR", 1),
    ]
    assert differ.changes(3, pressed) == []
