"""Finds each control's and fact's values in a long take without reading the rest."""

import numpy as np

from core.events import INITIAL_FACTS, Event, Kind, releases
from core.take.model import Channel, Take
from core.take.track import Track


class TakeIndex:
    """Keeps up with its take as that grows."""

    def __init__(self, take: Take) -> None:
        self.take = take
        self._tracks: dict[Channel, Track] = {}
        self._revision, self._rows_read = take.revision, 0

    @property
    def tracks(self) -> dict[Channel, Track]:
        """A track for each control and fact. A signal that releases a control is a zero in it."""
        self.catch_up()
        return self._tracks

    def catch_up(self) -> None:
        take = self.take
        if take.revision != self._revision:
            self._tracks, self._revision, self._rows_read = {}, take.revision, 0
        if self._rows_read < len(take):
            self._read(self._rows_read, len(take))

    def track(self, channel: Channel) -> Track:
        """An empty one if the take has no such channel."""
        return self.tracks.get(channel) or self._new_track(channel)

    def fact(self, name: str) -> Track:
        return self.track(Channel(Kind.FACT, name))

    def state_at(self, t_us: int) -> list[Event]:
        """For every control that is not at rest, and every fact, the event that left it so."""
        latest = ((channel, track.event_at(t_us)) for channel, track in self.tracks.items())
        events = [e for channel, e in latest if e and (e.value or channel.kind is Kind.FACT)]
        return sorted(events, key=lambda event: event.t_us)

    def levels_at(self, t_us: int) -> dict[str, float]:
        return {e.name: e.value for e in self.state_at(t_us) if e.kind is Kind.CONTROL}

    def _new_track(self, channel: Channel) -> Track:
        return Track(self.take, INITIAL_FACTS.get(channel.name, 0.0))

    def _read(self, start: int, stop: int) -> None:
        take, self._rows_read = self.take, stop
        ids = take.columns.channel[start:stop]
        by_channel = np.argsort(ids, kind="stable") + start
        counts = np.bincount(ids)
        groups = zip(take.channels, np.split(by_channel, np.cumsum(counts)), strict=False)
        fresh = {channel: rows for channel, rows in groups if len(rows)}
        for channel in fresh:
            if channel.kind in (Kind.CONTROL, Kind.FACT) and channel not in self._tracks:
                self._tracks[channel] = self._new_track(channel)
        signals = [channel for channel in fresh if channel not in self._tracks]
        for channel, track in self._tracks.items():
            parts = [fresh[channel]] if channel in fresh else []
            if channel.kind is Kind.CONTROL:
                parts += [fresh[s] for s in signals if releases(Event(0, *s), channel.name)]
            if parts:
                track.extend(np.sort(np.concatenate(parts), kind="stable"))
