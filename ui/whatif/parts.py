"""Small widgets that the what-if panels share."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import (
    QComboBox,
    QFrame,
    QHeaderView,
    QLabel,
    QLayout,
    QScrollArea,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
)

from core.preset.model import Preset
from ui.widgets.basics import column, holding, label, tip

MARGIN = 8
HIDDEN_IN_TRIAL = "Hidden until the blind trial ends, as it would tell which preset is on."

_LEAST_SIZE = QSize(350, 160)
_ROW_PADDING = 6
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


def scrolling(layout: QLayout) -> QVBoxLayout:
    """A panel's layout, which scrolls rather than clips when the panel is small."""
    area = QScrollArea(widgetResizable=True)
    area.setMinimumSize(_LEAST_SIZE)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(holding(layout))
    return column(area)


def hint_label(text: str = "") -> QLabel:
    """Stands in the middle of a place that has nothing to show."""
    hint = label(text, muted=True, wrap=True)
    hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
    hint.setMargin(2 * MARGIN)
    return hint


class ActionBox(QComboBox):
    """A choice of action. With `everything`, a first item stands for all of them."""

    def __init__(self, everything: str = "") -> None:
        super().__init__()
        self.setAccessibleName("Action")
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(max(len(everything) - 3, 4))
        self._everything = everything
        self._names: list[str] | None = None

    @property
    def action(self) -> str | None:
        name: str | None = self.currentData()
        return name

    def offer(self, preset: Preset) -> None:
        """Keeps the choice if the preset has it, and otherwise prefers all, and then the jump."""
        names = [action.name for action in preset.actions]
        if names == self._names:
            return
        self._names, chosen = names, self.action
        with QSignalBlocker(self):
            self.clear()
            if self._everything:
                self.addItem(self._everything)
            for name in names:
                self.addItem(name, name)
            if chosen in names or not self._everything:
                self.choose(chosen if chosen in names else preset.jump.action)

    def choose(self, action: str | None) -> None:
        self.setCurrentIndex(max(self.findData(action), 0))


class _Roomy(QStyledItemDelegate):
    def sizeHint(
        self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> QSize:
        width = super().sizeHint(option, index).width()
        return QSize(width + MARGIN, option.fontMetrics.height() + _ROW_PADDING)


class TextTable(QTreeWidget):
    """Rows of text to read. The `wide` columns share the room that the others leave."""

    def __init__(
        self, name: str, heads: Sequence[str], wide: Collection[int], numbers: Collection[int] = ()
    ) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRootIsDecorated(False)
        self.rows: list[tuple[str, ...]] = []
        self._numbers = numbers
        self.setHeaderLabels(list(heads))
        self.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.setItemDelegate(_Roomy(self))
        header, mode = self.header(), QHeaderView.ResizeMode
        header.setStretchLastSection(False)
        header.setSectionsMovable(False)
        for index in range(len(heads)):
            fit = mode.Stretch if index in wide else mode.ResizeToContents
            header.setSectionResizeMode(index, fit)
        for index in numbers:
            self.headerItem().setTextAlignment(index, _RIGHT)

    def sizeHint(self) -> QSize:
        """It gives way before its panel has to scroll."""
        return self.minimumSizeHint()

    def show_rows(self, rows: list[tuple[str, ...]]) -> None:
        """Changes the rows in place, so that the scroll position stays."""
        if rows == self.rows:
            return
        self.rows = rows
        while self.topLevelItemCount() > len(rows):
            self.takeTopLevelItem(len(rows))
        for position, texts in enumerate(rows):
            item = self.topLevelItem(position) or self._new_item()
            for index, text in enumerate(texts):
                item.setText(index, " ".join(text.split()))
                item.setToolTip(index, tip(text))

    def fit_rows(self, count: int) -> None:
        """Makes it just tall enough for a number of rows."""
        body = count * (self.fontMetrics().height() + _ROW_PADDING)
        self.setFixedHeight(self.header().sizeHint().height() + body + 2 * self.frameWidth())

    def _new_item(self) -> QTreeWidgetItem:
        item = QTreeWidgetItem(self)
        for index in self._numbers:
            item.setTextAlignment(index, _RIGHT)
        return item
