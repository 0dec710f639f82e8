"""The level, with the player, each attempt's verdict where it happened, and the ghost."""

from bisect import bisect_right
from typing import NamedTuple

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent, QTransform

from core.events import FACING
from core.playground import level
from core.playground.body import TALL, Body
from core.playground.game import BODY
from core.playground.ghost import GHOST_MS, Footprint, ghost_path
from core.review.result import Press, Review
from core.rules.moment import Verdict
from ui.bench import Bench
from ui.panel import Panel
from ui.play.level_art import draw_ghost, draw_level, draw_player, line
from ui.theme import VERDICT_GLYPHS, faded, theme
from ui.verdicts import verdict_text
from workbench.news import News

_MOVING_MARKS, _RESTING_MARKS = 10, 20
"""Play goes over the same ledges again and again, so more would bury the level in labels."""
_TRAIL_US = 700_000
_REACH_PIXELS, _SAME_SPOT_PIXELS = 14, 4
_ELSEWHERE = "This take was not played in the playground.\nCtrl+L goes to live play."


class _Mark(NamedTuple):
    press: Press
    feet: QPointF


class Playground(Panel):
    watches = News.TAKES | News.LIVE | News.REVIEW | News.CURSOR | News.SELECTION
    is_play_area = True

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.marks: list[_Mark] = []
        self.ghost: list[Footprint] = []
        self._marks_for: object = None
        self._ghost_for: object = None
        self._backdrop: QPixmap | None = None
        self._to_pixels = QTransform()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(320, 160)
        self.setAccessibleName("Playground")

    def refresh(self, news: News) -> None:
        session = self.session
        review, selected = session.review, session.selected
        if News.THEME in news:
            self._backdrop = None
        self.marks = self._marks(review) if review else []
        ghost_for = selected and (session.shown, selected.t_us, session.preset)
        if ghost_for != self._ghost_for:
            self._ghost_for = ghost_for
            self.ghost = (
                ghost_path(session.shown.index, session.preset, selected.t_us) if selected else []
            )
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        scale = min(self.width() / level.WIDTH, self.height() / level.HEIGHT)
        left, top = (self.width() - scale * level.WIDTH) / 2, self.height() - scale * level.HEIGHT
        self._to_pixels, self._backdrop = QTransform(scale, 0, 0, scale, left, top), None

    def paintEvent(self, event: QPaintEvent) -> None:
        session, t_us = self.session, self.session.playhead.t_us
        body_track = session.shown.index.fact(BODY)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._level_picture())
            if not len(body_track.rows) and session.shown is not session.live_take:
                painter.fillRect(self.rect(), faded(theme().canvas, 0.8))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, _ELSEWHERE)
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(self._to_pixels)
            self._draw_paths(painter, t_us)
            if session.at_live_edge:
                body = session.live.game.body
                draw_player(painter, QPointF(body.x, body.y), body.facing, body.pose)
            else:
                facing = int(session.shown.index.fact(FACING).value_at(t_us))
                draw_player(painter, self._feet_at(t_us), facing, int(body_track.value_at(t_us)))
            painter.resetTransform()
            self._draw_marks(painter)
            if self.ghost:
                self._draw_legend(painter)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        def distance(mark: _Mark) -> float:
            return (self._place(mark) - event.position()).manhattanLength()

        nearest = min(self.marks, key=distance, default=None)
        if nearest and distance(nearest) <= _REACH_PIXELS:
            self.session.select(nearest.press)

    def _level_picture(self) -> QPixmap:
        if self._backdrop is None or self._backdrop.devicePixelRatio() != self.devicePixelRatio():
            self._backdrop = QPixmap(self.size() * self.devicePixelRatio())
            self._backdrop.setDevicePixelRatio(self.devicePixelRatio())
            self._backdrop.fill(theme().canvas)
            with QPainter(self._backdrop) as painter:
                painter.setTransform(self._to_pixels)
                draw_level(painter)
        return self._backdrop

    def _feet_at(self, t_us: int) -> QPointF:
        place = self.session.shown.index.fact(BODY).event_at(t_us) or Body()
        return QPointF(place.x, place.y)

    def _marks(self, review: Review) -> list[_Mark]:
        """The presses up to the cursor, and while it rests, some after it too."""
        head = self.session.playhead
        stop = int(np.searchsorted(review.presses["t_us"], head.t_us, side="right"))
        count = _MOVING_MARKS
        if not (head.playing or head.following):
            count = _RESTING_MARKS
            stop = min(max(stop + count // 2, count), len(review))
        presses = [review.press(number) for number in range(max(stop - count, 0), stop)]
        known = {mark.press.t_us: mark.feet for mark in self.marks}
        if self._marks_for is not self.session.shown:
            self._marks_for, known = self.session.shown, {}
        return [_Mark(p, known.get(p.t_us) or self._feet_at(p.t_us - 1)) for p in presses]

    def _place(self, mark: _Mark) -> QPointF:
        return self._to_pixels.map(mark.feet - QPointF(0, TALL / 2))

    def _draw_paths(self, painter: QPainter, t_us: int) -> None:
        index, selected = self.session.shown.index, self.session.selected
        start, stop = t_us - _TRAIL_US, t_us
        if selected:
            start, stop = selected.t_us - _TRAIL_US, selected.t_us + GHOST_MS * 1000
        if selected or not self.session.at_live_edge:
            rows, columns = index.fact(BODY).between(start, stop), index.take.columns
            painter.setPen(line(faded(theme().accent, 0.7)))
            _draw_path(painter, columns.x[rows].tolist(), columns.y[rows].tolist())
        if self.ghost:
            times, xs, ys = zip(*self.ghost, strict=True)
            painter.setPen(line(theme().special, Qt.PenStyle.DashLine))
            _draw_path(painter, list(xs), list(ys))
            resting = not self.session.playhead.playing and selected and t_us == selected.t_us
            step = len(times) // 2 if resting else max(bisect_right(times, t_us) - 1, 0)
            draw_ghost(painter, QPointF(xs[step], ys[step]))

    def _draw_legend(self, painter: QPainter) -> None:
        at = QPointF(self._to_pixels.map(QPointF(1, 0)).x() + 8, 4)
        for text, colour in (
            ("— as played", theme().accent),
            ("- - the same input, under the present values", theme().special),
        ):
            at += QPointF(0, self.fontMetrics().lineSpacing())
            painter.setPen(colour)
            painter.drawText(at, text)

    def _draw_marks(self, painter: QPainter) -> None:
        metrics, selected = self.fontMetrics(), self.session.selected
        taken: list[QRectF] = []
        marked: list[QPointF] = []
        for mark in sorted(self.marks, key=lambda mark: _precedence(mark.press, selected)):
            press, at = mark.press, self._place(mark)
            colour = theme().of_verdict(press.verdict)
            if all((at - other).manhattanLength() > _SAME_SPOT_PIXELS for other in marked):
                marked.append(at)
                painter.setPen(colour)
                glyph = VERDICT_GLYPHS[press.verdict]
                box = QRectF(at.x() - 8, at.y() - 9, 16, 18)
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, glyph)
            is_plain = press.verdict is Verdict.DIRECT and not (press.move or press.shift)
            if press.verdict is Verdict.PENDING or (is_plain and press != selected):
                continue
            text = verdict_text(press, glyph=False)
            if press.action != self.session.preset.jump.action and not press.move:
                text = f"{press.action} {text}"
            text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, 200)
            box = QRectF(0, at.y() - 34, metrics.horizontalAdvance(text) + 8, metrics.height() + 2)
            box.moveLeft(min(max(at.x() - box.width() / 2, 0), self.width() - box.width()))
            while any(box.intersects(other) for other in taken):
                box.translate(0, -box.height() - 1)
            taken.append(box)
            painter.setPen(colour if press == selected else Qt.PenStyle.NoPen)
            painter.setBrush(faded(theme().window, 0.85))
            painter.drawRoundedRect(box, 3, 3)
            painter.setPen(colour)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)


def _precedence(press: Press, selected: Press | None) -> tuple[bool, bool, int]:
    """Of the presses made on one spot, the first in this order gives the mark."""
    return press != selected, press.verdict is Verdict.DIRECT, -press.t_us


def _draw_path(painter: QPainter, xs: list[float], ys: list[float]) -> None:
    """Through the middle of the body, and broken where the player was put back at the start."""
    points = [QPointF(x, y - TALL / 2) for x, y in zip(xs, ys, strict=True)]
    breaks = [i for i in range(1, len(points)) if (points[i] - points[i - 1]).manhattanLength() > 3]
    for start, stop in zip([0, *breaks], [*breaks, len(points)], strict=True):
        painter.drawPolyline(points[start:stop])
