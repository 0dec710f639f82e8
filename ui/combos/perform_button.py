"""Listens to live play, and writes down what was performed."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QPushButton

from core.combos.transcription import transcribe
from core.combos.words import glyphs
from core.moves.notation import input_text
from core.rules.moment import NEUTRAL, Moment
from core.ticks import ticks_in
from ui.bench import Bench
from ui.widgets.basics import tip

_REST_MS = 600
_IDLE, _LISTENING = "Perform it", "Listening…"


class PerformButton(QPushButton):
    performed = Signal(str)

    def __init__(self, bench: Bench) -> None:
        super().__init__(_IDLE)
        self._bench = bench
        self._moments: list[Moment] = []
        self.setCheckable(True)
        self.setToolTip(tip("Enter the input on your pad or keyboard, then let go of everything"))
        self.toggled.connect(self._toggle)

    def hideEvent(self, event: QHideEvent) -> None:
        self.setChecked(False)

    def _toggle(self, on: bool) -> None:
        self._moments = []
        self.setText(_LISTENING if on else _IDLE)
        if on:
            self.clearFocus()
            self._bench.before_news.append(self._listen)
            self._bench.said.emit("Perform the input, then let go of everything.")
        else:
            self._bench.before_news.remove(self._listen)

    def _listen(self) -> None:
        session = self._bench.session
        live, tick_hz = session.live, session.preset.tick_hz
        self._moments += [each.moment for each in session.frame_ticks if each.moment.inputs]
        if not self._moments or self._moments[-1].held or live.game.engine.mapper.numpad != NEUTRAL:
            return
        is_over = live.tick - self._moments[-1].tick >= ticks_in(_REST_MS, tick_hz)
        if is_over and (steps := transcribe(self._moments, tick_hz)):
            self.setChecked(False)
            self._bench.said.emit(f"Read as {glyphs(steps)}. Undo takes it back.")
            self.performed.emit(input_text([steps]))
