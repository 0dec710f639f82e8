"""One pad: what it is, how it is mapped, and a test of each motor."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFormLayout, QPlainTextEdit, QSlider

from core.errors import InputError
from ui.bench import Bench
from ui.devices.pad_picture import PadPicture
from ui.panel import Panel
from ui.widgets.basics import ElidedLabel, button, column, embolden, label, row
from ui.widgets.dialogs import CANCEL, ask
from workbench.capture import mappings
from workbench.capture.messages import MOTORS, Motor, PadInfo
from workbench.news import News

_MOTOR_TITLES = dict(
    zip(MOTORS, ("Heavy (left)", "Light (right)", "Left trigger", "Right trigger"), strict=True)
)
_BATTERY_TEXTS = {"unknown": "Not reported", "wired": "Wired", "empty": "⚠ Empty", "low": "⚠ Low"}
_FORGET = "Forget"


class PadPage(Panel):
    watches = News.LIVE

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._pad = self._guid = self._line = ""
        self.name, self.picture = ElidedLabel(), PadPicture()
        embolden(self.name)
        self.facts = {title: ElidedLabel() for title in ("Plays as", "Type", "Battery", "GUID")}
        self.motors = {
            motor: button(title, partial(self._rumble, motor), "Runs this motor alone, briefly.")
            for motor, title in _MOTOR_TITLES.items()
        }
        self.strength = QSlider(Qt.Orientation.Horizontal)
        self.strength.setRange(1, 100)
        self.strength.setMinimumWidth(200)
        self.strength.setAccessibleName("Rumble strength")
        self._percent, self.rumble_title = label(), label(muted=True)
        self.strength.valueChanged.connect(self._show_strength)
        self.strength.setValue(100)
        self._percent.setMinimumWidth(self._percent.sizeHint().width())
        self.mapping = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.mapping.setAccessibleName("SDL mapping")
        self.mapping.setMinimumHeight(3 * self.fontMetrics().height())
        self.copy = button("Copy", self._copy, "As a line for a game's gamecontrollerdb.txt.")
        self.forget = button(
            "Forget my mapping…", self._forget, "Drops one that you made or loaded. SDL's own stay."
        )
        self._lay_out()

    def show_pad(self, pad: str, info: PadInfo) -> None:
        is_other = (info.guid, info.mapping) != (self._guid, self._line)
        self._pad, self._guid = pad, info.guid
        self.name.show_text(info.name)
        battery = _BATTERY_TEXTS.get(info.battery, info.battery.capitalize())
        for fact, text in zip(
            self.facts.values(), (pad, info.type, battery, info.guid), strict=True
        ):
            fact.show_text(text)
        for motor, test in self.motors.items():
            test.setEnabled(motor in info.motors)
        self.strength.setEnabled(info.can_rumble)
        self.rumble_title.setText(
            "Test a rumble motor" if info.can_rumble else "SDL finds no rumble motor in this pad"
        )
        if is_other:
            self._line = info.mapping
            self.mapping.setPlainText(info.mapping.rstrip(",").replace(",", ", "))
            self.check_mapping()
        self.refresh(News.LIVE)

    def check_mapping(self) -> None:
        """Only a mapping that the user made or loaded can be forgotten."""
        try:
            self.forget.setEnabled(mappings.is_remembered(self._guid))
        except InputError:
            self.forget.setEnabled(False)

    def refresh(self, news: News) -> None:
        self.picture.show_pad(self._pad, self.session.live.levels)

    def _lay_out(self) -> None:
        form = QFormLayout(fieldGrowthPolicy=QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for title, fact in self.facts.items():
            form.addRow(label(title, muted=True), fact)
        top = row(spacing=14)
        top.addLayout(column(self.name, form, None), 1)
        top.addWidget(self.picture)
        rumble = row(*self.motors.values(), None)
        strength = row(self._percent, self.strength, None)
        mapping_title = row(label("SDL mapping", muted=True), None, self.copy, self.forget)
        layout = column(top, self.rumble_title, rumble, strength, mapping_title)
        layout.addWidget(self.mapping, 1)
        self.setLayout(layout)

    def _show_strength(self, percent: int) -> None:
        self._percent.setText(f"Strength {percent}%")

    def _rumble(self, motor: Motor) -> None:
        self.session.capture.rumble(self._pad, motor, self.strength.value() / 100)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self._line)
        self.bench.said.emit("Mapping copied.")

    def _forget(self) -> None:
        guid, question = (
            self._guid,
            f"Forget the mapping you made or loaded for {self.name.text()}?",
        )
        if ask(self, question, _FORGET, CANCEL) != _FORGET:
            return
        with self.bench.reporting_errors():
            self.session.capture.forget_mapping(guid)
            self.bench.said.emit("Mapping forgotten.")
        self.check_mapping()
