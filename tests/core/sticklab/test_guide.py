from itertools import groupby

import pytest

from core.events import Event, Kind
from core.sticklab.guide import LONGEST_TEST_US, STEPS, Guide
from core.sticklab.routine import circle, flick, leave, perform, pull, tap
from core.sticklab.wear import WORN_PAD, PadWear
from core.take.model import Header

START_US = 7_000_000_000


@pytest.fixture
def guide():
    return Guide(Header(1, 60), "Pad0", "Mine", {"Pad1:LeftX": 0.3, "KeyA": 1}, START_US)


def steps_through(guide, wear, *phases):
    events = [event._replace(t_us=event.t_us + START_US) for event in perform(wear, phases)]
    steps = [guide.step]
    for t_us in range(START_US, START_US + int(sum(p.seconds for p in phases) * 1e6), 100_000):
        guide.feed([e for e in events if t_us <= e.t_us < t_us + 100_000], t_us + 100_000)
        steps.append(guide.step)
    return [step for step, _ in groupby(steps)]


@pytest.mark.parametrize("wear", [PadWear(), WORN_PAD], ids=["perfect", "worn"])
def test_it_moves_through_every_step_by_itself(guide, wear):
    phases = flick(1), leave(4), circle(), flick(), pull(), tap(), leave(1)
    assert steps_through(guide, wear, *phases) == [*STEPS, None]
    assert not guide.measurement.report.repeats


def test_it_waits_for_a_nudge_that_wakes_the_axes(guide):
    assert steps_through(guide, WORN_PAD, leave(5)) == ["leave"]
    assert list(guide.advice("leave")) == ["right stick"]


def test_it_goes_back_when_flicks_show_that_the_circle_was_off_the_rim(guide):
    guide.skipped.add("leave")
    steps = steps_through(guide, PadWear(), circle(push=0.7), flick())
    assert steps == ["circle", "flick", "circle"]


def test_it_ends_when_its_own_pad_goes(guide):
    guide.feed([Event(START_US, Kind.UNPLUG, "Pad1")], START_US)
    assert guide.step == "leave"
    guide.feed([Event(START_US, Kind.UNPLUG, "Pad0")], START_US)
    assert (guide.step, guide.cut_short) == (None, "The pad was unplugged.")


def test_a_forgotten_test_ends(guide):
    guide.feed([], START_US + LONGEST_TEST_US + 1)
    assert guide.step is None
