"""A menu in which to tick the open takes that a sweep pools."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QMenu, QPushButton, QWidgetAction

from core.statistics import counted
from ui.widgets.basics import caption, holding, row
from workbench.open_take import OpenTake
from workbench.session import Session


class TakePicker(QPushButton):
    changed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setToolTip("Tick the open takes to pool")
        self._session = session
        self._ticked: set[OpenTake | None] = {None}
        """None stands for whichever take is shown."""
        self.choices = QMenu(self)
        self.choices.aboutToShow.connect(self._fill)
        self.setMenu(self.choices)

    @property
    def takes(self) -> list[OpenTake]:
        ticked = {each or self._session.shown for each in self._ticked}
        return [each for each in self._session.takes if each in ticked]

    def keep_up(self) -> None:
        self._ticked &= {None, *self._session.takes}
        only_shown = self._ticked == {None}
        self.setText("Shown take" if only_shown else counted(len(self.takes), "take"))

    def _fill(self) -> None:
        self.choices.clear()
        for each in (None, *self._session.takes):
            # Unlike a checkable item, a check box leaves the menu open for the next tick.
            box = QCheckBox(caption(each.title) if each else "Whichever take is shown")
            box.setChecked(each in self._ticked)
            box.clicked.connect(lambda _, each=each: self._toggle(each))
            line = holding(row(box, margin=4))
            line.setFocusProxy(box)
            line.setFocusPolicy(box.focusPolicy())
            item = QWidgetAction(self.choices)
            item.setDefaultWidget(line)
            self.choices.addAction(item)
            if each is None:
                self.choices.addSeparator()

    def _toggle(self, each: OpenTake | None) -> None:
        self._ticked ^= {each}
        self.keep_up()
        self.changed.emit()
