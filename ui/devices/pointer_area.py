"""A place to try the mouse and fingers, which shows their buttons and where they are."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from core.controls import POINTERS, TOUCHES
from core.events import Event, Kind
from core.take.model import Channel
from ui.bench import Bench
from ui.devices.pad_layout import around
from ui.devices.picture import draw_box, draw_key, draw_text
from ui.panel import Panel
from ui.theme import theme
from ui.widgets.basics import tip
from workbench.news import News

_BUTTONS = dict(zip(POINTERS, "LMR45", strict=False))
_BUTTON_HEIGHT, _MARK_RADIUS = 20, 10


class PointerArea(Panel):
    watches = News.CURSOR | News.EVENTS
    is_play_area = True

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.latest: dict[str, Event] = {}
        """The last event, up to the cursor, of the mouse and of each button and finger down."""
        self.setAccessibleName("Mouse and touch area")
        self.setToolTip(
            tip("Move, click or touch here. Anything outside this area is drawn at its edge.")
        )

    def minimumSizeHint(self) -> QSize:
        return QSize(112, 84)

    def refresh(self, news: News) -> None:
        tracks, t_us = self.session.shown.index.tracks, self.session.playhead.t_us
        found = (tracks.get(Channel(Kind.CONTROL, name)) for name in (*_BUTTONS, *TOUCHES))
        events = (track.event_at(t_us) for track in found if track)
        latest = {e.name: e for e in events if e and (e.value or e.name == POINTERS[0])}
        if latest != self.latest or news & News.THEME:
            self.latest = latest
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = theme()
        field = QRectF(self.rect()).adjusted(0.5, _BUTTON_HEIGHT + 3.5, -0.5, -0.5)
        width = self.width() / len(_BUTTONS)
        down = {name for name, latest in self.latest.items() if latest.value}
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for place, (pointer, text) in enumerate(_BUTTONS.items()):
                box = QRectF(place * width + 1, 0.5, width - 2, _BUTTON_HEIGHT)
                draw_key(painter, box, text, pointer in down)
            draw_box(painter, field, 4, colours.canvas, colours.grid)
            if mouse := self.latest.get(POINTERS[0]):
                foot = field.adjusted(0, field.height() - _BUTTON_HEIGHT, 0, 0)
                draw_text(painter, foot, f"at {mouse.x:.0f}, {mouse.y:.0f} px", colours.muted)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colours.accent)
                painter.drawEllipse(self._mark(mouse, field).center(), 4, 4)
            elif down.isdisjoint(TOUCHES):
                draw_text(painter, field, "Move, click\nor touch here", colours.muted)
            for number, touch in enumerate(TOUCHES):
                if touch in down:
                    mark = self._mark(self.latest[touch], field)
                    draw_key(painter, mark, str(number), True, _MARK_RADIUS)

    def _mark(self, event: Event, field: QRectF) -> QRectF:
        at = self.mapFrom(self.window(), QPointF(event.x, event.y))
        inside = field.adjusted(_MARK_RADIUS, _MARK_RADIUS, -_MARK_RADIUS, -_MARK_RADIUS)
        x = min(max(at.x(), inside.left()), inside.right())
        y = min(max(at.y(), inside.top()), inside.bottom())
        return around(x, y, _MARK_RADIUS)
