"""A field for a move's input, checked as it is typed."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QLineEdit

from core.combos.words import glyphs
from core.errors import InputError, quoted
from core.moves.notation import parse_input
from core.preset.model import Move
from core.preset.params import params_of
from ui.bench import Bench
from ui.widgets.basics import ElidedLabel, tip

_HELP = """Directions are numpad digits, facing right: 2 is down, 6 forward, 5 neutral.
236 punch: a motion, then a press
[4] 6 kick: charge back, then forward
punch+kick: together
~punch: a release
a | b: either input"""


class NotationField(QLineEdit):
    """`reading` shows the input in arrows, or its fault. Only a valid input is `entered`."""

    entered = Signal(str)

    def __init__(self, bench: Bench, may_be_empty: bool = False) -> None:
        super().__init__(maxLength=int(params_of(Move)["input"].most))
        self.setToolTip(tip(_HELP))
        self._bench, self._may_be_empty = bench, may_be_empty
        self._shown: object = None
        self.reading = ElidedLabel()
        self.textChanged.connect(self._check)
        self.editingFinished.connect(self._finish)

    def show_input(self, owner: object, text: str) -> None:
        """What is being typed stays, unless the field is now about something else."""
        if (owner, text) != self._shown:
            self._shown = owner, text
            self.setText(text)
        self._check()

    def _check(self) -> bool:
        actions, text = tuple(action.name for action in self._bench.preset.actions), self.text()
        role, reading = QPalette.ColorRole.PlaceholderText, ""
        try:
            if text.strip() or not self._may_be_empty:
                reading = "  or  ".join(map(glyphs, parse_input(text, actions)))
        except InputError as error:
            fault = str(error).removeprefix(quoted(text)).lstrip(",: ")
            role, reading = QPalette.ColorRole.BrightText, f"Not applied: {fault}"
        self.reading.setForegroundRole(role)
        self.reading.show_text(reading)
        return role != QPalette.ColorRole.BrightText

    def _finish(self) -> None:
        if self.isModified() and self._check():
            self.setModified(False)
            self.entered.emit(self.text().strip())
            self.clearFocus()  # Gives the keys back to the game.
