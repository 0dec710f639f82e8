"""The parameter panel: every group, with the present workspace's first."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt

from ui.bench import Bench
from ui.parameters.groups import GROUPS
from ui.widgets.basics import STRETCH, column
from ui.widgets.foldout import Foldout
from ui.widgets.scrolling import Scrolling


class ParameterPanel(Scrolling):
    def __init__(self, bench: Bench) -> None:
        self.groups = {key: Foldout(g.title, partial(g.build, bench)) for key, g in GROUPS.items()}
        self._layout = column(*self.groups.values(), STRETCH, margin=4, spacing=2)
        super().__init__(self._layout)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(300)

    def sizeHint(self) -> QSize:
        return QSize(320, 400)

    def put_first(self, keys: Sequence[str]) -> None:
        for place, key in enumerate([*keys, *(key for key in self.groups if key not in keys)]):
            self._layout.removeWidget(self.groups[key])
            self._layout.insertWidget(place, self.groups[key])
            self.groups[key].set_open(key in keys)
        self.verticalScrollBar().setValue(0)
