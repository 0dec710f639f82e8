"""The vector file: one JSON document, with a row to a line so that a change makes a small diff."""

import json
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import Any

import msgspec

from core.preset.model import Preset
from workbench.formats.results import Rendered
from workbench.formats.vectors.analog import analog_plays, stick_rows, trigger_rows
from workbench.formats.vectors.answers import Row, play
from workbench.formats.vectors.chance import between_ticks, queue_run, random_play
from workbench.formats.vectors.edges import MovePlays, action_plays, direction_plays

FORMAT_VERSION = 1
TOLERANCE = 1e-5

_VERSION_KEY = "feelbench_vectors"
_RANDOM_DEEDS = 150
_QUEUE_FRAMES = 120
_ROW_LISTS = {"sticks", "triggers", "frames", "lines", "answers"}


def render(preset: Preset, path: Path, existing: bytes) -> Rendered:
    content = dump_vectors(vectors(preset))
    return Rendered({path: content}, may_replace=lambda old: _VERSION_KEY.encode() in old[:100])


def vectors(preset: Preset) -> Row:
    return {
        _VERSION_KEY: FORMAT_VERSION,
        "tolerance": TOLERANCE,
        "preset": msgspec.to_builtins(preset),
        "sticks": list(stick_rows(preset)),
        "triggers": list(trigger_rows(preset)),
        "queue": queue_run(preset, 0, _QUEUE_FRAMES),
        "plays": list(_plays(preset)),
    }


def dump_vectors(document: Row) -> bytes:
    return (_layout(document, "") + "\n").encode()


def _plays(preset: Preset) -> Iterator[Row]:
    makers = analog_plays, direction_plays, action_plays, MovePlays
    for name, script in chain.from_iterable(make(preset) for make in makers):
        if events := script.events():
            yield play(name, preset, events)
    for seed in (1, 2):
        yield play(f"random {seed}", preset, random_play(preset, seed, _RANDOM_DEEDS))
    events = between_ticks(random_play(preset, 3, _RANDOM_DEEDS), 3, preset.tick_hz)
    yield play("random, with times between ticks", preset, events)


def _layout(value: Any, indent: str, holds_rows: bool = False) -> str:
    inner = indent + " "
    if isinstance(value, dict) and value:
        brackets = "{}"
        items = [f"{_flat(k)}: {_layout(v, inner, k in _ROW_LISTS)}" for k, v in value.items()]
    elif isinstance(value, list | tuple) and value:
        brackets = "[]"
        items = [_flat(item) if holds_rows else _layout(item, inner) for item in value]
    else:
        return _flat(value)
    body = ",\n".join(inner + item for item in items)
    return f"{brackets[0]}\n{body}\n{indent}{brackets[1]}"


def _flat(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
