"""What a recommendation costs and what it cures, in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.controls import STICK_AXES
from core.sticklab.measure import Measurement
from core.sticklab.phantoms import Phantoms, find_phantoms
from core.sticklab.recommend import Recommendation, cost_of
from core.ticks import US_PER_SECOND


class Effect(NamedTuple):
    what: str
    before: str
    after: str


def effects(advice: Recommendation, measurements: Sequence[Measurement]) -> Iterator[Effect]:
    presets = advice.before, advice.after
    for stick in STICK_AXES:
        costs = [cost_of(preset, stick) for preset in presets]
        yield Effect(f"{stick} stick, range lost", *(f"{cost.lost_range:.0%}" for cost in costs))
        yield Effect(f"{stick} stick, reversal delay", *(f"{cost.delay_ms} ms" for cost in costs))
        for each in measurements:
            found = [find_phantoms(each, stick, preset) for preset in presets]
            part = f"{stick} stick of {each.report.name}" if measurements[1:] else f"{stick} stick"
            yield Effect(f"{part}, false movements", *map(movements_text, found))
            yield Effect(f"{part}, false turns", *map(turns_text, found))


def movements_text(found: Phantoms) -> str:
    if not found.rest_us:
        return "no rest recorded"
    rest = f"{found.rest_us / US_PER_SECOND:.1f} s at rest"
    if not found.movements:
        return f"0 in {rest}"
    return f"{len(found.movements)}, for {found.moving_us / found.rest_us:.0%} of {rest}"


def turns_text(found: Phantoms) -> str:
    if not found.flicks:
        return f"{len(found.turns_us)}, with no flick recorded"
    return f"{len(found.turns_us)} in {found.flicks} {'flick' if found.flicks == 1 else 'flicks'}"
