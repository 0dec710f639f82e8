"""Where each part of a drawn pad lies, and what holding it at some point does."""

import math
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize

from core.controls import STICK_AXES, TRIGGERS

SIZE = QSize(280, 140)
BODY = QRectF(1, 23, 278, 116)
KNOB_RADIUS = 8

_TRIGGER_TRAVEL = 40
_DPAD_REST = 0.25
_DIAGONAL = math.sin(math.radians(22.5))


def around(x: float, y: float, radius: float) -> QRectF:
    return QRectF(x - radius, y - radius, 2 * radius, 2 * radius)


class Button(NamedTuple):
    """A trigger is one too: a press pulls it fully, and dragging away eases it off."""

    control: str
    text: str
    box: QRectF

    def held(self, start: QPointF, at: QPointF) -> dict[str, float]:
        eased = QLineF(start, at).length() / _TRIGGER_TRAVEL if self.control in TRIGGERS else 0
        return {self.control: max(1.0 - eased, 0.0)}


class Stick(NamedTuple):
    name: str
    box: QRectF
    readout: QRectF

    @property
    def travel(self) -> float:
        return self.box.width() / 2 - KNOB_RADIUS / 2

    def held(self, start: QPointF, at: QPointF) -> dict[str, float]:
        offset = (at - self.box.center()) / self.travel
        return self.pushed(offset.x(), offset.y())

    def pushed(self, x: float, y: float) -> dict[str, float]:
        gate = max(math.hypot(x, y), 1.0)
        return dict(zip(STICK_AXES[self.name], (x / gate, y / gate), strict=True))


class DPad(NamedTuple):
    """One part, so that a finger can roll through the diagonals."""

    box: QRectF

    @property
    def arms(self) -> list[Button]:
        centre, side = self.box.center(), self.box.width() / 3
        return [
            Button(name, text, around(centre.x() + x * side, centre.y() + y * side, side / 2))
            for name, (text, x, y) in _ARMS.items()
        ]

    def held(self, start: QPointF, at: QPointF) -> dict[str, float]:
        offset = (at - self.box.center()) / (self.box.width() / 2)
        return self.pushed(offset.x(), offset.y())

    def pushed(self, x: float, y: float) -> dict[str, float]:
        length = math.hypot(x, y)
        return {
            name: 1.0
            for name, (_, along_x, along_y) in _ARMS.items()
            if length > _DPAD_REST and x * along_x + y * along_y > _DIAGONAL * length
        }


Part = Button | Stick | DPad

_ARMS = {
    "DPadUp": ("↑", 0, -1),
    "DPadDown": ("↓", 0, 1),
    "DPadLeft": ("←", -1, 0),
    "DPadRight": ("→", 1, 0),
}
DPAD = DPad(around(110, 104, 29))
STICKS = (
    Stick("left", around(44, 65, 34), QRectF(14, 103, 60, 30)),
    Stick("right", around(178, 100, 34), QRectF(148, 32, 56, 30)),
)
BUTTONS = (
    Button("ButtonA", "A", around(240, 86, 11.5)),
    Button("ButtonB", "B", around(261, 65, 11.5)),
    Button("ButtonX", "X", around(219, 65, 11.5)),
    Button("ButtonY", "Y", around(240, 44, 11.5)),
    Button("TriggerL", "LT", QRectF(1, 1, 56, 19)),
    Button("ShoulderL", "LB", QRectF(60, 1, 32, 19)),
    Button("Select", "Select", QRectF(97, 1, 42, 19)),
    Button("Start", "Start", QRectF(142, 1, 41, 19)),
    Button("ShoulderR", "RB", QRectF(188, 1, 32, 19)),
    Button("TriggerR", "RT", QRectF(223, 1, 56, 19)),
    Button("Guide", "Guide", QRectF(90, 29, 44, 17)),
    Button("StickL", "L3", QRectF(84, 51, 26, 17)),
    Button("StickR", "R3", QRectF(220, 113, 26, 17)),
)


def part_at(point: QPointF) -> Part | None:
    parts: tuple[Part, ...] = (*BUTTONS, *STICKS, DPAD)
    return next((part for part in parts if part.box.contains(point)), None)


def box_of(control: str) -> QRectF:
    """Where a button, trigger or stick axis is drawn."""
    boxes = {button.control: button.box for button in (*BUTTONS, *DPAD.arms)}
    return (boxes | {axis: s.box for s in STICKS for axis in STICK_AXES[s.name]})[control]
