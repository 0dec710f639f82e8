"""A move's duration and windows, to drag along a frame ruler."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from core.combos.spans import Span
from core.combos.words import ages_text
from core.preset.model import Cancel
from core.ticks import frames_text
from ui.bench import Bench
from ui.combos.tracks import Track, Tracks
from ui.theme import theme

_GRIP = 6
_LEAST_FRAMES, _SPARE_FRAMES = 30, 6


class _Drag(NamedTuple):
    span: Span
    x: float
    ends: tuple[bool, bool]
    """Whether it moves the start, and the stop."""


class TrackEditor(Tracks):
    picked = Signal()

    def __init__(self, bench: Bench) -> None:
        super().__init__(gutter=180, row_height=24)
        self._bench = bench
        self.spans: list[Span] = []
        self._drag: _Drag | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName("The move's duration and windows")

    @property
    def span(self) -> Span | None:
        return self.spans[self.marked_track or 0] if self.spans else None

    @property
    def marked_y(self) -> int:
        return round(self.box(self.marked_track or 0, range(0)).center().y())

    def show_spans(self, spans: list[Span]) -> None:
        is_same_move = bool(spans and self.spans) and spans[0].path == self.spans[0].path
        self.marked_track = min(self.marked_track or 0, len(spans) - 1) if is_same_move else 0
        self.spans = spans
        longest = max((span.ages.stop for span in spans), default=0)
        # The ruler holds still under the pointer, and is fitted again once the drag is over.
        frames = max(longest + max(longest // 5, _SPARE_FRAMES), _LEAST_FRAMES)
        self.show_tracks(list(map(_track, spans)), self.frames if self._drag else frames)

    def pick(self, index: int) -> None:
        self.marked_track = min(max(index, 0), len(self.spans) - 1)
        self.update()
        self.picked.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index, ends = self._grip_at(event.position())
        if index is not None and event.button() == Qt.MouseButton.LeftButton:
            self.pick(index)
            self._drag = _Drag(self.spans[index], event.position().x(), ends) if any(ends) else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if drag := self._drag:
            by = round((event.position().x() - drag.x) / self.frame_width)
            self._move(drag.span, by, drag.ends)
            return
        shapes = Qt.CursorShape
        ends = sum(self._grip_at(event.position())[1])
        self.setCursor((shapes.ArrowCursor, shapes.SizeHorCursor, shapes.OpenHandCursor)[ends])

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._drag = None
        self._bench.end_gesture()
        self.show_spans(self.spans)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        keys: dict[int, tuple[int, int]] = {
            Qt.Key.Key_Left: (-1, 0),
            Qt.Key.Key_Right: (1, 0),
            Qt.Key.Key_Up: (0, -1),
            Qt.Key.Key_Down: (0, 1),
        }
        frames, rows = keys.get(event.key(), (0, 0))
        if rows:
            self.pick((self.marked_track or 0) + rows)
        elif frames and self.span:
            resizes = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            self._move(self.span, frames, (not resizes, True))
            self._bench.end_gesture()
        else:
            super().keyPressEvent(event)

    def _move(self, span: Span, by: int, ends: tuple[bool, bool]) -> None:
        ages = span.dragged(by * ends[0], by * ends[1])
        text = "Move a window" if span.window else "Change duration"
        # Undo may have taken the window away while the button was held.
        if any(each.path == span.path for each in self.spans):
            self._bench.change(list(span.changes(ages)), text, merge=span.path)

    def _grip_at(self, point: QPointF) -> tuple[int | None, tuple[bool, bool]]:
        index = self.track_at(point.y())
        if index is None:
            return None, (False, False)
        span, x = self.spans[index], point.x()
        box = self.box(index, span.ages)
        if not box.left() - _GRIP <= x <= box.right() + _GRIP:
            return index, (False, False)
        grip = min(_GRIP, box.width() / 3)
        if span.window is None or x >= box.right() - grip:
            return index, (False, True)
        return index, (True, x > box.left() + grip)


def _track(span: Span) -> Track:
    ages, window, colours = span.ages, span.window, theme()
    if window is None:
        return Track(
            "Duration", colours.special, [ages], f"{frames_text(len(ages))}, {span.to_ms} ms"
        )
    note = f"{ages_text(ages) if ages else 'no frames'}, {span.from_ms}–{span.to_ms} ms"
    if isinstance(window, Cancel):
        return Track(f"Cancel into {window.into}", colours.good, [ages], note)
    kept = ", ".join(window.allow) or "nothing"
    return Track(f"Pre-input: {kept}", colours.warning, [ages], note)
