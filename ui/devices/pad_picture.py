"""A pad with its buttons, triggers and sticks where they are now."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPen

from core.controls import STICK_AXES, TRIGGERS, split_pad
from ui.devices import pad_layout
from ui.devices.pad_layout import BODY, BUTTONS, DPAD, KNOB_RADIUS, STICKS, Button, Stick, around
from ui.devices.picture import Picture, draw_box, draw_key, draw_text
from ui.theme import theme


class PadPicture(Picture):
    """Its `levels` are named without their pad, as 'LeftX'."""

    drawn_size = pad_layout.SIZE

    def show_pad(self, pad: str, levels: Mapping[str, float]) -> None:
        named = ((*split_pad(control), level) for control, level in levels.items())
        self.show_levels({part: level for owner, part, level in named if owner == pad})

    def draw(self, painter: QPainter) -> None:
        draw_box(painter, BODY, 18, theme().canvas, theme().grid)
        for button in (*BUTTONS, *DPAD.arms):
            level = self.levels.get(button.control, 0.0)
            if button.control in TRIGGERS:
                _draw_trigger(painter, button, level)
            else:
                radius = button.box.width() / 2 if button.control.startswith("Button") else 3
                draw_key(painter, button.box, button.text, bool(level), radius)
        for stick in STICKS:
            x, y = (self.levels.get(axis, 0.0) for axis in STICK_AXES[stick.name])
            _draw_stick(painter, stick, x, y)


def draw_ring(painter: QPainter, box: QRectF) -> None:
    """Points out one part."""
    painter.setPen(QPen(theme().warning, 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box.adjusted(-1, -1, 1, 1), 5, 5)


def _draw_trigger(painter: QPainter, trigger: Button, level: float) -> None:
    box = trigger.box
    draw_key(painter, box, f"{trigger.text} {level:.2f}", False)
    if level:
        # The pulled share is the same key drawn down, so its text stays legible on both sides.
        painter.save()
        painter.setClipRect(QRectF(box.left(), box.top(), box.width() * level, box.height()))
        draw_key(painter, box, f"{trigger.text} {level:.2f}", True)
        painter.restore()


def _draw_stick(painter: QPainter, stick: Stick, x: float, y: float) -> None:
    colours, centre = theme(), stick.box.center()
    draw_box(painter, stick.box, stick.box.width() / 2, colours.window, colours.grid)
    for reach in (QPointF(stick.travel, 0), QPointF(0, stick.travel)):
        painter.drawLine(centre - reach, centre + reach)
    knob = centre + QPointF(x, y) * stick.travel
    fill = colours.accent if x or y else colours.muted
    painter.setPen(QPen(fill, 2, c=Qt.PenCapStyle.RoundCap))
    painter.drawLine(centre, knob)
    draw_box(painter, around(knob.x(), knob.y(), KNOB_RADIUS), KNOB_RADIUS, fill, colours.canvas)
    draw_text(painter, stick.readout, f"x {x:+z.2f}\ny {y:+z.2f}", colours.muted)
