"""Feeds the inputs that led up to one input to a real matcher again, under other limits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from operator import attrgetter
from typing import NamedTuple

from core.combos.steps import is_inside, simple_steps, simple_steps_of
from core.moves.inputs import Input, InputStream
from core.moves.matchers import MATCHERS
from core.moves.movelist import Match, Pattern
from core.moves.notation import Step, Steps
from core.preset.model import MatcherName
from core.review.result import Review
from core.rules.moment import Moment

_COUNTER_REACH = 512
"""A counter's state can depend on any number of earlier inputs. This many are replayed."""


class Limits(NamedTuple):
    """In ticks, and named after the preset's keys."""

    step: int
    total: int
    charge: int
    chord: int

    def applied_to(self, pattern: Pattern) -> Pattern:
        return replace(
            pattern, step_ticks=self.step, total_ticks=self.total, charge_ticks=self.charge
        )


def limits_met_by(inputs: Sequence[Input]) -> Limits:
    """The tightest limits that some matched inputs keep to."""
    return Limits(
        max((after.tick - before.tick for before, after in pairwise(inputs)), default=0),
        inputs[-1].tick - inputs[0].tick,
        min((each.held for each in inputs if each.step.kind == "charge"), default=0),
        max((each.tick - each.parts[0].tick for each in inputs if each.parts), default=0),
    )


class Replay:
    """`last` is no chord: the chords that it completes are made again from their presses."""

    def __init__(self, review: Review, last: Input) -> None:
        self.review, self.last = review, last
        self._chord_ticks = review.moves.movelist.chord_ticks

    def limits(self, pattern: Pattern) -> Limits:
        """Those that the preset has now."""
        own = pattern.step_ticks, pattern.total_ticks, pattern.charge_ticks
        return Limits(*own, self._chord_ticks)

    def match(
        self, pattern: Pattern, limits: Limits, matcher: MatcherName, reusing: bool = False
    ) -> Match | None:
        """The match that `last` completes. With `reusing`, no move has used up any input."""
        originals = self._originals(pattern, limits, matcher)
        if not _could_spell(originals, pattern.steps):
            return None
        feed = MATCHERS[matcher]([limits.applied_to(pattern)]).feed
        matches: list[Match] = []
        for inputs in self._copies(originals, pattern, limits, reusing):
            matches = [match for each in inputs for match in feed(each)]
        return Match(pattern, matches[0].inputs) if matches else None

    def inputs(self, pattern: Pattern, limits: Limits, matcher: MatcherName) -> Iterator[Input]:
        """Copies of the inputs that are steps of a pattern, up to `last`."""
        originals = self._originals(pattern, limits, matcher)
        for copies in self._copies(originals, pattern, limits, reusing=False):
            yield from (each for each in copies if each.step in pattern.steps)

    def _copies(
        self, originals: list[Input], pattern: Pattern, limits: Limits, reusing: bool
    ) -> Iterator[list[Input]]:
        """A copy of each input, with the chords that it completes.

        They share their original's `order`, and are used up only once the replay gets that far.
        """
        chords = [step for step in pattern.steps if step.kind == "chord"]
        stream = InputStream(chords, limits.chord, self.review.preset.tick_hz) if chords else None
        uses: list[tuple[int, Input]] = []
        for each in originals:
            for tick, copy in uses:
                if tick < each.tick:
                    copy.use(tick)
            uses = [use for use in uses if use[0] >= each.tick]
            if stream and each.edge:
                copies = stream.read(Moment(each.tick, inputs=(each.edge,)))
                for copy in copies:
                    copy.order = each.order
                    copy.parts = tuple(sorted(copy.parts, key=attrgetter("order")))
            else:
                copies = [Input(each.step, each.tick, each.t_us, each.order, each.held, each.edge)]
            if each.used_at is not None and not reusing:
                uses.append((self._use_tick(each.used_at, chords, limits), copies[0]))
            yield copies

    def _originals(self, pattern: Pattern, limits: Limits, matcher: MatcherName) -> list[Input]:
        own, inputs, found = simple_steps_of(pattern.steps), self.review.moves.inputs, [self.last]
        looks_back = matcher == "lookback"
        earliest = self.last.tick - limits.total - limits.chord if looks_back else 0
        first = 0 if looks_back else max(self.last.order - _COUNTER_REACH, 0)
        longest_gap = limits.step + limits.chord
        for order in reversed(range(first, self.last.order)):
            each = inputs[order]
            if each.tick < earliest or found[-1].tick - each.tick > longest_gap:
                break
            if each.step in own:
                found.append(each)
        return found[::-1]

    def _use_tick(self, used_at: int, chords: list[Step], limits: Limits) -> int:
        """Under a wider chord window, a move on one of the chord's buttons would have waited."""
        is_wider = limits.chord > self._chord_ticks
        if is_wider and (run := self.review.move_judge.run_before(used_at + 1)):
            ending = run.match.inputs[-1]
            first = ending.parts[0] if ending.parts else ending
            if any(first.step in simple_steps(chord) for chord in chords):
                return max(used_at, first.tick + limits.chord)
        return used_at


def _could_spell(inputs: list[Input], steps: Steps) -> bool:
    """A quick test that spares most replays. A chord's presses may come in any order."""
    entered = tuple(each.step for each in inputs)
    ordered = tuple(step for step in steps if step.kind != "chord")
    return simple_steps_of(steps).issubset(entered) and is_inside(ordered, entered)
