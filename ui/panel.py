"""The base of every view of the session."""

from typing import ClassVar

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ui.bench import Bench
from workbench.news import News


class Panel(QWidget):
    """`refresh` is called with the news that it `watches`, but only while it can be seen.

    What it misses while hidden is handed over when it is shown. The first call has all of it.
    """

    watches: ClassVar[News] = News.NOTHING
    is_play_area: ClassVar[bool] = False
    """Mouse and touch over it count as game input."""

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.bench, self.session = bench, bench.session
        self._missed = self.watches | News.THEME
        bench.news.connect(self.hear)

    def refresh(self, news: News) -> None:
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.hear(News.NOTHING)

    def hear(self, news: News) -> None:
        self._missed |= news & (self.watches | News.THEME)
        if self._missed and self.isVisible():
            missed, self._missed = self._missed, News.NOTHING
            self.refresh(missed)
