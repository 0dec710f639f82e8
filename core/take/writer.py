"""Writes a take as JSON Lines."""

from collections.abc import Iterable, Iterator
from typing import Any

import msgspec

from core.events import GROUND, LOCK, Event, Firing, Kind
from core.progress import Progress, no_progress
from core.take.lines import FIRED, SIGNALS
from core.take.model import Header, Take

_ROWS_PER_CHUNK = 20_000
_SIGNAL_NAMES = {kind: name for name, kind in SIGNALS.items()}
_ENCODER = msgspec.json.Encoder()


def dump_take(take: Take, progress: Progress = no_progress) -> Iterator[bytes]:
    yield dump_header(take.header)
    for start in range(0, len(take), _ROWS_PER_CHUNK):
        progress(start / len(take))
        yield dump_events(take.events(slice(start, start + _ROWS_PER_CHUNK)))


def dump_header(header: Header) -> bytes:
    return _ENCODER.encode_lines([header])


def dump_events(events: Iterable[Event]) -> bytes:
    return _ENCODER.encode_lines([{"t_ms": _plain(e.t_us / 1000), **_fields(e)} for e in events])


def _fields(event: Event) -> dict[str, Any]:
    position = {"x": _short(event.x), "y": _short(event.y)} if event.x or event.y else {}
    match event.kind:
        case Kind.CONTROL:
            return {"control": event.name, "value": _plain(event.value), **position}
        case Kind.FACT:
            number = bool(event.value) if event.name in (GROUND, LOCK) else _plain(event.value)
            value = number if event.detail is None else event.detail
            return {"fact": event.name, "value": value, **position}
        case Kind.FIRED:
            extras = (event.detail or Firing())._asdict().items()
            given = {key: value for key, value in extras if value != Firing._field_defaults[key]}
            return {"fact": FIRED, "action": event.name, **given}
        case Kind.UNPLUG:
            return {"signal": _SIGNAL_NAMES[event.kind], "device": event.name}
        case Kind.PRESET:
            return {"signal": _SIGNAL_NAMES[event.kind], "preset": event.detail}
    return {"signal": _SIGNAL_NAMES[event.kind]}


def _plain(number: float) -> float:
    return int(number) if abs(number) < 1 << 53 and number == int(number) else number


def _short(position: float) -> float:
    """Positions are held in single precision, so further digits would be noise."""
    return _plain(float(f"{position:.7g}"))
