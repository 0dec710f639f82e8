"""Replay, zoom and trim, as actions for the menu and a row of controls."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QComboBox, QSlider, QToolButton

from core.take.trim import trimmed
from core.ticks import US_PER_SECOND, tick_at
from ui.bench import Bench
from ui.panel import Panel
from ui.timeline.canvas import TimelineCanvas
from ui.timeline.ruler import time_text
from ui.widgets.basics import label, row
from workbench.news import News
from workbench.open_take import Origin

_SPEEDS = {"1×": 1.0, "½×": 0.5, "¼×": 0.25, "⅒×": 0.1}
_SCRUB_STOPS = 10_000


class Transport(Panel):
    watches = News.TAKES | News.CURSOR | News.PRESET

    def __init__(self, bench: Bench, canvas: TimelineCanvas) -> None:
        super().__init__(bench)
        self._canvas, self._mark_us = canvas, 0
        self.commands: list[QAction] = []
        add = self._add
        self.play = add("&Replay or pause", "Replay", ["Ctrl+P"], self._toggle_play)
        back = add("One tick &back", "−1", ["Ctrl+Left"], lambda: self._step(-1))
        forward = add("One tick &forward", "+1", ["Ctrl+Right"], lambda: self._step(1))
        earlier = add(
            "&Previous lost press", "← Lost", ["[", "Shift+F3"], lambda: self._seek_lost(-1)
        )
        later = add("&Next lost press", "Lost →", ["]", "F3"], lambda: self._seek_lost(1))
        add("Go to the &start", "", ["Ctrl+Home"], lambda: self.session.playhead.seek(0))
        self.follow = add("Fo&llow the end", "Follow", ["Ctrl+End"], self._follow)
        self.follow.setCheckable(True)
        add("Zoom &in", "", ["Ctrl++", "Ctrl+="], lambda: canvas.zoom(1.5))
        add("Zoom &out", "", ["Ctrl+-"], lambda: canvas.zoom(1 / 1.5))
        fit = add("Show the &whole take", "Fit", ["Ctrl+0"], self._fit)
        add("Scroll lanes &up", "", ["Ctrl+Up"], lambda: canvas.scroll_lanes(-1))
        add("Scroll lanes &down", "", ["Ctrl+Down"], lambda: canvas.scroll_lanes(1))
        add("Measure from &here", "", ["Ctrl+["], self._measure_from)
        add("Measure to h&ere", "", ["Ctrl+]"], self._measure_to)
        self.trim = add("&Trim to what is measured", "Trim", ["Ctrl+T"], self._trim)
        self.speed = QComboBox()
        self.speed.addItems(list(_SPEEDS))
        self.speed.setToolTip("Replay speed")
        self.speed.activated.connect(self._set_speed)
        self.scrubber = QSlider(Qt.Orientation.Horizontal)
        self.scrubber.setRange(0, _SCRUB_STOPS)
        self.scrubber.setSingleStep(_SCRUB_STOPS // 200)
        self.scrubber.setPageStep(_SCRUB_STOPS // 10)
        self.scrubber.setAccessibleName("Position in the take")
        self.scrubber.valueChanged.connect(self._scrub)
        self.position, self.measure = label(), label()
        self.position.setFixedWidth(
            self.fontMetrics().horizontalAdvance("0,000,000 ms, tick 000000")
        )
        self._trim_button, play = _button(self.trim), _button(self.play)
        play.setFixedWidth(self.fontMetrics().horizontalAdvance("Replay") + 18)
        left = play, self.speed, *map(_button, (back, forward, earlier, later)), self.scrubber
        right = self.position, self.measure, self._trim_button, _button(fit), _button(self.follow)
        self.setLayout(row(*left, *right, spacing=4))
        canvas.view_changed.connect(self._show_view)
        self._show_view()

    def refresh(self, news: News) -> None:
        head, tick_hz = self.session.playhead, self.session.preset.tick_hz
        self.play.setIconText("Pause" if head.playing else "Replay")
        self.position.setText(f"{time_text(head.t_us)}, tick {tick_at(head.t_us, tick_hz)}")
        self.follow.setChecked(head.following and self._canvas.follows)
        with QSignalBlocker(self.scrubber):
            self.scrubber.setValue(head.t_us * _SCRUB_STOPS // max(self.session.end_us, 1))

    def _add(self, text: str, short: str, keys: list[str], run: Callable[[], None]) -> QAction:
        action = QAction(text, self)
        action.setIconText(short)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setToolTip(f"{text.replace('&', '')} ({keys[0]})")
        action.triggered.connect(lambda: run())
        action.triggered.connect(lambda: self.bench.publish())
        self.commands.append(action)
        return action

    def _show_view(self) -> None:
        span = self._canvas.measured
        self.trim.setEnabled(span is not None)
        self._trim_button.setVisible(span is not None)
        length_us = span[1] - span[0] if span else 0
        frames = length_us * self.session.preset.tick_hz / US_PER_SECOND
        self.measure.setText(
            f"Measured {length_us / 1000:,.1f} ms, {frames:.1f} frames" if span else ""
        )
        self.follow.setChecked(self.session.playhead.following and self._canvas.follows)

    def _toggle_play(self) -> None:
        head = self.session.playhead
        if not head.playing and (head.following or head.t_us >= self.session.end_us):
            head.seek(int(self._canvas.view.start_us) if head.following else 0)
        head.playing = not head.playing
        self._set_speed()
        self._canvas.set_follows(True)

    def _set_speed(self) -> None:
        self.session.playhead.speed = _SPEEDS[self.speed.currentText()]

    def _step(self, ticks: int) -> None:
        self.session.playhead.step(ticks, self.session.preset.tick_hz)
        self._canvas.set_follows(True)

    def _scrub(self, stop: int) -> None:
        self.session.playhead.seek(self.session.end_us * stop // _SCRUB_STOPS)
        self._canvas.set_follows(True)
        self.bench.publish()

    def _seek_lost(self, direction: int) -> None:
        review, selected = self.session.review, self.session.selected
        if review is None or not len(lost := np.flatnonzero(review.is_lost)):
            self.bench.said.emit("No press in this take is lost.")
            return
        after = int(np.searchsorted(review.presses["t_us"], self.session.playhead.t_us))
        here = selected.number if selected else after - 0.5
        position = np.searchsorted(lost, here + direction * 0.25) - (direction < 0)
        self.session.select(review.press(int(lost[position % len(lost)])))
        self._canvas.close_in()

    def _follow(self) -> None:
        session = self.session
        if session.playhead.following and self._canvas.follows:
            self._canvas.set_follows(False)
            return
        session.show(session.shown if session.shown.is_growing else session.live_take)
        session.select(None)
        self._canvas.set_follows(True)

    def _fit(self) -> None:
        self._canvas.set_follows(False)
        self._canvas.fit()

    def _measure_from(self) -> None:
        self._mark_us = self.session.playhead.t_us

    def _measure_to(self) -> None:
        self._canvas.set_measured((self._mark_us, self.session.playhead.t_us))

    def _trim(self) -> None:
        shown, span = self.session.shown, self._canvas.measured
        if span:
            part = trimmed(shown.index, self.session.preset, *span)
            self.bench.show_take(part, f"Part of {shown.title}", Origin.CUT)


def _button(action: QAction) -> QToolButton:
    button = QToolButton(autoRaise=True)
    button.setDefaultAction(action)
    return button
