"""A heading that opens to show contents, which are built only then."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSizePolicy, QToolButton, QWidget

from ui.widgets.basics import caption, column, embolden


class Foldout(QWidget):
    def __init__(self, title: str, build: Callable[[], QWidget], indent: int = 6) -> None:
        super().__init__()
        self.contents: QWidget | None = None
        self._build, self._indent = build, indent
        self.heading = QToolButton(autoRaise=True, arrowType=Qt.ArrowType.RightArrow)
        self.heading.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.heading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.heading.setIconSize(self.heading.iconSize() * 0.6)
        self.heading.setText(caption(title))
        self.heading.clicked.connect(lambda: self.set_open(not self.is_open))
        embolden(self.heading)
        self._layout = column(self.heading, spacing=2)
        self.setLayout(self._layout)

    @property
    def is_open(self) -> bool:
        return self.heading.arrowType() == Qt.ArrowType.DownArrow

    def set_open(self, is_open: bool) -> None:
        self.heading.setArrowType(Qt.ArrowType.DownArrow if is_open else Qt.ArrowType.RightArrow)
        if is_open and self.contents is None:
            self.contents = self._build()
            self.contents.setContentsMargins(self._indent, 0, 0, 4)
            self._layout.addWidget(self.contents)
        if self.contents:
            self.contents.setVisible(is_open)
