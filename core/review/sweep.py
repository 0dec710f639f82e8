"""Success over a grid of coyote times and buffers, pooled over takes."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.errors import InputError, did_you_mean, quoted
from core.numeric import Ints
from core.preset.model import Preset
from core.progress import Progress, no_progress, part_of
from core.review import whatif
from core.review.fan import Fan
from core.review.fates import DEFAULT_HORIZON_MS, NONE
from core.review.result import Review
from core.review.reviewer import review_take
from core.review.settings import Grid
from core.review.sweep_result import Sweep
from core.rules.actions import Outcome
from core.rules.moment import Verdict
from core.rules.windows import COYOTE, FIRST_BUFFER
from core.take.model import Take
from core.ticks import smallest_ms, ticks_in

MAX_CELLS = 20_000
COYOTE_RANGE_MS, BUFFER_RANGE_MS = 300, 600
_MOST_STEPS = 90
"""Enough for every frame of the usual ranges at 144 Hz."""
_BEATS_PER_REPORT = 512

Pool = Mapping[Take, Preset | None]
"""Takes, each with the baseline that is named for it in case it has none of its own."""


class Axes(NamedTuple):
    action: str
    coyotes_ms: list[int]
    buffers_ms: list[int]


def frame_steps(most_ms: int, tick_hz: int, least_ms: int = 0) -> list[int]:
    """Windows a frame apart, or a few frames apart at a high tick rate."""
    first, last = ticks_in(least_ms, tick_hz), ticks_in(most_ms, tick_hz)
    stride = max(ceil((last - first) / _MOST_STEPS), 1)
    return [smallest_ms(ticks, tick_hz) for ticks in (*range(first, last, stride), last)]


def action_named(preset: Preset, wanted: str | None) -> str:
    """An action's name as the preset spells it. The default is the jump, or else the first."""
    if not preset.actions:
        raise InputError("the preset has no actions to sweep")
    if wanted is None:
        return (preset.jump_action or preset.actions[0]).name
    names = {action.name.casefold(): action.name for action in preset.actions}
    if wanted.casefold() not in names:
        hint = did_you_mean(wanted, names.values())
        raise InputError(f"the preset has no action {quoted(wanted)} to sweep{hint}")
    return names[wanted.casefold()]


def axes_of(
    preset: Preset,
    action: str | None = None,
    coyotes_ms: Sequence[int] | None = None,
    buffers_ms: Sequence[int] | None = None,
) -> Axes:
    """An axis that is not given covers the usual range, and on to the preset's own value."""
    name, tick_hz, coyote_ms = action_named(preset, action), preset.tick_hz, preset.jump.coyote_ms
    buffer_ms = preset.action(name).buffer_ms
    coyotes = coyotes_ms or frame_steps(max(COYOTE_RANGE_MS, coyote_ms), tick_hz)
    buffers = buffers_ms or frame_steps(max(BUFFER_RANGE_MS, buffer_ms), tick_hz)
    is_jump = name == preset.jump.action
    axes = Axes(name, sorted(set(coyotes)) if is_jump else [coyote_ms], sorted(set(buffers)))
    check_cells(len(axes.coyotes_ms) * len(axes.buffers_ms))
    return axes


def check_cells(cells: int) -> None:
    if cells > MAX_CELLS:
        raise InputError(
            f"a sweep of {cells:,} cells is past the limit of {MAX_CELLS:,}; "
            "use a shorter range or a longer step"
        )


def sweep_pool(
    pool: Pool,
    preset: Preset,
    axes: Axes,
    horizon_ms: int = DEFAULT_HORIZON_MS,
    progress: Progress = no_progress,
) -> Sweep:
    """Reviews some takes and sweeps them."""
    reviewed, each = [], 0.5 / len(pool)
    for index, (take, baseline) in enumerate(pool.items()):
        report = part_of(progress, index * each, (index + 1) * each)
        reviewed.append((take, review_take(take, preset, baseline, horizon_ms, report)))
    return sweep(reviewed, *axes, part_of(progress, 0.5, 1.0), pool)


def sweep(
    reviewed: Sequence[tuple[Take, Review]],
    action: str | None = None,
    coyotes_ms: Sequence[int] | None = None,
    buffers_ms: Sequence[int] | None = None,
    progress: Progress = no_progress,
    named_baselines: Pool | None = None,
) -> Sweep:
    """`reviewed` holds takes with their reviews under one preset."""
    preset = reviewed[0][1].preset
    counts = _Counts(preset, axes_of(preset, action, coyotes_ms, buffers_ms))
    for index, (take, review) in enumerate(reviewed):
        played = take.recorded_presets() or [(0, (named_baselines or {}).get(take) or preset)]
        report = part_of(progress, index / len(reviewed), (index + 1) / len(reviewed))
        counts.add(review, played, report)
    return counts.result()


