"""Draws the lanes, and turns the mouse into zooming, panning, measuring and selecting."""

from typing import Literal

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QScrollBar, QToolTip

from core.ticks import US_PER_SECOND
from ui.bench import Bench
from ui.panel import Panel
from ui.theme import faded, theme
from ui.timeline import ruler
from ui.timeline.lane import Drawing, Lane
from ui.timeline.lanes import lanes_for
from ui.timeline.press_lane import PressLane
from ui.timeline.viewport import GUTTER, Viewport
from ui.widgets.basics import tip
from workbench.news import News
from workbench.open_take import OpenTake

_LIVE_SPAN_US = 4 * US_PER_SECOND
_READABLE_SPAN_US = 20 * US_PER_SECOND
"""Selecting a press in a wider view than this zooms in on it."""
_CLOSE_SPAN_US = 2 * US_PER_SECOND
"""Wide enough for a whole jump, and narrow enough to tell single frames apart."""
_CLICK_PIXELS, _REACH_PIXELS = 4, 10
_WHEEL_ZOOM = 1.25 ** (1 / 120)
_EMPTY_HINT = "Press a key or move a pad. Everything that you play is recorded here."


class TimelineCanvas(Panel):
    watches = News.TAKES | News.EVENTS | News.REVIEW | News.CURSOR | News.SELECTION
    view_changed = Signal()
    """`follows` or `measured` has changed."""

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.view = Viewport()
        self.lanes: list[Lane] = []
        self.follows = True
        """The view moves to keep the cursor in it."""
        self.measured: tuple[int, int] | None = None
        self.scroll_bar = QScrollBar(Qt.Orientation.Vertical)
        self.scroll_bar.valueChanged.connect(lambda: self.update())
        self._take: OpenTake | None = None
        self._was_following = False
        self._drag: Literal["click", "pan", "measure", "scrub"] | None = None
        self._drag_from, self._drag_time = QPointF(), 0
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumHeight(80)
        self.setAccessibleName("Timeline")

    def refresh(self, news: News) -> None:
        session, head = self.session, self.session.playhead
        if session.shown is not self._take:
            self._take, self.measured = session.shown, None
            self.view.span_us = _LIVE_SPAN_US
            if not head.following:
                self.fit()
            self.set_follows(True)
        elif (head.following and not self._was_following) or News.SELECTION in news:
            self.set_follows(True)
        if News.SELECTION in news and session.selected and self.view.span_us > _READABLE_SPAN_US:
            self.view.zoom(self.view.span_us / _LIVE_SPAN_US, head.t_us, 0)
        self._was_following = head.following
        if news & (News.TAKES | News.EVENTS | News.REVIEW):
            self.lanes = lanes_for(session.shown.index, session.review)
            self._fit_scroll_bar()
        if News.SELECTION in news and session.selected:
            self._reveal_lane(session.selected.action)
        if self.follows and head.following:
            self.view.place(max(head.t_us, self.view.span_us * 0.88), 0.9)
        elif self.follows and not self.view.holds(head.t_us) and self._drag is None:
            self.view.place(head.t_us, 0.1 if head.playing else 0.5)
            if head.playing:  # The last page ends with the take, rather than being mostly empty.
                last_start_us = session.end_us - self.view.span_us * 0.99
                self.view.start_us = min(self.view.start_us, last_start_us)
        self.update()

    def set_follows(self, follows: bool) -> None:
        self.follows = follows
        self.view_changed.emit()

    def fit(self) -> None:
        self.view.fit(0, self.session.shown.take.end_us + US_PER_SECOND // 3)
        self.update()

    def zoom(self, factor: float, around_us: float | None = None) -> None:
        around_us = self.session.playhead.t_us if around_us is None else around_us
        self.view.zoom(factor, around_us, 2 * max(self.session.end_us, _LIVE_SPAN_US))
        if self.session.playhead.following:
            self.refresh(News.NOTHING)
        self.update()

    def close_in(self) -> None:
        """Centres the cursor, at a scale that shows by how much a press missed."""
        self.view.span_us = min(self.view.span_us, _CLOSE_SPAN_US)
        self.view.place(self.session.playhead.t_us, 0.5)
        self.update()

    def scroll_lanes(self, direction: int) -> None:
        self.scroll_bar.setValue(self.scroll_bar.value() + direction * PressLane.height * 2)

    def set_measured(self, span: tuple[int, int] | None) -> None:
        self.measured = span and (max(min(span), 0), max(*span, 0))
        self.view_changed.emit()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view.width = max(self.width() - GUTTER, 1)
        self._fit_scroll_bar()

    def paintEvent(self, event: QPaintEvent) -> None:
        session, colours = self.session, theme()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colours.canvas)
            painter.setClipRect(GUTTER, 0, self.view.width, self.height())
            ruler.draw_grid(painter, self.view, session.preset.tick_hz, self.height())
            placed = self._placed_lanes()
            drawing = Drawing(
                painter,
                self.view,
                session.shown.index,
                session.review,
                session.selected,
                session.end_us,
                self.devicePixelRatio(),
                {lane.title: top + 11 for lane, top in placed if isinstance(lane, PressLane)},
            )
            visible = [(lane, top) for lane, top in placed if -lane.height < top < self.height()]
            painter.setClipRect(GUTTER, ruler.HEIGHT, self.view.width, self.height())
            for lane, top in visible:
                lane.draw(drawing, top)
            painter.setClipRect(GUTTER, 0, self.view.width, self.height())
            self._draw_marks(painter)
            painter.setClipRect(0, ruler.HEIGHT, self.width(), self.height())
            self._draw_titles(painter, visible)

    def wheelEvent(self, event: QWheelEvent) -> None:
        turned, x = event.angleDelta(), event.position().x()
        if x < GUTTER:
            self.scroll_bar.setValue(self.scroll_bar.value() - turned.y() // 4)
        elif abs(turned.x()) > abs(turned.y()):
            self._pan(turned.x() / 2, 0)
        else:
            self.zoom(_WHEEL_ZOOM ** turned.y(), self.view.time_at(x))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        self._drag_from, self._drag_time = at, self.view.time_at(at.x())
        if event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            self._drag = "measure"
        else:
            self._drag = "scrub" if at.y() < ruler.HEIGHT else "click"
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        moved = at - self._drag_from
        if self._drag == "click" and moved.manhattanLength() > _CLICK_PIXELS:
            self._drag = "pan"
        if self._drag == "pan":
            self._drag_from = at
            self._pan(moved.x(), moved.y())
        elif self._drag == "measure":
            self.set_measured((self._drag_time, self.view.time_at(at.x())))
        elif self._drag == "scrub":
            self.session.playhead.seek(min(self.view.time_at(at.x()), self.session.end_us))
            self.bench.publish()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, self._drag = self._drag, None
        if drag != "click" or event.position().x() < GUTTER:
            return
        review, lane = self.session.review, self._lane_at(event.position().y())
        press = (
            lane.press_near(review, self._drag_time, self._reach_us) if lane and review else None
        )
        self.session.playhead.seek(min(self._drag_time, self.session.end_us))
        self.session.select(press)
        self.set_measured(None)
        self.bench.publish()

    def event(self, event: QEvent) -> bool:
        if not (isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip):
            return super().event(event)
        text = "Wheel zooms, drag pans, Shift-drag measures. Drag the ruler to scrub."
        if lane := self._lane_at(event.y()):
            t_us = self.view.time_at(event.x())
            text = lane.describe(
                self.session.shown.index, self.session.review, t_us, self._reach_us
            )
        QToolTip.showText(event.globalPos(), tip(text), self)
        return True

    @property
    def _reach_us(self) -> float:
        return _REACH_PIXELS * self.view.us_per_pixel

    def _pan(self, dx: float, dy: float) -> None:
        view = self.view
        start_us = view.start_us - dx * view.us_per_pixel
        view.start_us = min(max(start_us, -view.span_us / 2), self.session.end_us)
        self.scroll_bar.setValue(self.scroll_bar.value() - round(dy))
        self.set_follows(False)
        self.update()

    def _placed_lanes(self) -> list[tuple[Lane, int]]:
        placed, top = [], ruler.HEIGHT - self.scroll_bar.value()
        for lane in self.lanes:
            placed.append((lane, top))
            top += lane.height
        return placed

    def _lane_at(self, y: float) -> Lane | None:
        under = (lane for lane, top in self._placed_lanes() if top <= y < top + lane.height)
        return next(under, None) if y >= ruler.HEIGHT else None

    def _reveal_lane(self, action: str) -> None:
        for lane, top in self._placed_lanes():
            if isinstance(lane, PressLane) and lane.title == action:
                above, below = top - ruler.HEIGHT, top + lane.height - self.height()
                self.scroll_bar.setValue(self.scroll_bar.value() + min(above, max(below, 0)))

    def _fit_scroll_bar(self) -> None:
        room = self.height() - ruler.HEIGHT
        self.scroll_bar.setRange(0, max(sum(lane.height for lane in self.lanes) - room, 0))
        self.scroll_bar.setPageStep(room)

    def _draw_marks(self, painter: QPainter) -> None:
        colours = theme()
        if self.measured:
            left, right = (self.view.x(float(t_us)) for t_us in self.measured)
            painter.fillRect(
                QRectF(left, 0, right - left, self.height()), faded(colours.accent, 0.2)
            )
        x = self.view.x(float(self.session.playhead.t_us))
        painter.setPen(colours.accent)
        painter.drawLine(QLineF(x, 0, x, self.height()))
        if not self.lanes:
            painter.setPen(colours.muted)
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, _EMPTY_HINT)

    def _draw_titles(self, painter: QPainter, lanes: list[tuple[Lane, int]]) -> None:
        colours, metrics = theme(), self.fontMetrics()
        painter.fillRect(0, 0, GUTTER, self.height(), colours.window)
        for lane, top in lanes:
            title = metrics.elidedText(lane.title, Qt.TextElideMode.ElideMiddle, GUTTER - 10)
            painter.setPen(colours.text if isinstance(lane, PressLane) else colours.muted)
            align = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight
            painter.drawText(QRectF(0, top - 2, GUTTER - 6, lane.height + 4), align, title)
            painter.fillRect(0, top + lane.height - 1, self.width(), 1, faded(colours.grid, 0.4))
