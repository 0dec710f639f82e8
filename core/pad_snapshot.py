"""Turns polled pad state, in SDL's raw counts, into events."""

from collections.abc import Sequence

from core.controls import PAD_AXES, PAD_BUTTONS
from core.events import Event, Kind

_MOST_POSITIVE, _MOST_NEGATIVE = 32767, 32768


def normalise_axis(raw: int) -> float:
    """Raw counts as -1..1. The two sides differ by a count, so each has its own scale."""
    return raw / (_MOST_POSITIVE if raw > 0 else _MOST_NEGATIVE)


def raw_axis(value: float) -> int:
    return round(value * (_MOST_POSITIVE if value > 0 else _MOST_NEGATIVE))


class PadDiffer:
    """Compares each snapshot of one pad with the one before. A pad starts at rest."""

    def __init__(self, pad: str) -> None:
        self._controls = [f"{pad}:{part}" for part in (*PAD_BUTTONS, *PAD_AXES)]
        self._previous: Sequence[int] = (0,) * len(self._controls)

    def changes(self, t_us: int, snapshot: Sequence[int]) -> list[Event]:
        """`snapshot` is every button, then every axis, of SDL's game controller view."""
        previous, self._previous = self._previous, snapshot
        if snapshot == previous:
            return []
        buttons = len(PAD_BUTTONS)
        return [
            Event(t_us, Kind.CONTROL, control, normalise_axis(now) if i >= buttons else float(now))
            for i, (control, was, now) in enumerate(
                zip(self._controls, previous, snapshot, strict=True)
            )
            if was != now
        ]
