"""The on-screen pad, for people who have none."""

from collections.abc import Callable, Hashable, Mapping

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QCheckBox

from core.events import Event
from ui.bench import Bench
from ui.devices.pad_surface import PadSurface
from ui.devices.simulated_pad import SCREEN_PAD, SimulatedPad
from ui.panel import Panel
from ui.widgets.basics import ElidedLabel, column, label, row, tip
from workbench.clock import now_us

_STREAM_MS = 4
"""A report that waited for the next frame would miss its tick, and lose its own time."""


class ScreenPad(Panel):
    def __init__(self, bench: Bench, clock: Callable[[], int] = now_us) -> None:
        super().__init__(bench)
        self._clock, self._pad = clock, SimulatedPad()
        self._stream = QTimer(self, interval=_STREAM_MS, timerType=Qt.TimerType.PreciseTimer)
        self._stream.timeout.connect(self.advance)
        self.surface = PadSurface(self._hold)
        self.surface.setToolTip(
            tip("Click, drag or touch. A trigger eases off as you drag away from it.")
        )
        self.surface.hinted.connect(self._show_hint)
        self.worn = QCheckBox("Worn stick (simulated)")
        self.worn.setToolTip(
            tip(
                "The left stick rests off centre, jitters, falls short of the rim, "
                "and swings past the centre when you let go."
            )
        )
        self.worn.toggled.connect(self._wear)
        self._name, self._hint = label(SCREEN_PAD, muted=True), ElidedLabel()
        self._name.setToolTip(tip("Its name in takes and bindings."))
        layout = column(margin=4, spacing=2)
        layout.addWidget(self.surface, 1)
        layout.addLayout(row(self.worn, None, self._name))
        layout.addWidget(self._hint)
        self.setLayout(layout)
        self._show_hint("")

    def advance(self) -> None:
        self._report(self._pad.advance(self._clock()))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._wear(self.worn.isChecked())

    def hideEvent(self, event: QHideEvent) -> None:
        self._wear(False)

    def _hold(self, finger: Hashable, values: Mapping[str, float]) -> None:
        self._report(self._pad.hold(self._clock(), finger, values))

    def _wear(self, worn: bool) -> None:
        if worn := worn and self.isVisible():
            self._stream.start()
        else:
            self._stream.stop()
        self._report(self._pad.wear(self._clock(), worn))

    def _report(self, events: list[Event]) -> None:
        for event in events:
            self.session.push(event)
        self.surface.show_levels(self._pad.levels)

    def _show_hint(self, hint: str) -> None:
        self._hint.show_text(hint)
        self._hint.setVisible(bool(hint))
