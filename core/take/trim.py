"""Cuts a part out of a take, as a take of its own."""

from msgspec.structs import replace

from core.events import GROUND, Event, Firing, Kind
from core.preset.model import Preset
from core.rules.bindings import Bindings
from core.take.index import TakeIndex
from core.take.model import Take
from core.ticks import US_PER_SECOND

_RUN_UP_US = 300_000


def trimmed(index: TakeIndex, preset: Preset, start_us: int, stop_us: int) -> Take:
    """Facts, sticks and directions carry over the cut; a press made before it does not.

    A cut in mid-air moves back to before the take-off, on which the next verdict depends. Times
    move by whole seconds, so that every line stays on its tick.
    """
    take = index.take
    if (ground := index.fact(GROUND).event_at(start_us)) and not ground.value:
        start_us = max(ground.t_us - _RUN_UP_US, 0)
    seconds = start_us // US_PER_SECOND
    bindings = Bindings(preset)
    carried = [
        event._replace(t_us=seconds * US_PER_SECOND)
        for event in index.state_at(start_us - 1)
        if event.kind is Kind.FACT or all(each.is_side for each in bindings.targets(event.name))
    ]
    inside = take.events(slice(take.row_after(start_us - 1), take.row_after(stop_us)))
    before = [then for since_us, then in take.recorded_presets() if since_us <= start_us]
    header = replace(take.header, about="", preset=before[-1] if before else None)
    return Take(header, (_earlier(e, seconds, header.tick_hz) for e in carried + inside))


def _earlier(event: Event, seconds: int, tick_hz: int) -> Event:
    detail = event.detail
    if isinstance(detail, Firing):
        detail = detail.moved(-seconds * tick_hz)
    return event._replace(t_us=event.t_us - seconds * US_PER_SECOND, detail=detail)
