"""The base of the workspace's pages, and the controls that several of them have."""

from collections.abc import Iterable

from PySide6.QtWidgets import (
    QComboBox,
    QLabel,
)

from core.controls import STICK_AXES
from core.preset.model import Stick
from core.sticklab.maps import HEAT_MAPS
from ui.panel import Panel
from ui.sticks.backdrop import SECTORS
from ui.sticks.lab import Lab
from ui.widgets.basics import label, tip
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


def summary(stick: Stick) -> str:
    words = [stick.shape.replace("_", " "), f"{stick.inner:.3g} to {stick.outer:.3g}"]
    words += [f"exponent {stick.exponent:.3g}"] * (stick.exponent != 1)
    words += [f"anti {stick.anti:.3g}"] * bool(stick.anti) + ["curved"] * bool(stick.curve)
    return ", ".join(words)
