"""A device that SDL has no mapping for: its raw state, and the way to map it."""

from ui.bench import Bench
from ui.devices.frame_panel import FramePanel
from ui.devices.mapping_guide import MappingGuide
from ui.devices.raw_view import RawView
from ui.widgets.basics import ElidedLabel, button, column, embolden, holding, label, row
from workbench.capture.guided_mapping import GuidedMapping

_WHY = (
    "SDL does not know which of this device's buttons is which, so it cannot play yet. "
    "Let go of everything and map it step by step, or load a gamecontrollerdb.txt that lists it."
)


class JoystickPage(FramePanel):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._instance: int | None = None
        self.name, self._guid = ElidedLabel(), label(muted=True)
        embolden(self.name)
        self.raw, self.guide = RawView(), MappingGuide(bench)
        self.start = button("Map it step by step", self._begin)
        self._offer = holding(column(label(_WHY, wrap=True), row(self.start, None)))
        self.guide.ended.connect(self._show_stage)
        title = label("Raw buttons, axes and hats", muted=True)
        heading = row(self.name, self._guid)
        self.setLayout(column(heading, self._offer, self.guide, title, self.raw, None, spacing=8))
        self._show_stage()

    def show_joystick(self, instance: int | None) -> None:
        if instance != self._instance:
            self._instance = instance
            self.guide.end()
        if instance is not None:
            info = self.session.capture.joysticks[instance]
            self.name.show_text(info.name)
            self._guid.setText(f"GUID {info.guid}")

    def each_frame(self) -> None:
        raw = None if self._instance is None else self.session.capture.raw.get(self._instance)
        if raw and raw != self.raw.raw:
            self.raw.show_raw(raw)
            self.guide.feed(raw)

    def _begin(self) -> None:
        capture = self.session.capture
        if self._instance is not None and self._instance in capture.raw:
            info, rest = capture.joysticks[self._instance], capture.raw[self._instance]
            self.guide.begin(GuidedMapping(info, rest))
            self._show_stage()
            self.guide.skip.setFocus()

    def _show_stage(self) -> None:
        self._offer.setVisible(not self.guide.running)
        self.guide.setVisible(self.guide.running)
