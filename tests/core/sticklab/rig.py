"""Short ways to take a modelled pad through the test."""

from functools import cache

from core.events import Event, Kind
from core.sticklab.measure import measure_pad
from core.sticklab.routine import WHOLE_TEST, perform
from core.sticklab.wear import PadWear, StickWear
from core.take.model import Header, Take


def take_of(events, tick_hz=60):
    return Take(Header(1, tick_hz), events)


@cache
def measured(wear, *phases, seed=0, name="Pad0"):
    phases = phases or WHOLE_TEST
    end = Event(round(sum(phase.seconds for phase in phases) * 1e6), Kind.QUIT)
    return measure_pad(take_of([*perform(wear, phases, seed), end]), "Pad0", name)


def left_worn(report_hz=250, **faults):
    return PadWear(left=StickWear(**faults), report_hz=report_hz)
