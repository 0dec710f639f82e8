"""The same takes at other tick rates."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.numeric import Ints
from core.preset.model import MAX_ACTIONS, Preset
from core.preset.paths import with_value
from core.progress import Progress, no_progress, part_of
from core.review.fates import NONE
from core.review.result import Review
from core.review.reviewer import review_take
from core.review.sweep import Pool
from core.ticks import NEVER, tick_at

COMMON_RATES = (30, 60, 120, 144)


class RateResult(NamedTuple):
    """`fired` and `lost` count only the presses that are certain at every rate."""

    tick_hz: int
    fired: int
    lost: int
    uncertain: int
    unpolled: int
    """Of all presses, those that a game which only reads levels once a frame would never see."""
    estimate: bool

    @property
    def success(self) -> float:
        return self.fired / max(self.fired + self.lost, 1)


class _Fates(NamedTuple):
    """What is kept of one take's review at one rate, a row for each press."""

    identity: Ints
    fired: NDArray[np.bool_]
    uncertain: NDArray[np.bool_]
    unpolled: NDArray[np.bool_]


def at_rates(
    pool: Pool,
    preset: Preset,
    rates: Sequence[int] = COMMON_RATES,
    action: str | None = None,
    progress: Progress = no_progress,
) -> list[RateResult]:
    """Counts the presses of one action, or by default of all."""
    presets = [with_value(preset, ("tick_hz",), tick_hz) for tick_hz in rates]
    counts, reviews = np.zeros((len(rates), 4), np.int64), len(pool) * len(rates)
    for position, (take, baseline) in enumerate(pool.items()):
        runs = []
        for index, retimed in enumerate(presets, position * len(rates)):
            report = part_of(progress, index / reviews, (index + 1) / reviews)
            runs.append(_fates(review_take(take, retimed, baseline, 0, report), action))
        doubted = np.concatenate([run.identity[run.uncertain] for run in runs])
        for row, run in zip(counts, runs, strict=True):
            certain = ~np.isin(run.identity, doubted)
            groups = run.fired & certain, ~run.fired & certain, ~certain, run.unpolled
            row += [group.sum() for group in groups]
    recorded = {take.header.tick_hz for take in pool}
    return [
        RateResult._make((tick_hz, *row, recorded != {tick_hz}))
        for tick_hz, row in zip(rates, counts.tolist(), strict=True)
    ]


def _fates(review: Review, action: str | None) -> _Fates:
    identity = review.presses["t_us"] * MAX_ACTIONS + review.presses["action"]
    wanted = slice(None) if action is None else review.is_action(action)
    columns = identity, review.is_fired, review.uncertain, _unpolled(review)
    return _Fates._make(column[wanted] for column in columns)


def _unpolled(review: Review) -> NDArray[np.bool_]:
    """Taps that fall between two polls, and presses whose release before them does."""
    down, released = review.presses["tick"], review.presses["released_us"]
    up = np.where(released == NONE, NEVER, tick_at(released, review.preset.tick_hz))
    between: NDArray[np.bool_] = up == down
    unpolled = between.copy()
    for action in review.preset.actions:
        polled = np.flatnonzero(review.is_action(action.name) & ~between)
        unpolled[polled[1:]] = down[polled[1:]] == up[polled[:-1]]
    return unpolled
