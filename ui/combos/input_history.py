"""The inputs up to the cursor, latest first, with the frames that each was held."""

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent

from core.combos.training import Held, input_history
from core.moves.notation import arrow
from ui.bench import Bench
from ui.combos.selection import cursor_tick
from ui.panel import Panel
from ui.theme import theme
from workbench.news import News

_MOST_FRAMES, _MOST_LINES = 99, 40
_LEFT = Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight


class InputHistory(Panel):
    watches = News.REVIEW | News.CURSOR

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.lines: list[tuple[str, str]] = []
        self._shown: object = None
        self.setFixedWidth(150)
        self.setAccessibleName("Input history")

    def refresh(self, news: News) -> None:
        review = self.session.review
        now = cursor_tick(self.bench, review.preset.tick_hz) if review else 0
        latest = input_history(review, now, 1) if review else []
        shown = review and review.trace, [(held.tick, _line(held)) for held in latest], theme()
        if shown != self._shown:
            self._shown = shown
            self.lines = list(map(_line, input_history(review, now, _MOST_LINES))) if review else []
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        metrics, colours = self.fontMetrics(), theme()
        height, split = metrics.height() + 2, metrics.horizontalAdvance("Frames") + 6
        room = self.width() - split - 12
        lines = [("Frames", "Input"), *self.lines][: (self.height() - 4) // height]
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colours.canvas)
            for index, (frames, held) in enumerate(lines):
                top = 3 + index * height
                painter.setPen(colours.muted)
                painter.drawText(QRect(0, top, split, height), _RIGHT, frames)
                painter.setPen(colours.text if index else colours.muted)
                text = metrics.elidedText(held, Qt.TextElideMode.ElideRight, room)
                painter.drawText(QRect(split + 10, top, room, height), _LEFT, text)
            if not self.lines:
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(
                    self.rect().adjusted(8, 0, -8, 0), flags, "No input up to the cursor."
                )


def _line(held: Held) -> tuple[str, str]:
    frames = str(held.frames) if held.frames <= _MOST_FRAMES else f"{_MOST_FRAMES}+"
    return frames, f"{arrow(held.numpad)}  {'+'.join(held.actions)}"
