"""Working the on-screen pad by keyboard: Tab picks a stick, the d-pad or the buttons."""

from PySide6.QtCore import Qt

from core.controls import TRIGGERS
from ui.devices.pad_layout import BUTTONS, DPAD, STICKS, Button, DPad, Part, Stick

_Key = Qt.Key
_ARROWS: dict[int, tuple[int, int]] = {
    _Key.Key_Left: (-1, 0),
    _Key.Key_Right: (1, 0),
    _Key.Key_Up: (0, -1),
    _Key.Key_Down: (0, 1),
}
_PRESS_KEYS = {_Key.Key_Return, _Key.Key_Enter}
_GENTLE = 0.5


class PadKeys:
    def __init__(self) -> None:
        self._stops: list[Part] = [STICKS[0], DPAD, STICKS[1], BUTTONS[0]]
        self._stop = 0
        self._down: set[int] = set()

    @property
    def part(self) -> Part:
        return self._stops[self._stop]

    @property
    def hint(self) -> str:
        match self.part:
            case Stick():
                return "Arrows push; with Shift, halfway"
            case DPad():
                return "Arrows press the d-pad"
            case _:
                return "Arrows choose a button; Enter presses"

    @property
    def held(self) -> dict[str, float]:
        part, force = self.part, _GENTLE if _Key.Key_Shift in self._down else 1.0
        if isinstance(part, Button):
            level = force if part.control in TRIGGERS else 1.0
            return {part.control: level} if self._down & _PRESS_KEYS else {}
        arrows = [way for key, way in _ARROWS.items() if key in self._down]
        if not arrows:
            return {}
        pushed = part.pushed(sum(x for x, _ in arrows), sum(y for _, y in arrows))
        return {a: v * force for a, v in pushed.items()} if isinstance(part, Stick) else pushed

    def enter(self, backwards: bool) -> None:
        self._stop = len(self._stops) - 1 if backwards else 0

    def step(self, forwards: bool) -> bool:
        """False when there is no further stop that way."""
        stop = self._stop + (1 if forwards else -1)
        if inside := 0 <= stop < len(self._stops):
            self._stop = stop
        return inside

    def let_go(self) -> None:
        self._down.clear()

    def set_key(self, key: int, down: bool) -> None:
        if not down:
            self._down.discard(key)
        elif key in _ARROWS and isinstance(self.part, Button):
            chosen = BUTTONS.index(self.part) + sum(_ARROWS[key])
            self._stops[self._stop] = BUTTONS[chosen % len(BUTTONS)]
        else:
            self._down.add(key)

    @staticmethod
    def uses(key: int) -> bool:
        return key in _ARROWS or key in _PRESS_KEYS or key == _Key.Key_Shift
