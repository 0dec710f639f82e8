"""An action's presses: how long each was held, how long it waited, and what became of it."""

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPen

from core.numeric import Ints
from core.preset.model import MAX_WINDOW_MS
from core.review.fates import NONE
from core.review.reasons import reason
from core.review.result import Press, Review, Shift
from core.review.spans import lifetime
from core.rules.moment import Verdict
from core.take.index import TakeIndex
from ui.theme import VERDICT_GLYPHS, faded, theme
from ui.timeline.lane import Drawing, Lane
from ui.timeline.viewport import GUTTER
from ui.verdicts import verdict_text

_PIXELS_PER_DETAILED_PRESS = 24


class PressLane(Lane):
    height = 28

    def draw(self, drawing: Drawing, top: float) -> None:
        if not (review := drawing.review):
            return
        numbers = self._numbers_in_view(drawing, review)
        presses = review.presses[numbers]
        released = np.where(presses["released_us"] == NONE, drawing.end_us, presses["released_us"])
        held = drawing.covered(presses["t_us"], released)
        drawing.fill(held, top + self.height - 6, 4, faded(theme().muted, 0.7))
        showing = numbers[presses["t_us"] >= drawing.view.start_us]
        if len(showing) * _PIXELS_PER_DETAILED_PRESS > drawing.view.width:
            self._draw_folded(drawing, review, showing, top)
            return
        numbers = numbers[-len(showing) - 2 :]
        xs = drawing.view.x(review.presses["t_us"][numbers].astype(np.float64)).tolist()
        for number, x, next_x in zip(
            numbers.tolist(), xs, [*xs[1:], GUTTER + drawing.view.width], strict=False
        ):
            self._draw_press(drawing, review, review.press(number), QPointF(x, top + 11), next_x)

    def press_near(self, review: Review, t_us: int, reach_us: float) -> Press | None:
        numbers = np.flatnonzero(review.is_action(self.title))
        if not len(numbers):
            return None
        presses = review.presses[numbers]
        # A click on the bar of a held press selects it too.
        held = (presses["t_us"] <= t_us) & (t_us <= presses["released_us"])
        distances = np.where(
            held, np.minimum(t_us - presses["t_us"], reach_us), abs(presses["t_us"] - t_us)
        )
        nearest = int(distances.argmin())
        return review.press(int(numbers[nearest])) if distances[nearest] <= reach_us else None

    def describe(self, index: TakeIndex, review: Review | None, t_us: int, reach_us: float) -> str:
        if review and (press := self.press_near(review, t_us, reach_us)):
            return f"{verdict_text(press)}. {reason(review, press)}"
        return f"{self.title}: the bar is the hold, the band the buffer, the line the wait to fire."

    def _numbers_in_view(self, drawing: Drawing, review: Review) -> Ints:
        numbers = np.flatnonzero(review.is_action(self.title))
        times, view = review.presses["t_us"][numbers], drawing.view
        first, stop = np.searchsorted(times, [view.start_us - MAX_WINDOW_MS * 1000, view.stop_us])
        return numbers[max(first - 1, 0) : stop]

    def _draw_folded(self, drawing: Drawing, review: Review, numbers: Ints, top: float) -> None:
        """Too many to spell out: short marks for fired presses and tall ones for lost."""
        verdicts = review.fates["verdict"][numbers]
        columns = drawing.columns_at(review.presses["t_us"][numbers])
        colours = theme()
        near_miss = (verdicts == Verdict.LATE) | (verdicts == Verdict.EARLY)
        for wanted, height, colour in (
            (review.is_lost[numbers] & ~near_miss, 16, colours.bad),
            (near_miss, 16, colours.warning),
            (review.is_fired[numbers], 6, colours.good),
        ):
            lit = np.zeros(drawing.columns, bool)
            lit[columns[wanted]] = True
            drawing.fill(lit, top + 20 - height, height, colour)
        changed = np.zeros(drawing.columns, bool)
        changed[columns[review.shifts[numbers] != Shift.SAME]] = True
        drawing.fill(changed, top, 3, colours.accent)

    def _draw_press(
        self, drawing: Drawing, review: Review, press: Press, at: QPointF, next_x: float
    ) -> None:
        painter, tick_hz, y = drawing.painter, review.preset.tick_hz, at.y()
        colour = theme().of_verdict(press.verdict)
        colour = faded(colour, 0.55) if press.uncertain else colour
        life = lifetime(review, press)
        end_x, buffer_x = (drawing.tick_x(tick, tick_hz) for tick in life[:2])
        if press.verdict is not Verdict.DIRECT:
            painter.fillRect(QRectF(at.x(), y - 8, buffer_x - at.x(), 16), faded(colour, 0.16))
        painter.setPen(colour)
        painter.drawLine(QLineF(at.x(), y - 8, at.x(), y + 11))
        painter.drawLine(QLineF(at.x(), y, end_x, y))
        painter.setPen(QPen(colour, 1, Qt.PenStyle.DotLine))
        text_x = end_x
        if life.needed_end is not None:
            text_x = drawing.tick_x(life.needed_end, tick_hz)
            painter.drawLine(QLineF(end_x, y, text_x, y))
            painter.drawLine(QLineF(text_x, y - 5, text_x, y + 5))
        if press.by is not None:
            other = review.press(press.by)
            from_y = drawing.action_rows.get(other.action, y)
            painter.drawLine(QLineF(drawing.view.x(float(other.t_us)), from_y, at.x(), y))
        painter.setPen(colour)
        box = QRectF(end_x - 8, y - 9, 16, 18)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, VERDICT_GLYPHS[press.verdict])
        if drawing.selected and drawing.selected.number == press.number:
            painter.setPen(theme().text)
            painter.drawRect(QRectF(at.x() - 4, y - 10, max(end_x - at.x(), 0) + 12, 25))
        text_x = max(text_x + 3, end_x + 11)
        drawing.write(text_x, y, verdict_text(press, glyph=False), next_x - text_x - 3, colour)
