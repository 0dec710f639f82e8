"""The events of a pad that has no hardware, from what fingers hold on it."""

from collections.abc import Hashable, Mapping

from core.controls import SIMULATED_PADS, STICK_AXES
from core.events import Event, Kind
from core.sticklab.wear import WORN_PAD, WornStick

SCREEN_PAD = SIMULATED_PADS[0]
_X, _Y = STICK_AXES["left"]
_DIGITS = 4


class SimulatedPad:
    """Each method takes the time, and returns the events up to it."""

    def __init__(self) -> None:
        self.levels: dict[str, float] = {}
        """The parts that are not at rest, as last reported."""
        self._grips: dict[Hashable, Mapping[str, float]] = {}
        self._worn: WornStick | None = None

    def hold(self, t_us: int, finger: Hashable, values: Mapping[str, float]) -> list[Event]:
        """Replaces what one finger holds. Of two on one part, the later to arrive counts."""
        self._grips[finger] = values
        if not values:
            del self._grips[finger]
        return self.advance(t_us)

    def wear(self, t_us: int, worn: bool) -> list[Event]:
        """Swaps the left stick for a worn one, which needs `advance` as time passes."""
        self._worn = WornStick(WORN_PAD.left, WORN_PAD.report_hz) if worn else None
        return self.advance(t_us)

    def advance(self, t_us: int) -> list[Event]:
        wanted = {part: value for grip in self._grips.values() for part, value in grip.items()}
        events = []
        if self._worn:
            thumb = (wanted[_X], wanted[_Y]) if _X in wanted else None
            for sample in self._worn.advance(t_us, thumb):
                events += self._move(sample.t_us, {_X: sample.x, _Y: sample.y})
            wanted |= {axis: self.levels.get(axis, 0.0) for axis in (_X, _Y)}
        return events + self._move(t_us, dict.fromkeys(self.levels, 0.0) | wanted)

    def _move(self, t_us: int, values: Mapping[str, float]) -> list[Event]:
        rounded = {part: round(value, _DIGITS) + 0.0 for part, value in values.items()}
        moved = {part: v for part, v in rounded.items() if v != self.levels.get(part, 0.0)}
        self.levels = {part: value for part, value in (self.levels | moved).items() if value}
        return [
            Event(t_us, Kind.CONTROL, f"{SCREEN_PAD}:{part}", value)
            for part, value in moved.items()
        ]
