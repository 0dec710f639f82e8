"""What a game would have seen of a stick while nobody touched it."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from core.controls import STICK_AXES
from core.preset.model import SIDES, Preset
from core.progress import no_progress
from core.review.trace import Trace
from core.rules.moment import NEUTRAL
from core.sticklab.measure import Measurement
from core.sticklab.track import Span, pad_alone, runs
from core.sticks import shape_stick
from core.ticks import NEVER


class Phantoms(NamedTuple):
    movements: list[Span]
    """When the stick lay at rest and its shaped position was not zero."""
    turns_us: list[int]
    """When it gave a new direction, at rest or springing back."""
    rest_us: int
    flicks: int

    @property
    def moving_us(self) -> int:
        return sum(span.length_us for span in self.movements)


def find_phantoms(measurement: Measurement, stick: str, preset: Preset) -> Phantoms:
    track, lying, springing = measurement.hands_off[stick]
    movements = []
    for span in lying:
        part = track.during(span)
        x, y = shape_stick(preset.stick(stick), part.at.real, part.at.imag)
        times = np.append(part.t_us, part.end_us).tolist()
        movements += [Span(times[start], times[stop]) for start, stop in runs((x != 0) | (y != 0))]
    turns = _turns_us(measurement, stick, preset)
    false_turns = [t_us for t_us in turns if _within(lying, t_us) or _within(springing, t_us)]
    return Phantoms(movements, false_turns, sum(span.length_us for span in lying), len(springing))


def _turns_us(measurement: Measurement, stick: str, preset: Preset) -> list[int]:
    """The engine's own directions, were this stick their only source."""
    alone = pad_alone(measurement.take, measurement.pad, STICK_AXES[stick])
    directions = replace(preset.directions, stick=stick, **dict.fromkeys(SIDES, ()))
    trace = Trace(alone, replace(preset, directions=directions))
    trace.advance(NEVER, no_progress)
    return [turn.t_us for turn in trace.turns if turn.numpad != NEUTRAL]


def _within(spans: Sequence[Span], t_us: int) -> bool:
    index = bisect_right(spans, t_us, key=lambda span: span.start_us)
    return index > 0 and t_us < spans[index - 1].end_us
