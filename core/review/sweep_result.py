"""What a sweep found, and the windows that it recommends."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

import numpy as np

from core.numeric import Floats, Ints
from core.preset.model import Preset
from core.preset.paths import Change
from core.statistics import counted, interval_text, wilson_interval
from core.ticks import ticks_in

DEFAULT_SHARE = 0.9


class Place(NamedTuple):
    row: int
    column: int


class Cell(NamedTuple):
    coyote_ms: int
    buffer_ms: int
    fired: int
    success: float
    rescued: int
    newly_lost: int
    buffered: int
    mean_stale_ms: float
    worst_stale_ms: float


class Recommendation(NamedTuple):
    place: Place
    cell: Cell
    interval: tuple[float, float]
    """The 95% Wilson interval of the share of near misses that it rescues."""
    reaches_share: bool


def window_changes(action: str, coyote_ms: int | None, buffer_ms: int | None) -> list[Change]:
    """Sets those of an action's two windows that are given."""
    values = {("jump", "coyote_ms"): coyote_ms, ("actions", action, "buffer_ms"): buffer_ms}
    return [Change(path, ms) for path, ms in values.items() if ms is not None]


@dataclass(frozen=True, eq=False)
class Sweep:
    """Each array has a row for each coyote time and a column for each buffer."""

    action: str
    is_jump: bool
    tick_hz: int
    estimate: bool
    """A take was recorded at another tick rate."""
    coyotes_ms: Sequence[int]
    buffers_ms: Sequence[int]
    presses: int
    """Those that are certain at every setting. Only they are counted."""
    uncertain: int
    in_moves: int
    """Presses that end a move, whose fate is the move's."""
    near_misses: int
    """Lost in the baseline, but saved by windows within the horizon of the baseline's."""
    fired: Ints
    rescued: Ints
    """Of the near misses."""
    newly_lost: Ints
    buffered: Ints
    """Presses that fired on a later tick."""
    mean_stale_ms: Floats
    """How old the buffered presses were when they fired."""
    worst_stale_ms: Floats

    @property
    def success(self) -> Floats:
        return self.fired / max(self.presses, 1)

    def cell(self, place: Place) -> Cell:
        return Cell(
            self.coyotes_ms[place.row],
            self.buffers_ms[place.column],
            int(self.fired[place]),
            int(self.fired[place]) / max(self.presses, 1),
            int(self.rescued[place]),
            int(self.newly_lost[place]),
            int(self.buffered[place]),
            float(self.mean_stale_ms[place]),
            float(self.worst_stale_ms[place]),
        )

    def place_of(self, preset: Preset) -> Place:
        """The cell with a preset's windows or, if they were not swept, the next shorter."""

        def ticks(ms: int) -> int:
            return ticks_in(ms, self.tick_hz)

        def position(axis: Sequence[int], ms: int) -> int:
            return (
                axis.index(ms)
                if ms in axis
                else max(bisect_right(axis, ticks(ms), key=ticks) - 1, 0)
            )

        return Place(
            position(self.coyotes_ms, preset.jump.coyote_ms),
            position(self.buffers_ms, preset.action(self.action).buffer_ms),
        )

    def changes(self, coyote_ms: int, buffer_ms: int) -> list[Change]:
        return window_changes(self.action, coyote_ms if self.is_jump else None, buffer_ms)

    def recommend(self, share: float) -> Recommendation | None:
        """The least windows, by their sum, that rescue a share of near misses and lose fewest."""
        if not self.near_misses:
            return None
        wanted = ceil(share * self.near_misses - 1e-9)
        enough = self.rescued >= min(wanted, self.rescued.max())
        enough &= self.newly_lost == self.newly_lost[enough].min()
        cost = np.where(enough, np.add.outer(self.coyotes_ms, self.buffers_ms), np.inf)
        # Of equal sums the last has the shortest buffer, which leaves presses least stale.
        place = Place(*np.argwhere(cost == cost.min())[-1].tolist())
        cell = self.cell(place)
        interval = wilson_interval(cell.rescued, self.near_misses)
        return Recommendation(place, cell, interval, cell.rescued >= wanted)

    def windows_text(self, cell: Cell) -> str:
        buffer = f"buffer {cell.buffer_ms} ms"
        return f"coyote {cell.coyote_ms} ms, {buffer}" if self.is_jump else buffer

    def advice(self, share: float) -> str:
        """The recommendation as a sentence, with its sample size and interval."""
        best = self.recommend(share)
        if best is None:
            return "No near misses: no window in this sweep rescues a lost press."
        cell, misses = best.cell, self.near_misses
        lead = "Recommended" if best.reaches_share else f"Short of {share * 100:g}% at best"
        loss = f" and loses {cell.newly_lost} that had fired" if cell.newly_lost else ""
        cost = f" The stalest press waits {cell.worst_stale_ms:.0f} ms." if cell.buffered else ""
        return (
            f"{lead}: {self.windows_text(cell)}. That rescues {cell.rescued} of "
            f"{counted(misses, 'near miss')} ({cell.rescued / misses:.0%}; "
            f"95% interval {interval_text(cell.rescued, misses)}){loss}.{cost}"
        )

    @property
    def sample_text(self) -> str:
        """How many presses were counted, and how many were left out."""
        text = f"{counted(self.presses, 'press')} counted, {self.uncertain:,} left out as uncertain"
        text += f" and {self.in_moves:,} as part of a move." if self.in_moves else "."
        if self.estimate:
            text += f" An estimate: not all of it was recorded at {self.tick_hz} Hz."
        return text
