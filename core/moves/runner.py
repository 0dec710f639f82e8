"""Decides which matched move fires on each tick."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from core.moves.inputs import Input, InputStream
from core.moves.matchers import MATCHERS
from core.moves.movelist import Match, Run, move_list
from core.preset.model import Preset
from core.rules.moment import Edge, Moment
from core.ticks import NEVER


@dataclass(slots=True, eq=False)
class Attempt:
    """An input and the moves that it completes. A chord's presses make one attempt."""

    last: Input
    presses: list[Input]
    matches: list[Match]
    ready: int
    """The first tick on which it is tried: later than its input if it waits for a chord."""
    kept: list[Match] = field(default_factory=list)
    """The matches that an open pre-input window is holding."""
    run: Run | None = None
    """The move that it fired."""
    robbed_by: Run | None = None
    """The move that used up the inputs of all its matches."""
    settled: bool = False


class MoveTick(NamedTuple):
    plain_presses: list[Edge]
    """Presses that end no move, for the action queue."""
    inputs: list[Input]
    attempts: list[Attempt]
    """Those tried for the first time on this tick."""
    fired: Attempt | None


class MoveRunner:
    def __init__(self, preset: Preset) -> None:
        self.movelist = move_list(preset)
        self.last_run: Run | None = None
        patterns = self.movelist.patterns
        steps = [step for pattern in patterns for step in pattern.steps]
        self.stream = InputStream(steps, self.movelist.chord_ticks, preset.tick_hz)
        self._matcher = MATCHERS[preset.combos.matcher](patterns)
        self._open: list[Attempt] = []
        self._tick = -1

    @property
    def wake(self) -> int:
        """The next tick that must be stepped even if it has no input."""
        if not self._open:
            return NEVER
        tick, last = self._tick, self.last_run
        if last and last.tick == tick:
            return tick + 1
        wakes = [a.ready if a.ready > tick else _deadline(a) + 1 for a in self._open]
        if running := self.movelist.running(last, tick):
            edges = self.movelist.timings[running.move].edges
            wakes.append(running.tick + edges[bisect_right(edges, tick - running.tick)])
        return min((wake for wake in wakes if wake > tick), default=tick + 1)

    def is_idle(self, tick: int) -> bool:
        return not self._open and not self.movelist.running(self.last_run, tick)

    def step(self, moment: Moment) -> MoveTick:
        tick = self._tick = moment.tick
        running = self.movelist.running(self.last_run, tick)
        inputs = self.stream.read(moment)
        for latest in inputs:
            self._match(latest, running)
        if not self._open:
            return MoveTick([], inputs, [], None)
        fresh = [attempt for attempt in self._open if attempt.ready == tick]
        plain = [p.edge for a in fresh if not a.matches for p in a.presses if p.edge]
        fired = self._choose(running, moment.facts.locked)
        may_retry = bool(running or fired or moment.facts.locked)
        for attempt in self._open:
            if attempt.ready <= tick and not attempt.kept:
                out_of_chances = attempt.ready == tick and not may_retry
                attempt.settled |= out_of_chances or _deadline(attempt) <= tick
        self._open = [attempt for attempt in self._open if not attempt.settled]
        return MoveTick(plain, inputs, [attempt for attempt in fresh if attempt.matches], fired)

    def _match(self, latest: Input, running: Run | None) -> None:
        owner = running.move if running else None
        matches = [
            match
            for match in self._matcher.feed(latest)
            if not match.pattern.via or match.pattern.via.owner == owner
        ]
        if latest.step.kind == "press":
            wait = self.movelist.chord_wait(latest.step.actions[0])
            self._open.append(Attempt(latest, [latest], matches, latest.tick + wait))
        elif matches and latest.parts:
            self._join_chord(latest, matches)
        elif matches:
            self._open.append(Attempt(latest, [], matches, latest.tick))

    def _join_chord(self, chord: Input, matches: list[Match]) -> None:
        waiting = [attempt for attempt in self._open if attempt.ready >= chord.tick]
        joined = [a for a in waiting if any(press in chord.parts for press in a.presses)]
        could_grow = any(other > frozenset(chord.step.actions) for other in self.movelist.chords)
        ready = chord.parts[0].tick + self.movelist.chord_ticks if could_grow else chord.tick
        presses = [press for attempt in joined for press in attempt.presses]
        earlier_matches = [match for attempt in joined for match in attempt.matches]
        self._open = [attempt for attempt in self._open if attempt not in joined]
        self._open.append(Attempt(chord, presses, [*matches, *earlier_matches], ready))

    def _choose(self, running: Run | None, locked: bool) -> Attempt | None:
        tick = self._tick
        live = [
            (attempt, match)
            for attempt in self._open
            for match in attempt.matches
            if 0 <= tick - attempt.ready <= match.pattern.buffer_ticks
        ]
        if preinputs := self.movelist.open_preinputs(running, tick):
            for attempt, match in live:
                allowed = any(match.pattern.move in span.allow for span in preinputs)
                if allowed and match not in attempt.kept:
                    attempt.kept.append(match)
            return None
        kept = [(attempt, match) for attempt in self._open for match in attempt.kept]
        for attempt, _ in kept:
            attempt.kept = []
        return None if locked else self._fire(kept, running) or self._fire(live, running)

    def _fire(self, offers: Iterable[tuple[Attempt, Match]], running: Run | None) -> Attempt | None:
        tick, movelist = self._tick, self.movelist
        allowed = [
            (attempt, match)
            for attempt, match in offers
            if movelist.allows(match.pattern, running, tick) and not _is_spent(match)
        ]
        if not allowed:
            return None
        winner, match = min(allowed, key=lambda offer: movelist.rank(offer[1]))
        winner.run = self.last_run = Run(match.pattern.move, tick, match)
        winner.settled = True
        for used in match.inputs:
            used.use(tick)
        for other in self._open:
            if not other.settled and other.matches and all(map(_is_spent, other.matches)):
                other.robbed_by = other.robbed_by or winner.run
        return winner


def _is_spent(match: Match) -> bool:
    return any(each.spent for each in match.inputs)


def _deadline(attempt: Attempt) -> int:
    """The last tick on which it is tried."""
    return attempt.ready + max((match.pattern.buffer_ticks for match in attempt.matches), default=0)
