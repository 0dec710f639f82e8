"""Live play: device events go through the engine and the playground into a take."""

from collections import defaultdict

from core.engine import Engine, TickResult
from core.events import Event, Kind
from core.playground.body import Body, Physics
from core.playground.game import Game
from core.preset.model import Preset
from core.take.model import FORMAT_VERSION, Header, Take
from core.tick_queue import TickQueue
from core.ticks import US_PER_SECOND, tick_at, tick_time, ticks_in
from workbench.recorder import Recorder

_LONGEST_CATCH_UP_MS = 100
"""After a longer stall the playground picks up where it was, rather than fast-forwarding."""
_SETTLE_MS = 500
"""A dragged slider is recorded once it rests, or as soon as anything is played under it."""


class LivePlay:
    """One take at one tick rate. `origin_us` is the clock's reading at the take's time 0."""

    def __init__(self, preset: Preset, physics: Physics, origin_us: int) -> None:
        header = Header(
            FORMAT_VERSION, preset.tick_hz, source="playground", logs_fired=True, preset=preset
        )
        self.take = Take(header)
        self.origin_us = origin_us
        self.game = Game(Engine(preset), Body(), physics)
        self.queue = TickQueue()
        self.recorder = Recorder(self.take)
        self.tick = -1
        """The last tick that has run."""
        self.judged_through = -1
        """The last tick that can bear on a verdict. It stands still while nothing is played."""
        self.moving = True
        self._tick_hz = preset.tick_hz
        self._recorded_preset = preset
        self._retuned_at = 0

    @property
    def now_us(self) -> int:
        return max(tick_time(self.tick, self._tick_hz), 0)

    @property
    def has_input(self) -> bool:
        return bool(self.take.names(Kind.CONTROL))

    @property
    def levels(self) -> dict[str, float]:
        return self.game.engine.mapper.controls.levels

    def push(self, event: Event) -> None:
        """An event that comes after its tick has run counts from the next, as in any game."""
        if event.kind is not Kind.CONTROL and not (len(self.take) or len(self.queue)):
            return  # Losing focus is not worth starting a file for.
        earliest = max(tick_time(self.tick, self._tick_hz) + 1, 0)
        self.queue.push(event._replace(t_us=max(event.t_us - self.origin_us, earliest)))

    def retune(self, preset: Preset) -> None:
        self.game.engine.retune(preset)
        self._retuned_at = self.tick
        if len(self.take):
            self.judged_through = self.tick

    def advance(self, clock_us: int) -> list[TickResult]:
        """Runs the ticks that are due, and returns those in which something was recorded."""
        last = tick_at(clock_us - self.origin_us + 1, self._tick_hz) - 1
        by_tick = defaultdict(list)
        for event in self.queue.swap(tick_time(last, self._tick_hz)):
            by_tick[tick_at(event.t_us, self._tick_hz)].append(event)
        stalled = last - self.tick > max(ticks_in(_LONGEST_CATCH_UP_MS, self._tick_hz), 1)
        upcoming = sorted({*by_tick, last}, reverse=True)
        lines: list[Event] = []
        results, was_waiting = [], self.game.engine.is_waiting
        while self.tick < last:
            self.tick = self.game.engine.wake(upcoming[-1]) if stalled else self.tick + 1
            if self.tick == upcoming[-1]:
                upcoming.pop()
            moving = self.moving and (not stalled or self.tick == last)
            result, played = self.game.step(self.tick, by_tick.get(self.tick, []), moving)
            lines += self._preset_line(bool(played)) + played
            if played:
                results.append(result)
        if lines or was_waiting:
            self.judged_through = self.tick
        self.take.append(lines)
        self.recorder.flush()
        return results

    def close(self, clock_us: int) -> None:
        if len(self.take) or len(self.queue):
            self.push(Event(clock_us, Kind.QUIT))
            self.advance(
                max(clock_us, self.origin_us + self.now_us) + US_PER_SECOND // self._tick_hz + 2
            )
        self.recorder.close()

    def _preset_line(self, played: bool) -> list[Event]:
        preset = self.game.engine.preset
        resting = self.tick - self._retuned_at >= ticks_in(_SETTLE_MS, self._tick_hz)
        if preset is self._recorded_preset or not (played or resting):
            return []
        self._recorded_preset = preset
        t_us = max(tick_time(self.tick - 1, self._tick_hz) + 1, 0)
        return [Event(t_us, Kind.PRESET, detail=preset)]
