"""Judges one take again and again, redoing only the stages that a change can touch."""

import numpy as np
from numpy.typing import NDArray

from core.preset.model import Preset
from core.progress import Progress, no_progress, part_of
from core.review import baseline, whatif
from core.review.fates import DEFAULT_HORIZON_MS, FATE, NONE, PRESS, UNDECIDED, Fates
from core.review.move_fates import MoveJudge
from core.review.move_log import MoveLog, beat_settings
from core.review.result import Review
from core.review.scenes import Scenes, queue_settings
from core.review.trace import Trace, mapping_settings
from core.rules.moment import Verdict
from core.rules.windows import FIRST_BUFFER, window_ticks
from core.take.model import Take
from core.ticks import NEVER, tick_at, ticks_in

_QUICK_ROWS, _QUICK_MOMENTS = 3000, 500
_STAGE_SETTINGS = mapping_settings, beat_settings, queue_settings

_Rows = NDArray[np.void]


def review_take(
    take: Take,
    preset: Preset,
    named_baseline: Preset | None = None,
    horizon_ms: int = DEFAULT_HORIZON_MS,
    progress: Progress = no_progress,
) -> Review:
    return Reviewer(take, named_baseline, horizon_ms).review(preset, progress=progress)


class Reviewer:
    """`named_baseline` serves only a take with neither `fired` lines nor a recorded preset.

    A reviewer belongs to one thread at a time, and is of no more use once it has been cancelled.
    """

    def __init__(
        self, take: Take, named_baseline: Preset | None = None, horizon_ms: int = DEFAULT_HORIZON_MS
    ) -> None:
        self.take, self.named_baseline, self.horizon_ms = take, named_baseline, horizon_ms
        self._preset: Preset | None = None
        self._baseline_reviewer: Reviewer | None = None

    def starts_over(self, preset: Preset) -> bool:
        """Whether a review under this preset must read the take again from its first line."""
        return self._first_stale_stage(preset) == 0

    def is_quick(self, preset: Preset) -> bool:
        """Whether a review under this preset has little enough to redo to fit in about a frame."""
        stage = self._first_stale_stage(preset)
        unread = len(self.take) - (self._trace.rows_read if stage else 0)
        rerun = len(self._trace.moments) if 0 < stage < len(_STAGE_SETTINGS) else 0
        if stage == 1 and not self._changes_queue(preset):
            for bout in self._moves.bouts_unaffected_by(preset):
                rerun -= bout.exit.moments_read - bout.entry.moments_read - len(bout.attempts)
        return unread <= _QUICK_ROWS and rerun <= _QUICK_MOMENTS

    def review(
        self,
        preset: Preset,
        through: int = NEVER,
        live: bool = False,
        progress: Progress = no_progress,
    ) -> Review:
        """Judges the lines up to the tick `through`, which lets a growing take be read in parts.

        With `live`, play is at that tick, and presses that are still waiting are `PENDING`.
        """
        self._restart_from(self._first_stale_stage(preset), preset)
        self._trace.advance(through, part_of(progress, 0.0, 0.3))
        self._moves.advance(self._trace.moments, through, part_of(progress, 0.3, 0.5))
        judge = MoveJudge(preset, self._moves, self._trace.lock_flips, self.horizon_ms)
        self._read_edges(preset)
        self._write_fates(
            self._scenes.advance(preset, self._moves.beats, part_of(progress, 0.5, 1.0))
        )
        self._write_fates(self._move_fates(preset, judge, through))
        fates = self._still_waiting(preset, through) if live else self._fates
        name, past = self._past(preset, through, live)
        past = whatif.reconciled(past, self._presses, fates, preset.tick_hz)
        shifts = whatif.compare(past, fates)
        return Review(
            preset,
            self.horizon_ms,
            self.take.header.tick_hz != preset.tick_hz,
            name,
            self._presses,
            fates,
            past,
            shifts,
            self._uncertain(preset, fates, past, shifts),
            self._trace,
            self._moves,
            judge,
        )

    def _first_stale_stage(self, preset: Preset) -> int:
        old = self._preset
        if old is None or self._trace.is_stale:
            return 0
        for stage, reads in enumerate(_STAGE_SETTINGS):
            if old is not preset and reads(old) != reads(preset):
                return stage
        return len(_STAGE_SETTINGS)

    def _changes_queue(self, preset: Preset) -> bool:
        return queue_settings(preset) != queue_settings(self._preset or preset)

    def _restart_from(self, stage: int, preset: Preset) -> None:
        if stage == 0:
            self._trace = Trace(self.take, preset)
            self._firing_log = baseline.FiringLog(self.take, preset)
            self._presses: _Rows = np.zeros(0, PRESS)
            self._fates: _Rows = np.zeros(0, FATE)
            self._edges_read = 0
        if stage <= 1:
            self._moves: MoveLog = MoveLog(preset, self._moves if stage else None)
            self._attempts_judged = 0
        if stage == 0 or self._changes_queue(preset):
            self._scenes = Scenes(preset, self._moves.beats, self.horizon_ms)
        self._preset = preset

    def _read_edges(self, preset: Preset) -> None:
        edges = self._trace.edges[self._edges_read :]
        self._edges_read += len(edges)
        if edges:
            index = {action.name: i for i, action in enumerate(preset.actions)}
            rows = [
                (edge.t_us, tick_at(edge.t_us, preset.tick_hz), index[edge.action], NONE)
                for edge in edges
                if edge.down
            ]
            self._presses = np.concatenate([self._presses, np.array(rows, PRESS)])
            ups = [edge for edge in edges if not edge.down]
            self._presses["released_us"][[up.press for up in ups]] = [up.t_us for up in ups]
        if missing := len(self._presses) - len(self._fates):
            undecided = np.full(missing, np.array(tuple(UNDECIDED), FATE))
            self._fates = np.concatenate([self._fates, undecided])

    def _write_fates(self, fates: Fates) -> None:
        if fates:
            self._fates = self._fates.copy()  # Earlier reviews keep theirs.
            self._fates[list(fates)] = np.array(list(map(tuple, fates.values())), FATE)

    def _move_fates(self, preset: Preset, judge: MoveJudge, through: int) -> Fates:
        """A lost attempt is judged again for as long as a chance for it may yet come."""
        attempts, fates = self._moves.attempts, Fates()
        longest_ms = max((action.buffer_ms for action in preset.actions), default=0)
        reach = ticks_in(longest_ms + self.horizon_ms, preset.tick_hz)
        for index in range(self._attempts_judged, len(attempts)):
            fates.update(judge.fates(index))
            attempt = attempts[index]
            is_final = attempt.settled and (attempt.run or attempt.ready + reach < through)
            if is_final and index == self._attempts_judged:
                self._attempts_judged += 1
        return fates

    def _still_waiting(self, preset: Preset, now: int) -> _Rows:
        """The fates, less what running past the end has foretold."""
        buffers = np.array(window_ticks(preset)[FIRST_BUFFER:], np.int64)
        presses, fates = self._presses, self._fates
        in_buffer = presses["tick"] + buffers[presses["action"]] > now
        unfired = (fates["fired_tick"] == NONE) & (fates["verdict"] != Verdict.DISCARDED)
        waiting = (fates["fired_tick"] > now) | (unfired & in_buffer & (fates["move"] == NONE))
        if waiting.any():
            fates = fates.copy()
            fates[waiting] = tuple(UNDECIDED)
        return fates

    def _past(self, preset: Preset, through: int, live: bool) -> tuple[str | None, _Rows]:
        if baseline.logs_firings(self.take):
            return baseline.FIRED_LINES, self._firing_log.past(self._presses, self._trace.rows_read)
        past = baseline.no_past(len(self._presses))
        name, presets = "the recorded preset", self.take.recorded_presets()
        if not presets and self.named_baseline:
            name, presets = f"the preset {self.named_baseline.name}", [(0, self.named_baseline)]
        if self._baseline_reviewer is None:
            self._baseline_reviewer = _BaselineReviewer(self.take, horizon_ms=0)
        for since_us, then in presets:
            their_end = through if through == NEVER else through * then.tick_hz // preset.tick_hz
            other = self._baseline_reviewer.review(then, their_end, live)
            baseline.adopt_review(past, self._presses, preset, other, since_us)
        return (name if presets else None), past

    def _uncertain(
        self, preset: Preset, fates: _Rows, past: _Rows, shifts: NDArray[np.int8]
    ) -> NDArray[np.bool_]:
        uncertain = np.zeros(len(fates), bool)
        if preset.jump_action and shifts.any():
            is_jump = self._presses["action"] == preset.actions.index(preset.jump_action)
            jumps = np.flatnonzero(is_jump & (fates["move"] == NONE))
            fired = np.maximum(fates["fired_tick"], whatif.past_ticks(past, preset.tick_hz))
            diverged_at = np.where(shifts != 0, fired, NONE)[jumps]
            ticks = self._presses["tick"][jumps]
            uncertain[jumps] = whatif.in_doubt(ticks, diverged_at, self._trace.landings)
        return uncertain


class _BaselineReviewer(Reviewer):
    """Finds what happened under a baseline preset, which has no baseline of its own."""

    def _past(self, preset: Preset, through: int, live: bool) -> tuple[str | None, _Rows]:
        return None, baseline.no_past(len(self._presses))
