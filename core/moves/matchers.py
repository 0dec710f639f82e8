"""The three ways of recognising a pattern in the stream of inputs."""

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from core.moves.inputs import Input
from core.moves.movelist import Match, Pattern
from core.moves.notation import Step
from core.preset.model import MatcherName


class Matcher(Protocol):
    def feed(self, latest: Input) -> list[Match]:
        """The patterns that this input completes."""


class Lookback:
    """Matches if any choice of earlier inputs fits, and prefers the latest that do."""

    def __init__(self, patterns: Sequence[Pattern]) -> None:
        self._ending_with: dict[Step, list[Pattern]] = defaultdict(list)
        for pattern in patterns:
            self._ending_with[pattern.steps[-1]].append(pattern)
        self._history: dict[Step, deque[Input]] = {
            step: deque() for pattern in patterns for step in pattern.steps[:-1]
        }
        self._reach = max((pattern.total_ticks for pattern in patterns), default=0)

    def feed(self, latest: Input) -> list[Match]:
        matches = []
        for pattern in self._ending_with.get(latest.step, ()):
            if pattern.accepts(pattern.steps[-1], latest):
                earliest = latest.tick - pattern.total_ticks
                if inputs := self._chain(pattern, len(pattern.steps) - 1, latest, earliest, {}):
                    matches.append(Match(pattern, inputs))
        if (history := self._history.get(latest.step)) is not None:
            history.append(latest)
            while latest.tick - history[0].tick > self._reach:
                history.popleft()
        return matches

    def _chain(
        self, pattern: Pattern, position: int, chosen: Input, earliest: int, tried: dict[int, int]
    ) -> tuple[Input, ...]:
        """Inputs for the steps up to `position`, ending with `chosen`, or none.

        Candidates are tried latest first and one that failed would fail again, so `tried` holds
        the earliest order tried at each position. That keeps the cost polynomial.
        """
        if position == 0:
            return (chosen,)
        step = pattern.steps[position - 1]
        oldest, before = max(earliest, chosen.tick - pattern.step_ticks), chosen.first_order
        for candidate in reversed(self._history[step]):
            if candidate.tick < oldest:
                break
            if candidate.order >= min(before, tried.get(position, before)):
                continue
            tried[position] = candidate.order
            if not candidate.spent and pattern.accepts(step, candidate):
                inputs = self._chain(pattern, position - 1, candidate, earliest, tried)
                if inputs:
                    return (*inputs, chosen)
        return ()


class Counter:
    """One pattern's progress under the `stock` or, with `accumulate`, the accumulating matcher."""

    def __init__(self, pattern: Pattern, accumulate: bool) -> None:
        self.pattern = pattern
        self.reached: list[Input] = []
        self._accumulate = accumulate

    def feed(self, latest: Input) -> Match | None:
        """`latest` is one of the pattern's own steps."""
        pattern, reached = self.pattern, self.reached
        if not pattern.accepts(latest.step, latest):
            return None
        if reached and (
            latest.tick - reached[-1].tick > pattern.step_ticks or any(i.spent for i in reached)
        ):
            reached.clear()
        awaited = pattern.steps[len(reached)]
        if latest.step == awaited and self._follows(latest):
            reached.append(latest)
        elif awaited.kind == "chord" and latest.edge and latest.edge.action in awaited.actions:
            return None  # The awaited chord is on its way.
        elif latest.step != pattern.steps[0]:
            reached.clear()
        elif self._accumulate and all(each.step == latest.step for each in reached):
            reached[:] = [*reached[1:], latest]
        else:
            reached[:] = [latest]
        if len(reached) < len(pattern.steps):
            return None
        self.reached = []
        return Match(pattern, tuple(reached))

    def _follows(self, latest: Input) -> bool:
        if not self.reached:
            return True
        is_last = len(self.reached) + 1 == len(self.pattern.steps)
        too_long = latest.tick - self.reached[0].tick > self.pattern.total_ticks
        overlaps = latest.first_order <= self.reached[-1].order
        return not overlaps and not (self._accumulate and is_last and too_long)


class Counters:
    def __init__(self, patterns: Sequence[Pattern], accumulate: bool) -> None:
        self._watching: dict[Step, list[Counter]] = defaultdict(list)
        for pattern in patterns:
            counter = Counter(pattern, accumulate)
            for step in set(pattern.steps):
                self._watching[step].append(counter)

    def feed(self, latest: Input) -> list[Match]:
        counters = self._watching.get(latest.step, ())
        return [match for counter in counters if (match := counter.feed(latest))]


MATCHERS: dict[MatcherName, Callable[[Sequence[Pattern]], Matcher]] = {
    "stock": partial(Counters, accumulate=False),
    "accumulate": partial(Counters, accumulate=True),
    "lookback": Lookback,
}
