import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.events import Event, Kind
from core.feed import Feed, FeedFilter
from core.take.index import TakeIndex
from core.take.model import Header, Take
from tests.builders import control, fact, fired, jump_preset, make_preset, make_take, tap

MIXED = [
    *tap(10),
    control(30, "Pad0:LeftX", 0.5),
    control(40, "Pad0:ButtonB", 1),
    {**control(50, "Pointer0", 0), "x": 5, "y": 6},
    {**control(60, "Pointer0", 1), "x": 5, "y": 6},
    {**control(70, "Pointer0", 1), "x": 9, "y": 6},
    fact(80, "ground", False),
    fact(85, "playground.body", 1),
    fired(90),
    {"t_ms": 100, "signal": "focus_lost"},
    {"t_ms": 110, "signal": "unplug", "device": "Pad0"},
    {**control(120, "Pointer0", 1), "x": 9, "y": 6},
]


def feed_of(*lines, preset=None, **wanted):
    return Feed(TakeIndex(make_take(*lines)), preset or jump_preset(), FeedFilter(**wanted))


def lines_of(feed):
    return [feed.line(number) for number in range(len(feed))]


def test_a_line_has_the_time_the_tick_that_saw_it_and_the_action():
    assert lines_of(feed_of(tap(1200.5))) == [
        ("1,200.500", "121", "Space", "1", "pressed", "jump"),
        ("1,210.500", "122", "Space", "0", "released", "jump"),
    ]


def test_an_axis_is_shaped_together_with_its_partner():
    preset = make_preset(sticks=[{"name": "left", "inner": 0.2, "outer": 1}])
    feed = feed_of(control(0, "Pad0:LeftX", 0.15), control(0, "Pad0:LeftY", 0.95), preset=preset)
    assert [line[3:] for line in lines_of(feed)] == [
        ("+0.150", "+0.149", "directions"),
        ("+0.950", "+0.941", "directions"),
    ]


def test_processed_values_follow_the_preset():
    feed = feed_of(control(0, "Pad0:TriggerL", 0.6), control(1, "Pad0:RightX", -0.1))
    assert [line.processed for line in lines_of(feed)] == ["0.579", "+0.000"]
    sticks = [{"name": "right", "shape": "none"}]
    feed.retune(make_preset(triggers={"deadzone": 0.2}, sticks=sticks))
    assert [line.processed for line in lines_of(feed)] == ["0.500", "-0.100"]


@pytest.mark.parametrize(
    ("wanted", "times"),
    [
        ({}, range(10, 130, 10)),
        ({"device": "Pad0"}, [30, 40, 110]),
        ({"device": "Keyboard"}, [10, 20, 100]),
        ({"motion": False}, [10, 20, 40, 60, 80, 90, 100, 110, 120]),
        ({"motion": False, "device": "Mouse"}, [60, 100, 120]),
        ({"facts": False, "words": "JUMP"}, [10, 20]),
        ({"words": " left  pad0 "}, [30]),
        ({"words": "nothing"}, []),
    ],
)
def test_filters(wanted, times):
    feed = feed_of(MIXED, **wanted)
    assert [feed.event(number).t_us // 1000 for number in range(len(feed))] == list(times)


def test_a_mouse_that_only_moves_is_not_listed_as_pressed_again():
    assert [line[3:5] for line in lines_of(feed_of(MIXED, words="pointer"))] == [
        ("5, 6 px", "moved"),
        ("5, 6 px", "pressed"),
        ("9, 6 px", "moved"),
        ("9, 6 px", "pressed"),
    ]


def test_a_filter_by_action_follows_rebinding():
    feed = feed_of(MIXED, words="jump", facts=False)
    feed.retune(make_preset(actions=[{"name": "jump", "bindings": ["Pad:ButtonB"]}]))
    assert [line.name for line in lines_of(feed)] == ["Pad0:ButtonB"]


def test_counting_lines_up_to_a_time():
    feed = feed_of(MIXED, device="Pad0")
    assert [feed.count_through(t_us) for t_us in (0, 29_999, 30_000, 10**9)] == [0, 0, 1, 3]


EVENTS = st.builds(
    lambda t_us, source, value: Event(t_us, *source, value * (source[0] <= Kind.FACT)),
    st.integers(0, 50),
    st.sampled_from(
        [
            *((Kind.CONTROL, name) for name in ("Space", "Pointer0", "Touch1", "Pad0:LeftX")),
            *[(Kind.FACT, "ground"), (Kind.FOCUS_LOST, ""), (Kind.UNPLUG, "Pad0")],
        ]
    ),
    st.sampled_from([0.0, 1.0]),
)
FILTERS = st.builds(
    FeedFilter,
    st.sampled_from(["", "Mouse", "Pad0"]),
    st.sampled_from(["", "o"]),
    st.booleans(),
    st.booleans(),
)


@given(st.lists(st.lists(EVENTS, max_size=6), max_size=6), FILTERS, st.booleans())
def test_growing_with_a_take_gives_what_reading_it_whole_does(batches, wanted, in_order):
    take, preset = Take(Header(1, 60)), jump_preset()
    feed = Feed(TakeIndex(take), preset, wanted)
    for number, batch in enumerate(batches):
        take.append([e._replace(t_us=e.t_us + 100 * number * in_order) for e in batch])
        feed.catch_up()
    assert lines_of(feed) == lines_of(Feed(TakeIndex(take), preset, wanted))
