"""A preset's moves worked out in ticks, and which of them may fire when."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from core.moves.inputs import Input
from core.moves.notation import Step, Steps, parse_input
from core.preset.model import Move, Preset
from core.ticks import ticks_in


class CancelRef(NamedTuple):
    owner: int
    """The index of the move that has the window."""
    position: int


@dataclass(frozen=True, slots=True)
class Pattern:
    """One way to enter a move: an alternative of its input, or of a cancel window's own."""

    move: int
    steps: Steps
    step_ticks: int
    total_ticks: int
    charge_ticks: int
    last_action: str | None
    buffer_ticks: int
    via: CancelRef | None

    def accepts(self, step: Step, candidate: Input) -> bool:
        return candidate.step == step and (
            step.kind != "charge" or candidate.held >= self.charge_ticks
        )


class Match(NamedTuple):
    pattern: Pattern
    inputs: tuple[Input, ...]


class Run(NamedTuple):
    """A move that fired."""

    move: int
    tick: int
    match: Match


class CancelSpan(NamedTuple):
    ages: range
    into: int
    has_input: bool


class PreinputSpan(NamedTuple):
    ages: range
    allow: frozenset[int]


class Timing(NamedTuple):
    """Ages in ticks since the move fired."""

    duration: int
    cancels: tuple[CancelSpan, ...]
    preinputs: tuple[PreinputSpan, ...]
    edges: tuple[int, ...]
    """Every age, in order, at which a window opens or closes or the move ends."""


class MoveList:
    def __init__(self, preset: Preset) -> None:
        self.moves = preset.moves
        self._preset = preset
        self._index = {move.name: index for index, move in enumerate(preset.moves)}
        self._buffers = {action.name: action.buffer_ms for action in preset.actions}
        self.timings = [self._timing(move) for move in preset.moves]
        self.patterns: list[Pattern] = []
        for index, move in enumerate(preset.moves):
            self._add_patterns(index, move.input, None)
            for position, cancel in enumerate(move.cancels):
                if cancel.input:
                    via = CancelRef(index, position)
                    self._add_patterns(self._index[cancel.into], cancel.input, via)
        self.chord_ticks = self._ticks(preset.combos.chord_ms)
        steps = {step for pattern in self.patterns for step in pattern.steps}
        self.chords = {frozenset(step.actions) for step in steps if step.kind == "chord"}
        self._chord_actions = frozenset[str]().union(*self.chords)
        self.longest_gap = max([self.chord_ticks, *(each.step_ticks for each in self.patterns)])
        """How many ticks an input can wait for the next one that builds on it."""

    @property
    def shape(self) -> Hashable:
        """What is matched and how, without each move's own windows."""
        return self._preset.combos, tuple((p.move, p.steps, p.via) for p in self.patterns)

    @property
    def leading_steps(self) -> set[Step]:
        """Those that a later input can build on: all but a pattern's last, and chords' presses."""
        leading = {step for pattern in self.patterns for step in pattern.steps[:-1]}
        return leading | {Step("press", 0, (action,)) for action in self._chord_actions}

    @property
    def actions(self) -> set[str]:
        """Those that some move's input names."""
        return {name for each in self.patterns for step in each.steps for name in step.actions}

    def chord_wait(self, action: str) -> int:
        """How many ticks a lone press waits to see whether a chord follows."""
        return self.chord_ticks if action in self._chord_actions else 0

    def rank(self, match: Match) -> tuple[int, int]:
        """The least of these wins a tick."""
        return -self.moves[match.pattern.move].priority, match.pattern.move

    def running(self, last: Run | None, tick: int) -> Run | None:
        return last if last and tick - last.tick < self.timings[last.move].duration else None

    def open_preinputs(self, running: Run | None, tick: int) -> list[PreinputSpan]:
        spans = self.timings[running.move].preinputs if running else ()
        return [span for span in spans if running and tick - running.tick in span.ages]

    def cancels_for(self, pattern: Pattern, owner: int) -> list[int]:
        """The positions of the owner's cancel windows that a pattern can go through."""
        if pattern.via:
            return [pattern.via.position] if pattern.via.owner == owner else []
        spans = enumerate(self.timings[owner].cancels)
        return [i for i, span in spans if span.into == pattern.move and not span.has_input]

    def allows(self, pattern: Pattern, running: Run | None, tick: int) -> bool:
        when = "cancel" if pattern.via else self.moves[pattern.move].when
        if when == "always" or running is None:
            return when != "cancel"
        spans, age = self.timings[running.move].cancels, tick - running.tick
        return any(age in spans[i].ages for i in self.cancels_for(pattern, running.move))

    def _ticks(self, ms: int) -> int:
        return ticks_in(ms, self._preset.tick_hz)

    def _timing(self, move: Move) -> Timing:
        ticks, index = self._ticks, self._index
        cancels = tuple(
            CancelSpan(range(ticks(c.from_ms), ticks(c.to_ms)), index[c.into], bool(c.input))
            for c in move.cancels
        )
        preinputs = tuple(
            PreinputSpan(
                range(ticks(p.from_ms), ticks(p.to_ms)), frozenset(index[n] for n in p.allow)
            )
            for p in move.preinputs
        )
        duration = ticks(move.duration_ms)
        spans = [span.ages for span in cancels] + [span.ages for span in preinputs]
        edges = {age for ages in spans for age in (ages.start, ages.stop) if age < duration}
        return Timing(duration, cancels, preinputs, (*sorted(edges), duration))

    def _add_patterns(self, index: int, text: str, via: CancelRef | None) -> None:
        move = self.moves[index]
        windows = map(self._ticks, (move.step_ms, move.total_ms, move.charge_ms))
        step, total, charge = windows
        for written in parse_input(text, tuple(self._buffers)):
            last = next((each.actions[-1] for each in reversed(written) if each.actions), None)
            buffer = 0 if last is None else self._ticks(self._buffers[last])
            steps = tuple(each.canonical() for each in written)
            self.patterns.append(Pattern(index, steps, step, total, charge, last, buffer, via))


@lru_cache(maxsize=2)
def move_list(preset: Preset) -> MoveList:
    """Shared, as it never changes and one preset can start thousands of runners."""
    return MoveList(preset)
