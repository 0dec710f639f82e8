"""Spans of a move on a frame ruler."""

from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ui.theme import faded, theme
from ui.widgets.basics import one_line

_LABEL_STEPS = (1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000, 20_000)
_LABEL_ROOM, _MARGIN = 34, 14
_CELLS_FROM = 4
"""Frames are ruled off once each is this many pixels wide."""


class Track(NamedTuple):
    title: str
    colour: QColor
    spans: list[range]
    note: str = ""
    """Written on the first span."""


class Tracks(QWidget):
    def __init__(self, gutter: int, row_height: int) -> None:
        super().__init__()
        self.tracks: list[Track] = []
        self.frames = 1
        self.marked_frame: int | None = None
        self.marked_track: int | None = None
        self._gutter, self._row_height = gutter, row_height

    def show_tracks(self, tracks: list[Track], frames: int) -> None:
        self.tracks, self.frames = tracks, max(frames, 1)
        self.setMinimumHeight((len(tracks) + 1) * self._row_height + 4)
        self.update()

    @property
    def frame_width(self) -> float:
        return max(self.width() - self._gutter - _MARGIN, 1) / self.frames

    def x_of(self, frame: float) -> float:
        return self._gutter + frame * self.frame_width

    def track_at(self, y: float) -> int | None:
        index = int(y // self._row_height) - 1
        return index if 0 <= index < len(self.tracks) else None

    def box(self, index: int, span: range) -> QRectF:
        top, width = (index + 1) * self._row_height + 2, max(len(span) * self.frame_width, 3)
        return QRectF(self.x_of(span.start), top, width, self._row_height - 4)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme().canvas)
            if self.marked_track is not None:
                top = (self.marked_track + 1) * self._row_height
                colour = faded(theme().accent, 0.3 if self.hasFocus() else 0.14)
                painter.fillRect(0, top, self.width(), self._row_height, colour)
            self._draw_ruler(painter)
            for index, track in enumerate(self.tracks):
                self._draw_track(painter, index, track)
            if self.marked_frame is not None:
                box = self.box(0, range(self.marked_frame, self.marked_frame + 1))
                box.setBottom(self.box(len(self.tracks) - 1, range(0)).bottom())
                painter.fillRect(box, faded(theme().text, 0.35))
                painter.setPen(theme().text)
                painter.drawRect(box)

    def _draw_ruler(self, painter: QPainter) -> None:
        height, least = self._row_height, ceil(_LABEL_ROOM / self.frame_width)
        every = next((step for step in _LABEL_STEPS if step >= least), least)
        bottom = (len(self.tracks) + 1) * height
        for frame in range(0, self.frames + 1, 1 if self.frame_width >= _CELLS_FROM else every):
            x, is_labelled = round(self.x_of(frame)), not frame % every
            line = theme().grid if is_labelled else faded(theme().grid, 0.35)
            painter.fillRect(
                x, height - 6 * is_labelled, 1, bottom - height + 6 * is_labelled, line
            )
            if is_labelled and x + _LABEL_ROOM / 2 < self.width():
                self._write(painter, QRectF(x + 3, 0, 60, height), str(frame), theme().muted)
        self._write(painter, QRectF(6, 0, self._gutter - 12, height), "Frame", theme().muted)

    def _draw_track(self, painter: QPainter, index: int, track: Track) -> None:
        title = QRectF(6, (index + 1) * self._row_height, self._gutter - 12, self._row_height)
        self._write(painter, title, track.title, theme().text)
        for span in track.spans:
            box = self.box(index, span)
            painter.fillRect(box, theme().canvas)
            painter.fillRect(box, faded(track.colour, 0.35))
            for x in (box.left(), box.right() - 2):
                painter.fillRect(QRectF(x, box.top(), 2, box.height()), track.colour)
        if track.note:
            box = self.box(index, track.spans[0])
            room = self.fontMetrics().horizontalAdvance(track.note) + 12
            left = box.left() if room <= box.width() else box.right()
            left = left if left + room <= self.width() else box.left() - room
            where = QRectF(left + 6, box.top(), room, box.height())
            self._write(painter, where, track.note, theme().text)

    def _write(self, painter: QPainter, box: QRectF, text: str, colour: QColor) -> None:
        painter.setPen(colour)
        line = one_line(text)
        line = self.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, int(box.width()))
        painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, line)
