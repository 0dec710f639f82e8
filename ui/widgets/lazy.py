"""A place for a panel that is not imported or built until it is first seen."""

from collections.abc import Iterable
from pkgutil import resolve_name

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ui.bench import Bench
from ui.widgets.basics import column
from ui.widgets.tabs import Tabs


class LazyPanel(QWidget):
    """`factory` is 'module:Class', for a class that takes the bench."""

    def __init__(self, bench: Bench, factory: str) -> None:
        super().__init__()
        self._bench, self._factory = bench, factory
        self._panel: QWidget | None = None
        self._layout = column()
        self.setLayout(self._layout)

    @property
    def panel(self) -> QWidget:
        if self._panel is None:
            self._panel = resolve_name(self._factory)(self._bench)
            self._layout.addWidget(self._panel)
        return self._panel

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.panel.show()


class LazyTabs(Tabs):
    """From titles and factories."""

    def __init__(self, bench: Bench, pages: Iterable[tuple[str, str]]) -> None:
        self.pages = {title: LazyPanel(bench, factory) for title, factory in pages}
        super().__init__(self.pages)
