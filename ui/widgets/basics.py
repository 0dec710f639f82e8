"""Labels, buttons and boxes. Names from users' files pass through these, so they stay text."""

import html
from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPalette, QTextLayout
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

STRETCH = None
_Item = QWidget | QLayout | None


def label(text: str = "", *, muted: bool = False, bold: bool = False, wrap: bool = False) -> QLabel:
    result = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    if muted:
        result.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    if bold:
        embolden(result)
    return result


def hint_label(text: str = "") -> QLabel:
    """Stands in the middle of a place that has nothing to show."""
    hint = label(text, muted=True, wrap=True)
    hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
    hint.setMargin(16)
    return hint


def warning_label() -> QLabel:
    result = label(wrap=True)
    result.setForegroundRole(QPalette.ColorRole.BrightText)
    return result


def embolden(widget: QWidget) -> None:
    font = widget.font()
    font.setBold(True)
    widget.setFont(font)


def tip(text: str) -> str:
    """Text for a tooltip, which Qt would otherwise read as markup if it looked like some."""
    return f"<p style='white-space:pre-wrap'>{html.escape(text)}</p>" if text else ""


def one_line(text: str) -> str:
    return " ".join(text.split())


def caption(text: str) -> str:
    """Text for a button, tab or menu item, where & would mark a shortcut."""
    return one_line(text).replace("&", "&&")


def button(text: str, clicked: Callable[[], object], help_text: str = "") -> QPushButton:
    result = QPushButton(caption(text))
    result.setToolTip(tip(help_text))
    result.clicked.connect(lambda: clicked())
    return result


def tool_button(text: str, clicked: Callable[[], object], help_text: str) -> QToolButton:
    """A small flat button, usually a symbol, which `help_text` names for screen readers too."""
    result = QToolButton(autoRaise=True)
    result.setText(caption(text))
    result.setToolTip(tip(help_text))
    result.setAccessibleName(help_text)
    result.clicked.connect(lambda: clicked())
    return result


def row(*items: _Item, margin: int = 0, spacing: int = 6) -> QHBoxLayout:
    layout = QHBoxLayout()
    _fill(layout, items, margin, spacing)
    return layout


def column(*items: _Item, margin: int = 0, spacing: int = 6) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, items, margin, spacing)
    return layout


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


class ElidedLabel(QLabel):
    """One line that gives way rather than widening its panel. The tooltip has all of it."""

    def __init__(self, text: str = "", *, muted: bool = False) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        if muted:
            self.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.show_text(text)

    def show_text(self, text: str, help_text: str = "") -> None:
        if (line := one_line(text)) != self.text():
            self.setText(line)
            self.setToolTip(tip(help_text or text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.fontMetrics().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


class TwoLines(ElidedLabel):
    """Wraps once before it gives way."""

    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 2)

    def paintEvent(self, event: QPaintEvent) -> None:
        layout = QTextLayout(self.text(), self.font())
        layout.beginLayout()
        first = layout.createLine()
        first.setLineWidth(self.width())
        layout.endLayout()
        head, rest = self.text()[: first.textLength()], self.text()[first.textLength() :]
        rest = self.fontMetrics().elidedText(rest, Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, f"{head}\n{rest}".strip())


def _fill(layout: QBoxLayout, items: tuple[_Item, ...], margin: int, spacing: int) -> None:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for item in items:
        if isinstance(item, QLayout):
            layout.addLayout(item)
        elif item is STRETCH:
            layout.addStretch()
        else:
            layout.addWidget(item, isinstance(item, ElidedLabel))
