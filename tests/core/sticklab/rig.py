"""Short ways to take a modelled pad through the test."""

from functools import cache

from core.events import Event, Kind
from core.sticklab.measure import measure_pad
from core.sticklab.routine import WHOLE_TEST, perform
from core.sticklab.wear import PadWear, StickWear
from core.take.model import Header, Take
from core.ticks import US_PER_SECOND


def take_of(events, tick_hz=60):
    return Take(Header(1, tick_hz), events)


@cache
def measured(wear, *phases, seed=0, name="Pad0"):
    phases = phases or WHOLE_TEST
    end = Event(round(sum(phase.seconds for phase in phases) * 1e6), Kind.QUIT)
    return measure_pad(take_of([*perform(wear, phases, seed), end]), "Pad0", name)


def measured_between_reports(wear, *phases, first_us):
    """Of a thumb that lets go at any time, whereas `perform` has it let go on a report."""
    events = perform(wear._replace(report_hz=1000), phases)
    period_us, reported = US_PER_SECOND // wear.report_hz, {}
    for event in events:
        t_us = event.t_us + (first_us - event.t_us) % period_us
        reported[t_us, event.name] = event._replace(t_us=t_us)
    return measure_pad(take_of(list(reported.values())), "Pad0")


def left_worn(report_hz=250, **faults):
    return PadWear(left=StickWear(**faults), report_hz=report_hz)
