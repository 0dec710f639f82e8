"""Picks out the few events of a take that can change an action, a direction or a fact."""

from operator import attrgetter
from typing import Any

import numpy as np

from core.control_state import ControlState
from core.controls import STICK_AXES, STICK_OF_AXIS, TRIGGERS, split_pad
from core.events import JUDGED_FACTS, Event, Kind
from core.numeric import Ints
from core.preset.model import Preset
from core.rules.bindings import Bindings
from core.rules.zones import stick_zones, trigger_zone
from core.take.model import Channel, Take
from core.take.series import control_rows, stick_series

_SIGNALS = (Kind.FOCUS_LOST, Kind.UNPLUG, Kind.QUIT)
_FEW_ROWS = 64
"""Fewer than this, as in a frame of live play, are quicker to read than to thin."""


def telling_events(
    take: Take, preset: Preset, start: int, stop: int, before: ControlState
) -> list[Event]:
    """Events that map to the same moments as all the rows from `start` to `stop` would."""
    if stop - start < _FEW_ROWS:
        return take.events(slice(start, stop))
    bindings, values = Bindings(preset), take.columns.value
    whole: list[Channel] = []
    thinned: list[Ints] = []
    sticks = set()
    for channel in list(take.channels):
        pad, part = split_pad(channel.name)
        if channel.kind is Kind.FACT and channel.name in JUDGED_FACTS:
            rows = take.rows_of([channel], start, stop)
            thinned.append(rows[_changes(values[rows])])
        elif channel.kind is not Kind.CONTROL:
            whole += [channel] * (channel.kind in _SIGNALS)
        elif STICK_OF_AXIS.get(part) in bindings.sticks:
            sticks.add((pad, STICK_OF_AXIS[part]))
        elif bindings.targets(channel.name) and part in TRIGGERS:
            rows = control_rows(take, channel.name, start, stop)
            thinned.append(rows[_changes(trigger_zone(preset.triggers, values[rows]))])
        elif bindings.targets(channel.name):
            whole.append(channel)
    rows = np.sort(np.concatenate([take.rows_of(whole, start, stop), *thinned]))
    events = take.events(rows[_changes(rows, keep_last=False)])
    for pad, stick in sticks:
        x_name, y_name = (f"{pad}:{axis}" for axis in STICK_AXES[stick])
        position = before.level(x_name), before.level(y_name)
        series = stick_series(take, pad, stick, start, stop, position)
        kept = _changes(*stick_zones(preset.stick(stick), preset.directions, series.x, series.y))
        for t_us, x, y in zip(*(column[kept].tolist() for column in series), strict=True):
            events += Event(t_us, Kind.CONTROL, x_name, x), Event(t_us, Kind.CONTROL, y_name, y)
    events.sort(key=attrgetter("t_us"))
    return events


def _changes(*columns: Any, keep_last: bool = True) -> Ints:
    """The positions where any column differs from the one before. The last keeps levels exact."""
    changed = np.zeros(len(columns[0]), bool)
    changed[:1] = True
    for column in columns:
        changed[1:] |= column[1:] != column[:-1]
    changed[-1:] |= keep_last
    return np.flatnonzero(changed)
