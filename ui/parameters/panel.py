"""The parameter panel: every group, with the present workspace's first."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QFrame, QScrollArea

from ui.bench import Bench
from ui.parameters.groups import GROUPS
from ui.widgets.basics import STRETCH, column, holding
from ui.widgets.foldout import Foldout


class ParameterPanel(QScrollArea):
    def __init__(self, bench: Bench) -> None:
        super().__init__(widgetResizable=True)
        self.groups = {key: Foldout(g.title, partial(g.build, bench)) for key, g in GROUPS.items()}
        self._layout = column(*self.groups.values(), STRETCH, margin=4, spacing=2)
        self.setWidget(holding(self._layout))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setMinimumWidth(300)

    def sizeHint(self) -> QSize:
        return QSize(320, 400)

    def put_first(self, keys: Sequence[str]) -> None:
        for place, key in enumerate([*keys, *(key for key in self.groups if key not in keys)]):
            self._layout.removeWidget(self.groups[key])
            self._layout.insertWidget(place, self.groups[key])
            self.groups[key].set_open(key in keys)
        self.verticalScrollBar().setValue(0)
