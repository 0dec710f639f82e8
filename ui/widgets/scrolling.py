"""Lets a part of the window be larger than the room that it gets."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QWidget

from ui.widgets.basics import holding


class Scrolling(QScrollArea):
    """Tab stops at it only while there is something to scroll to."""

    def __init__(self, content: QWidget | QLayout) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(holding(content) if isinstance(content, QLayout) else content)
        for bar in (self.verticalScrollBar(), self.horizontalScrollBar()):
            bar.rangeChanged.connect(self._offer_focus)

    def _offer_focus(self) -> None:
        scrolls = self.verticalScrollBar().maximum() or self.horizontalScrollBar().maximum()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if scrolls else Qt.FocusPolicy.NoFocus)


def scroll_into_view(widget: QWidget) -> None:
    parent = widget.parentWidget()
    while parent is not None:
        if isinstance(parent, QScrollArea):
            parent.ensureWidgetVisible(widget)
        parent = parent.parentWidget()
