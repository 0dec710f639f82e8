"""The devices that are plugged in, with a page for the chosen one."""

from pathlib import Path

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidget

from core.statistics import counted
from ui.bench import Bench
from ui.devices.joystick_page import JoystickPage
from ui.devices.pad_page import PadPage
from ui.panel import Panel
from ui.widgets.basics import button, column, hint_label, label, row
from ui.widgets.dialogs import pick_file, tell
from ui.widgets.scrolling import Scrolling
from workbench.news import News

_NOTHING = (
    "No pad is plugged in.\n\nPlug one in at any time to see its type, battery and mapping, and to "
    "test its rumble. An arcade stick or joystick that SDL does not know can be mapped here."
)
_LIST_WIDTH = 220


class PadsPanel(Panel):
    watches = News.DEVICES

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._listed: list[str | int] = []
        """A pad's name, or a joystick's instance id."""
        self.devices = QListWidget()
        self.devices.setAccessibleName("Devices")
        self.devices.setSpacing(3)
        self.devices.setFixedWidth(_LIST_WIDTH)
        self.devices.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.devices.currentRowChanged.connect(self._show_chosen)
        self.load = button(
            "Load gamecontrollerdb.txt…",
            self._pick_database,
            "Use a file of SDL mappings, now and at every start.",
        )
        self.pad, self.joystick = PadPage(bench), JoystickPage(bench)
        self.nothing = hint_label()
        side = column(label("Plugged in", muted=True), self.devices, self.load)
        pages = Scrolling(column(self.nothing, self.pad, self.joystick))
        layout = row(side, pages, margin=6, spacing=14)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def refresh(self, news: News) -> None:
        capture, chosen = self.session.capture, self._chosen()
        titles: dict[str | int, str] = {
            pad: f"{info.name}\n{pad}" for pad, info in sorted(capture.pads.items())
        }
        for instance, joystick in capture.joysticks.items():
            titles[instance] = f"{joystick.name}\n⚠ Needs a mapping"
        if chosen not in titles:
            if self.joystick.guide.running:
                self.bench.said.emit("The device went away before its mapping was saved.")
            # A joystick that has just been mapped comes back as a new pad.
            chosen = next((key for key in titles if key not in self._listed), None)
        self._listed = list(titles)
        self.nothing.setText(capture.problem or _NOTHING)
        with QSignalBlocker(self.devices):
            self.devices.clear()
            self.devices.addItems(list(titles.values()))
            self.devices.setCurrentRow(0 if chosen is None else self._listed.index(chosen))
        self._show_chosen()

    def load_database(self, path: Path) -> None:
        with self.bench.reporting_errors():
            good, bad = self.session.capture.load_mappings(path)
            self.pad.check_mapping()
            loaded = f"Loaded {counted(len(good), 'mapping')} from {path.name}"
            if bad:
                tell(
                    self, f"{loaded}, and passed over {len(bad)}, such as {bad[0]}", "\n".join(bad)
                )
            else:
                self.bench.said.emit(f"{loaded}.")

    def _pick_database(self) -> None:
        filters = ["SDL mappings (*.txt)"]
        if path := pick_file(self, self.bench.settings, "Load pad mappings", filters):
            self.load_database(path)

    def _chosen(self) -> str | int | None:
        place = self.devices.currentRow()
        return self._listed[place] if place >= 0 else None

    def _show_chosen(self) -> None:
        chosen, capture = self._chosen(), self.session.capture
        if isinstance(chosen, str) and chosen in capture.pads:
            self.pad.show_pad(chosen, capture.pads[chosen])
        instance = chosen if isinstance(chosen, int) and chosen in capture.joysticks else None
        self.joystick.show_joystick(instance)
        self.nothing.setVisible(chosen is None)
        self.pad.setVisible(isinstance(chosen, str))
        self.joystick.setVisible(instance is not None)
