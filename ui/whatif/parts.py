"""What the what-if panels share."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QComboBox,
)

from core.preset.model import Preset

MARGIN = 8
HIDDEN_IN_TRIAL = "Hidden until the blind trial ends, as it would tell which preset is on."


class ActionBox(QComboBox):
    """A choice of action. With `everything`, a first item stands for all of them."""

    def __init__(self, everything: str = "") -> None:
        super().__init__()
        self.setAccessibleName("Action")
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(max(len(everything) - 3, 4))
        self._everything = everything
        self._names: list[str] | None = None

    @property
    def action(self) -> str | None:
        name: str | None = self.currentData()
        return name

    def offer(self, preset: Preset) -> None:
        """Keeps the choice if the preset has it, and otherwise prefers all, and then the jump."""
        names = [action.name for action in preset.actions]
        if names == self._names:
            return
        self._names, chosen = names, self.action
        with QSignalBlocker(self):
            self.clear()
            if self._everything:
                self.addItem(self._everything)
            for name in names:
                self.addItem(name, name)
            if chosen in names or not self._everything:
                self.choose(chosen if chosen in names else preset.jump.action)

    def choose(self, action: str | None) -> None:
        self.setCurrentIndex(max(self.findData(action), 0))
