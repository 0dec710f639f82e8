"""Tabs, of which the current one is plain to see."""

from collections.abc import Mapping

from PySide6.QtCore import QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QTabBar, QTabWidget, QWidget

from ui.theme import theme

_MARK_HEIGHT = 2


class TabBar(QTabBar):
    def tabSizeHint(self, index: int) -> QSize:
        """Fusion lowers the titles of the tabs behind, and would cut off their descenders."""
        return super().tabSizeHint(index) + QSize(0, 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        tab = self.tabRect(self.currentIndex())
        with QPainter(self) as painter:
            painter.fillRect(tab.x() + 2, tab.y(), tab.width() - 3, _MARK_HEIGHT, theme().accent)


class Tabs(QTabWidget):
    def __init__(self, pages: Mapping[str, QWidget]) -> None:
        super().__init__()
        self.setTabBar(TabBar())
        self.setDocumentMode(True)
        for title, page in pages.items():
            self.addTab(page, title)
