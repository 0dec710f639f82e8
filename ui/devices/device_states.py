"""Every device drawn as it is at the cursor, which in live play is now."""

from PySide6.QtWidgets import QGridLayout, QWidget

from core.controls import PAD_BUTTONS, device_of
from core.rules.bindings import Bindings
from core.take.series import pads_in
from ui.bench import Bench
from ui.devices.keyboard_picture import KeyboardPicture
from ui.devices.pad_layout import BUTTONS, DPAD
from ui.devices.pad_picture import PadPicture
from ui.devices.pointer_area import PointerArea
from ui.devices.simulated_pad import SCREEN_PAD
from ui.panel import Panel
from ui.widgets.basics import ElidedLabel, column, label, row
from workbench.news import News

_PADS_ACROSS = 2
_NO_PAD = ""
_UNDRAWN = set(PAD_BUTTONS) - {button.control for button in (*BUTTONS, *DPAD.arms)}


class Card(QWidget):
    def __init__(self, title: str, picture: QWidget) -> None:
        super().__init__()
        self.remark = ElidedLabel()
        layout = column(row(label(title, bold=True), self.remark), spacing=2)
        layout.addWidget(picture, 1)
        self.setLayout(layout)
        picture.setAccessibleName(title)


class DeviceStates(Panel):
    watches = News.CURSOR | News.EVENTS | News.TAKES | News.DEVICES | News.PRESET

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.pads: dict[str, tuple[Card, PadPicture]] = {}
        self.keyboard, self.pointer = KeyboardPicture(), PointerArea(bench)
        self.keyboard_card = Card("Keyboard", self.keyboard)
        self._pad_grid = QGridLayout()
        desk = row(spacing=10)
        desk.addWidget(self.keyboard_card, 3)
        desk.addWidget(Card("Mouse, touch", self.pointer), 1)
        layout = column(spacing=8)
        layout.addLayout(self._pad_grid, 4)
        layout.addLayout(desk, 3)
        self.setLayout(layout)

    def refresh(self, news: News) -> None:
        levels = self.session.levels()
        if news & News.PRESET:
            self.keyboard.underline(set(Bindings(self.session.preset).bound))
        keys = {name: level for name, level in levels.items() if device_of(name) == "Keyboard"}
        self.keyboard.show_levels(keys)
        remark = f"Held: {', '.join(keys)}" if keys else "Bound keys are underlined"
        self.keyboard_card.remark.show_text(remark)
        products = self._products()
        if list(products) != list(self.pads):
            self._lay_out(list(products))
        for pad, (card, picture) in self.pads.items():
            picture.show_pad(pad, levels if pad else {})
            undrawn = [part for part in picture.levels if part in _UNDRAWN]
            card.remark.show_text(f"Held: {', '.join(undrawn)}" if undrawn else products[pad])

    def _products(self) -> dict[str, str]:
        """The pads to draw, each with what it is. Live, only those that can still move."""
        session, recorded = self.session, pads_in(self.session.shown.take)
        if not session.at_live_edge:
            return dict.fromkeys(recorded, "As recorded") or {_NO_PAD: "in this take"}
        products = {pad: info.name for pad, info in sorted(session.capture.pads.items())}
        if SCREEN_PAD in recorded:
            products[SCREEN_PAD] = "On-screen pad (simulated)"
        return products or {_NO_PAD: self._why_no_pad()}

    def _why_no_pad(self) -> str:
        if self.session.capture.joysticks:
            return "A joystick is waiting under Pads and mapping"
        if self.session.capture.problem:
            return "See Capture health"
        return "Plug one in, or choose Pad above for one on screen"

    def _lay_out(self, pads: list[str]) -> None:
        for card, _ in self.pads.values():
            self._pad_grid.removeWidget(card)
            card.hide()
            card.deleteLater()
        self.pads = {}
        for place, pad in enumerate(pads):
            picture = PadPicture()
            picture.setEnabled(pad != _NO_PAD)
            card = Card(pad or "No pad", picture)
            self._pad_grid.addWidget(card, *divmod(place, _PADS_ACROSS))
            self.pads[pad] = card, picture
