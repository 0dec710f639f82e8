"""Lanes for the held direction, and for moves with their windows."""

from bisect import bisect_left, bisect_right
from operator import attrgetter

import numpy as np
from PySide6.QtCore import QRectF

from core.moves.notation import arrow
from core.moves.runner import Attempt
from core.review.reasons import attempt_reason
from core.review.result import Press, Review
from core.rules.moment import NEUTRAL
from core.take.index import TakeIndex
from core.ticks import tick_at, tick_time
from ui.theme import VERDICT_GLYPHS, faded, theme
from ui.timeline.lane import Drawing, Lane
from ui.timeline.viewport import GUTTER

_MOST_DETAILED = 100
_T_US, _TICK, _READY = attrgetter("t_us"), attrgetter("tick"), attrgetter("ready")


class DirectionLane(Lane):
    def __init__(self) -> None:
        super().__init__("direction")

    def draw(self, drawing: Drawing, top: float) -> None:
        if not drawing.review:
            return
        view, turns = drawing.view, drawing.review.trace.turns
        first = max(bisect_right(turns, view.start_us, key=_T_US) - 1, 0)
        stop = bisect_right(turns, view.stop_us, key=_T_US)
        if stop - first > _MOST_DETAILED:
            sampled = turns[first : stop : (stop - first) // drawing.columns + 1]
            times = np.array([turn.t_us for turn in sampled])
            drawing.fill(drawing.covered(times, times), top + 4, 8, faded(theme().accent, 0.5))
            return
        ends = [turn.t_us for turn in turns[first + 1 : stop]] + [drawing.end_us]
        for turn, end_us in zip(turns[first:stop], ends, strict=False):
            if turn.numpad != NEUTRAL:
                left = max(view.x(float(turn.t_us)), GUTTER)
                width = min(view.x(float(end_us)), GUTTER + view.width) - left
                box = QRectF(left, top + 1, max(width - 1, 1), self.height - 2)
                drawing.painter.fillRect(box, faded(theme().accent, 0.22))
                drawing.write(
                    left + 1, box.center().y(), arrow(turn.numpad), width + 2, theme().text
                )


class MoveLane(Lane):
    height = 26

    def __init__(self) -> None:
        super().__init__("moves")

    def draw(self, drawing: Drawing, top: float) -> None:
        if not (review := drawing.review):
            return
        view, runs, tick_hz = drawing.view, review.moves.runs, review.preset.tick_hz
        ticks = [tick_at(int(t_us), tick_hz) for t_us in (view.start_us, view.stop_us)]
        first, stop = (bisect_left(runs, tick, key=_TICK) for tick in ticks)
        if stop - first > _MOST_DETAILED:
            sampled = runs[first : stop : (stop - first) // drawing.columns + 1]
            times = tick_time(np.array([run.tick for run in sampled]), tick_hz)
            drawing.fill(drawing.covered(times, times), top + 4, 16, theme().special)
            return
        for position in range(max(first - 1, 0), stop):
            self._draw_run(drawing, review, position, top)
        attempts = review.moves.attempts
        first, stop = (bisect_left(attempts, tick, key=_READY) for tick in ticks)
        for attempt in attempts[first:stop][-_MOST_DETAILED:]:
            if not attempt.run and not attempt.presses:
                verdict = review.move_judge.fate(attempt).verdict
                x, colour = view.x(float(attempt.last.t_us)), theme().of_verdict(verdict)
                drawing.write(x - 4, top + 10, VERDICT_GLYPHS[verdict], 30, colour)

    def press_near(self, review: Review, t_us: int, reach_us: float) -> Press | None:
        attempt = _attempt_near(review, t_us, reach_us)
        edge = attempt.presses[-1].edge if attempt and attempt.presses else None
        return review.press(edge.press) if edge else None

    def describe(self, index: TakeIndex, review: Review | None, t_us: int, reach_us: float) -> str:
        if review and (attempt := _attempt_near(review, t_us, reach_us)):
            return attempt_reason(review, attempt)
        return "Running moves. The upper stripe is a pre-input window, the lower a cancel window."

    def _draw_run(self, drawing: Drawing, review: Review, position: int, top: float) -> None:
        runs, tick_hz, colours = review.moves.runs, review.preset.tick_hz, theme()
        run, following = runs[position], runs[position + 1 : position + 2]
        timing = review.moves.movelist.timings[run.move]
        length = min([timing.duration, *(other.tick - run.tick for other in following)])

        def band(ages: range, y: float, height: float) -> QRectF:
            left, right = (
                drawing.tick_x(run.tick + min(a, length), tick_hz) for a in (ages.start, ages.stop)
            )
            return QRectF(left, top + y, right - left, height)

        whole = band(range(length), 2, self.height - 4)
        drawing.painter.fillRect(whole, faded(colours.special, 0.25))
        drawing.painter.fillRect(
            QRectF(whole.left(), whole.top(), 2, whole.height()), colours.special
        )
        for preinput in timing.preinputs:
            drawing.painter.fillRect(band(preinput.ages, 2, 3), colours.warning)
        for cancel in timing.cancels:
            drawing.painter.fillRect(band(cancel.ages, self.height - 5, 3), colours.good)
        room = drawing.tick_x(following[0].tick, tick_hz) - whole.left() - 6 if following else 400
        name = review.preset.moves[run.move].name
        drawing.write(whole.left() + 5, whole.center().y(), name, room, colours.text)


def _attempt_near(review: Review, t_us: int, reach_us: float) -> Attempt | None:
    attempts = review.moves.attempts
    after = bisect_left(attempts, tick_at(t_us, review.preset.tick_hz), key=_READY)
    around = attempts[max(after - 2, 0) : after + 2]
    nearest = min(around, key=lambda attempt: abs(attempt.last.t_us - t_us), default=None)
    return nearest if nearest and abs(nearest.last.t_us - t_us) <= reach_us else None
