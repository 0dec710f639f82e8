"""What a sweep found, and the windows that it recommends."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from typing import NamedTuple

import numpy as np

from core.numeric import Floats, Ints
from core.preset.paths import Change
from core.statistics import wilson_interval


class Recommendation(NamedTuple):
    coyote_ms: int
    buffer_ms: int
    rescued: int
    near_misses: int
    interval: tuple[float, float]
    """The 95% Wilson interval of the share rescued."""
    reaches_share: bool


@dataclass(frozen=True, eq=False)
class Sweep:
    """Each array has a row for each coyote time and a column for each buffer."""

    action: str
    is_jump: bool
    coyotes_ms: Sequence[int]
    buffers_ms: Sequence[int]
    presses: int
    """Those that are certain at every setting. Only they are counted."""
    uncertain: int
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

    def changes(self, coyote_ms: int, buffer_ms: int) -> list[Change]:
        buffer = Change(("actions", self.action, "buffer_ms"), buffer_ms)
        return [Change(("jump", "coyote_ms"), coyote_ms), buffer] if self.is_jump else [buffer]

    def recommend(self, share: float) -> Recommendation | None:
        """The least windows, by their sum, that rescue a share of near misses and lose fewest."""
        if not self.near_misses:
            return None
        wanted = ceil(share * self.near_misses - 1e-9)
        enough = self.rescued >= min(wanted, self.rescued.max())
        enough &= self.newly_lost == self.newly_lost[enough].min()
        cost = np.where(enough, np.add.outer(self.coyotes_ms, self.buffers_ms), np.inf)
        row, column = divmod(int(cost.argmin()), len(self.buffers_ms))
        rescued = int(self.rescued[row, column])
        return Recommendation(
            self.coyotes_ms[row],
            self.buffers_ms[column],
            rescued,
            self.near_misses,
            wilson_interval(rescued, self.near_misses),
            rescued >= wanted,
        )

    def advice(self, share: float) -> str:
        """The recommendation as a sentence, with its sample size and interval."""
        best = self.recommend(share)
        if best is None:
            return f"None of the {self.presses} certain presses of {self.action} is a near miss."
        windows = f"a buffer of {best.buffer_ms} ms rescues"
        if self.is_jump:
            windows = (
                f"a coyote time of {best.coyote_ms} ms and a buffer of {best.buffer_ms} ms rescue"
            )
        lead = (
            "Recommended:" if best.reaches_share else f"Nothing here rescues {share:.0%}; at best"
        )
        low, high = best.interval
        return (
            f"{lead} {windows} {best.rescued} of {best.near_misses} near misses "
            f"({best.rescued / best.near_misses:.0%}; 95% interval {low:.0%} to {high:.0%})."
        )
