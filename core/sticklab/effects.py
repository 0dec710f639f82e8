"""What a recommendation costs and what it cures, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from core.sticklab.phantoms import Phantoms
from core.sticklab.recommend import Recommendation, cost_of
from core.ticks import US_PER_SECOND


class Effect(NamedTuple):
    what: str
    before: str
    after: str
    about: str


def costs(advice: Recommendation, stick: str) -> Iterator[Effect]:
    before, after = cost_of(advice.before, stick), cost_of(advice.after, stick)
    about = "The share of travel in which moving the stick changes nothing."
    yield Effect("range lost", f"{before.lost_range:.0%}", f"{after.lost_range:.0%}", about)
    about = "Only a quick reversal of direction waits."
    yield Effect("added delay", f"{before.delay_ms} ms", f"{after.delay_ms} ms", about)


def false_input(pad_name: str, before: Phantoms, after: Phantoms) -> Iterator[Effect]:
    """Leaves out what the recording has no chance of showing."""
    if before.rest_us:
        rest = f"{before.rest_us / US_PER_SECOND:.1f} s"
        about = f"Output while {pad_name} lay untouched for {rest}."
        yield Effect("false movements", _movements(before), _movements(after), about)
    if before.rest_us or before.flicks:
        flicks = "1 flick" if before.flicks == 1 else f"{before.flicks} flicks"
        about = f"Directions that {pad_name} gave by itself, at rest and after {flicks}."
        yield Effect("false turns", str(len(before.turns_us)), str(len(after.turns_us)), about)


def _movements(found: Phantoms) -> str:
    seconds = found.moving_us / US_PER_SECOND
    return f"{len(found.movements)} ({seconds:.2f} s)" if found.movements else "0"
