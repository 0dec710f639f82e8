"""The numbered buttons, axes and hats of a joystick that has no mapping."""

from collections.abc import Iterator

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ui.devices.picture import draw_key
from ui.theme import theme
from workbench.capture.messages import RawState

_HAT_WAYS = {1: "up", 4: "down", 8: "left", 2: "right"}
_GAP = 4

_Cell = tuple[str, float | None, bool]
"""Its text, an axis's position, and whether it is down."""


class RawView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.raw = RawState((), (), ())
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.setAccessibleName("Raw buttons, axes and hats")

    def show_raw(self, raw: RawState) -> None:
        if raw != self.raw:
            before, self.raw = self._counts(), raw
            if self._counts() != before:
                self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(240, self._line_height)

    def heightForWidth(self, width: int) -> int:
        return round(max((box.bottom() for box, _ in self._placed(width)), default=0)) + _GAP

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for box, (text, position, down) in self._placed(self.width()):
                draw_key(painter, box, text, down)
                if position is not None:
                    bar = QRectF(box.center().x(), box.bottom() - 4, position * box.width() / 2, 3)
                    painter.fillRect(bar.normalized(), theme().accent)

    def groups(self) -> list[tuple[str, list[_Cell]]]:
        """Each kind of control starts a line, and comes with its widest text."""
        raw = self.raw
        return [
            ("b000", [(f"b{n}", None, bool(down)) for n, down in enumerate(raw.buttons)]),
            (
                "axis a00 +0.00",
                [(f"axis a{n} {v:+z.2f}", v, False) for n, v in enumerate(raw.axes)],
            ),
            (
                "hat h0 down-right",
                [(f"hat h{n} {_hat_text(hat)}", None, bool(hat)) for n, hat in enumerate(raw.hats)],
            ),
        ]

    @property
    def _line_height(self) -> int:
        return self.fontMetrics().height() + 10

    def _counts(self) -> tuple[int, int, int]:
        return len(self.raw.buttons), len(self.raw.axes), len(self.raw.hats)

    def _placed(self, room: int) -> Iterator[tuple[QRectF, _Cell]]:
        top, height = 0.5, self._line_height
        for widest, cells in self.groups():
            width = self.fontMetrics().horizontalAdvance(widest) + 2 * _GAP
            across = max(room // width, 1)
            for place, cell in enumerate(cells):
                line, column = divmod(place, across)
                box = QRectF(column * width + 0.5, top + line * height, width - _GAP, height - _GAP)
                yield box, cell
            top += -(-len(cells) // across) * height + _GAP


def _hat_text(hat: int) -> str:
    return "-".join(way for bit, way in _HAT_WAYS.items() if hat & bit) or "centre"