class _Counts:
    """Counts presses by the set of cells in which they fire, as few such sets are different."""

    def __init__(self, preset: Preset, axes: Axes) -> None:
        self._preset = preset
        self._action, self._coyotes, self._buffers = action, coyotes, buffers = axes
        self._is_jump = action == preset.jump.action
        self._window = FIRST_BUFFER + preset.actions.index(preset.action(action))
        coyote_ticks, buffer_ticks = (
            [ticks_in(ms, preset.tick_hz) for ms in axis] for axis in (coyotes, buffers)
        )
        self._grid = Grid(preset, coyote_ticks, self._window, buffer_ticks)
        self._fired: Counter[int] = Counter()
        self._rescued: Counter[int] = Counter()
        self._newly_lost: Counter[int] = Counter()
        self._waits: dict[int, list[int]] = defaultdict(list)
        self._uncertain = self._in_moves = 0
        self._estimate = False

    def add(self, review: Review, played: list[tuple[int, Preset]], progress: Progress) -> None:
        """`played` has the presets that the take was played under, and from when."""
        of_action = review.is_action(self._action)
        numbers = np.flatnonzero(of_action & (review.fates["move"] == NONE))
        self._in_moves += int(of_action.sum()) - len(numbers)
        self._estimate |= review.estimate
        firings = self._firings(review, progress)
        if self._is_jump:
            doubted = self._in_doubt_anywhere(review, numbers, firings)
            self._uncertain += int(doubted.sum())
            numbers = numbers[~doubted]
        past, presses = review.past[numbers], review.presses[numbers]
        had_fired = np.where(past["known"], past["fired_us"] != NONE, review.is_fired[numbers])
        nearby = [self._near_cells(then, review.horizon_ms) for _, then in played]
        eras = np.searchsorted([since for since, _ in played[1:]], presses["t_us"], side="right")
        columns = (column.tolist() for column in (numbers, presses["tick"], had_fired, eras))
        for number, tick, had, era in zip(*columns, strict=True):
            fires = 0
            for outcome, cells in firings[number]:
                fires |= cells
                if outcome.tick > tick:
                    self._waits[cells].append(outcome.tick - tick)
            self._fired[fires] += 1
            if had:
                self._newly_lost[self._grid.everything ^ fires] += 1
            elif fires & nearby[era]:
                self._rescued[fires] += 1

    def result(self) -> Sweep:
        buffered = self._total({cells: len(waits) for cells, waits in self._waits.items()})
        waited = self._total({cells: sum(waits) for cells, waits in self._waits.items()})
        worst = np.zeros_like(buffered)
        for cells, waits in self._waits.items():
            worst = np.maximum(worst, self._total({cells: max(waits)}))
        tick_ms = 1000 / self._preset.tick_hz
        return Sweep(
            self._action,
            self._is_jump,
            self._preset.tick_hz,
            self._estimate,
            self._coyotes,
            self._buffers,
            self._fired.total(),
            self._uncertain,
            self._in_moves,
            self._rescued.total(),
            self._total(self._fired),
            self._total(self._rescued),
            self._total(self._newly_lost),
            buffered,
            waited / np.maximum(buffered, 1) * tick_ms,
            worst.astype(np.float64) * tick_ms,
        )

    def _firings(self, review: Review, progress: Progress) -> dict[int, list[tuple[Outcome, int]]]:
        fan, beats = Fan(self._preset, self._grid), review.moves.beats[:]
        for index, beat in enumerate(beats):
            if not index % _BEATS_PER_REPORT:
                progress(index / len(beats))
            fan.play(beat)
        firings = defaultdict(list)
        for outcome, cells in fan.run_out().outcomes.items():
            if outcome.verdict.fired:
                firings[outcome.press].append((outcome, cells))
        return firings

    def _in_doubt_anywhere(
        self, review: Review, jumps: Ints, firings: dict[int, list[tuple[Outcome, int]]]
    ) -> NDArray[np.bool_]:
        # Each way in which a press ends under some setting: (position, tick fired, as air jump).
        ends = []
        for position, number in enumerate(jumps.tolist()):
            ends += [(position, o.tick, o.verdict is Verdict.AIR) for o, _ in firings[number]]
            if sum(cells for _, cells in firings[number]) != self._grid.everything:
                ends.append((position, NONE, False))
        positions, fired_at, air = np.array(ends, np.int64).reshape(-1, 3).T
        past = review.past[jumps[positions]]
        differs = whatif.shifts_of(past, fired_at != NONE, air == 1) != 0
        fired_at = np.maximum(fired_at, whatif.past_ticks(past, self._preset.tick_hz))
        diverged_at = np.full(len(jumps), NONE)
        np.maximum.at(diverged_at, positions[differs], fired_at[differs])
        return whatif.in_doubt(review.presses["tick"][jumps], diverged_at, review.trace.landings)

    def _near_cells(self, played: Preset, horizon_ms: int) -> int:
        """The cells within the horizon of the windows that a press was played under."""
        buffers = {action.name.casefold(): action.buffer_ms for action in played.actions}
        coyote_ms, buffer_ms = played.jump.coyote_ms, buffers.get(self._action.casefold(), 0)
        too_long = 0
        for window, ms in ((COYOTE, coyote_ms), (self._window, buffer_ms)):
            if self._is_jump or window != COYOTE:
                longest = ticks_in(ms + horizon_ms, self._preset.tick_hz)
                too_long |= self._grid.covering(window, longest + 1)
        return self._grid.everything ^ too_long

    def _total(self, weights: Mapping[int, int]) -> Ints:
        """For each cell, the sum of the weights of the sets that hold it."""
        shape = len(self._coyotes), len(self._buffers)
        size = shape[0] * shape[1]
        total = np.zeros(size, np.int64)
        for cells, weight in weights.items():
            packed = np.frombuffer(cells.to_bytes(size // 8 + 1, "little"), np.uint8)
            total += np.unpackbits(packed, count=size, bitorder="little") * np.int64(weight)
        return total.reshape(shape)
