"""A panel for what changes without news, such as a joystick's raw state."""

from PySide6.QtGui import QHideEvent, QShowEvent

from ui.panel import Panel


class FramePanel(Panel):
    """`each_frame` is called while it can be seen, and must be cheap when nothing has changed."""

    def each_frame(self) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if self.each_frame not in self.bench.before_news:
            self.bench.before_news.append(self.each_frame)
        self.each_frame()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if self.each_frame in self.bench.before_news:
            self.bench.before_news.remove(self.each_frame)
