"""Walks through a pad's controls, pointing at each, to map a joystick."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.bench import Bench
from ui.devices.pad_layout import box_of
from ui.devices.pad_picture import PadPicture, draw_ring
from ui.widgets.basics import button, column, label, row
from workbench.capture.guided_mapping import PROMPTS, GuidedMapping
from workbench.capture.messages import RawState


class _Asking(PadPicture):
    """Shows a control as it would be if the user did as asked."""

    def ask_for(self, control: str) -> None:
        level = -1.0 if control.endswith("-") else 1.0
        self.show_levels({control.rstrip("+-"): level} if control else {})

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        for control in self.levels:
            draw_ring(painter, box_of(control))


class MappingGuide(QWidget):
    ended = Signal()

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self._mapping: GuidedMapping | None = None
        self._picture = _Asking()
        self.progress, self.prompt = label(muted=True), label(bold=True, wrap=True)
        self.note = label(wrap=True)
        self.back = button("Back", self._go_back, "Ask for the last control again.")
        self.skip = button("Skip", self._skip, "The device has no such control.")
        self.save = button("Save mapping", self._save, "Leaves out the controls not yet asked for.")
        self.cancel = button("Cancel", self.end)
        buttons = row(self.back, self.skip, self.save, self.cancel, None)
        layout = row(self._picture, spacing=14)
        layout.addLayout(column(self.progress, self.prompt, self.note, None, buttons), 1)
        self.setLayout(layout)

    @property
    def running(self) -> bool:
        return self._mapping is not None

    def begin(self, mapping: GuidedMapping) -> None:
        self._mapping = mapping
        self._show(mapping)

    def end(self) -> None:
        self._mapping = None
        self.ended.emit()

    def feed(self, raw: RawState) -> None:
        if self._mapping:
            self._mapping.feed(raw)
            self._show(self._mapping)

    def _go_back(self) -> None:
        if self._mapping:
            self._mapping.back()
            self._show(self._mapping)

    def _skip(self) -> None:
        if self._mapping:
            self._mapping.skip()
            self._show(self._mapping)

    def _save(self) -> None:
        with self._bench.reporting_errors():
            if self._mapping:
                self._bench.session.capture.apply_mapping(self._mapping.mapping())
                self._bench.said.emit("Mapping saved. The device is now a pad, at every start.")
                self.end()

    def _show(self, mapping: GuidedMapping) -> None:
        sources = mapping.sources
        step = "Done" if mapping.done else f"Step {mapping.step + 1} of {len(PROMPTS)}"
        self.progress.setText(f"{step}, {len(sources)} mapped")
        self.prompt.setText(mapping.prompt or "That is every control. Save to use them.")
        last = [f"{control} is {source}." for control, source in sources.items()][-1:]
        self.note.setText(mapping.note or "".join(last) or "Skip what the device lacks.")
        self._picture.ask_for(mapping.control)
        self.back.setEnabled(mapping.step > 0)
        self.save.setEnabled(bool(sources))
        if mapping.done and self.skip.hasFocus():
            self.save.setFocus()  # Otherwise Qt may pass it to Cancel.
        self.skip.setEnabled(not mapping.done)
