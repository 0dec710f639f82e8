"""A keyboard with the keys that are held, labelled by their positions on a US layout."""

from collections.abc import Iterator

from PySide6.QtCore import QLineF, QRectF, QSize
from PySide6.QtGui import QPainter, QPen

from core.controls import KEYS
from ui.devices.picture import Picture, draw_key
from ui.theme import theme

_ROWS = (
    "Backquote 1 2 3 4 5 6 7 8 9 0 Minus Equal Backspace*2 Escape*1.25",
    "Tab*1.5 Q W E R T Y U I O P BracketLeft BracketRight Backslash*1.5 Delete*1.25",
    "CapsLock*1.75 A S D F G H J K L Semicolon Quote Enter*2.25",
    "ShiftLeft*2.25 Z X C V B N M Comma Period Slash ShiftRight*2 ArrowUp",
    "ControlLeft*1.5 MetaLeft*1.75 AltLeft*1.25 Space*6 AltRight*1.25 ControlRight*1.5 "
    "ArrowLeft ArrowDown ArrowRight",
)
"""A lone letter or digit is that key, and a star gives a width in keys."""
_LEGENDS = {
    "Backquote": "`",
    "Minus": "-",
    "Equal": "=",
    "BracketLeft": "[",
    "BracketRight": "]",
    "Backslash": "\\",
    "Semicolon": ";",
    "Quote": "'",
    "Comma": ",",
    "Period": ".",
    "Slash": "/",
    "Backspace": "Back",
    "Escape": "Esc",
    "Delete": "Del",
    "CapsLock": "Caps",
    "ControlLeft": "Ctrl",
    "ControlRight": "Ctrl",
    "ArrowUp": "↑",
    "ArrowDown": "↓",
    "ArrowLeft": "←",
    "ArrowRight": "→",
}
_KEY_PX = 22


def _lay_out() -> Iterator[tuple[str, str, QRectF]]:
    for row, words in enumerate(_ROWS):
        left = 0.0
        for word in words.split():
            name, _, keys_wide = word.partition("*")
            width = float(keys_wide or 1) * _KEY_PX
            key = next(each for each in (name, f"Key{name}", f"Digit{name}") if each in KEYS)
            legend = _LEGENDS.get(name, name.removesuffix("Left").removesuffix("Right"))
            yield key, legend, QRectF(left + 1, row * _KEY_PX + 1, width - 2, _KEY_PX - 2)
            left += width


_DRAWN_KEYS = tuple(_lay_out())


class KeyboardPicture(Picture):
    drawn_size = QSize(round(max(box.right() for *_, box in _DRAWN_KEYS)) + 1, len(_ROWS) * _KEY_PX)

    def __init__(self) -> None:
        super().__init__()
        self._bound: set[str] = set()

    def underline(self, bound: set[str]) -> None:
        if bound != self._bound:
            self._bound = bound
            self.update()

    def draw(self, painter: QPainter) -> None:
        for key, legend, box in _DRAWN_KEYS:
            draw_key(painter, box, legend, key in self.levels)
            if key in self._bound:
                painter.setPen(QPen(theme().accent, 2))
                y = box.bottom() - 1
                painter.drawLine(QLineF(box.left() + 4, y, box.right() - 4, y))
