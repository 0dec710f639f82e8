"""The base of the workspace's pages, and the controls that several of them have."""

from collections.abc import Iterable, Sequence

from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QLabel,
    QLayout,
    QScrollArea,
    QTableWidget,
    QTableWidgetItem,
)

from core.controls import STICK_AXES
from core.preset.model import Stick
from core.sticklab.maps import HEAT_MAPS
from ui.panel import Panel
from ui.sticks.backdrop import SECTORS
from ui.sticks.lab import Lab
from ui.sticks.plot import LEFT
from ui.widgets.basics import holding, label, tip
from workbench.news import News

MOTION = News.CURSOR | News.EVENTS | News.TAKES | News.DEVICES


class Page(Panel):
    """It is also refreshed, with all that it watches, when the lab's choices change."""

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab.bench)
        self.lab = lab
        lab.changed.connect(self.refresh_all)

    def refresh_all(self) -> None:
        self.hear(self.watches)


class Choice(QComboBox):
    def __init__(self, title: str, options: Iterable[tuple[str, str]]) -> None:
        """Each option is a key and its text."""
        super().__init__()
        for key, text in options:
            self.addItem(text, key)
        self.setAccessibleName(title)
        self.label: QLabel = label(title, muted=True)

    @property
    def key(self) -> str:
        return str(self.currentData())

    def choose(self, key: str) -> None:
        self.setCurrentIndex(self.findData(key))


def stick_choice(lab: Lab, title: str = "Stick") -> Choice:
    choice = Choice(title, ((name, name.title()) for name in STICK_AXES))
    choice.currentIndexChanged.connect(lambda: lab.choose_stick(choice.key))
    lab.changed.connect(lambda: choice.choose(lab.stick))
    return choice


def map_choice() -> Choice:
    options = {key: heat_map.title for key, heat_map in HEAT_MAPS.items()}
    choice = Choice("Map", {**options, SECTORS: "Direction sectors"}.items())
    choice.setToolTip(tip("\n".join(f"{m.title}: {m.about}" for m in HEAT_MAPS.values())))
    return choice


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setWidget(holding(layout))
    return area


def summary(stick: Stick) -> str:
    words = [stick.shape.replace("_", " "), f"{stick.inner:.3g} to {stick.outer:.3g}"]
    words += [f"exponent {stick.exponent:.3g}"] * (stick.exponent != 1)
    words += [f"anti {stick.anti:.3g}"] * bool(stick.anti) + ["curved"] * bool(stick.curve)
    return ", ".join(words)


class Cell(QTableWidgetItem):
    def __init__(self, text: str, help_text: str = "", colour: QColor | None = None) -> None:
        super().__init__(text)
        self.setToolTip(tip(help_text or text))
        if colour:
            self.setForeground(colour)


class Table(QTableWidget):
    """Rows to read. The last column takes the room that is left."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setTabKeyNavigation(False)
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(0)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 3)
        self.horizontalHeader().setDefaultAlignment(LEFT)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setStretchLastSection(True)

    def show_rows(self, heads: Sequence[str], rows: Sequence[Sequence[str | Cell]]) -> None:
        self.setColumnCount(len(heads))
        self.setRowCount(len(rows))
        self.setHorizontalHeaderLabels(heads)
        for row, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                self.setItem(row, column, Cell(cell) if isinstance(cell, str) else cell)
        for column in range(len(heads) - 1):
            self.resizeColumnToContents(column)
            self.setColumnWidth(column, self.columnWidth(column) + 8)
