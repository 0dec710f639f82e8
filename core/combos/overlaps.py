"""Input sequences that match two moves at once."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, product

from core.combos.findings import Example, Finding, Topic
from core.combos.routes import Routes
from core.combos.steps import is_inside, places_in
from core.moves.movelist import Pattern
from core.moves.notation import Step, Steps, input_text

MAX_PAIRS = 1000
"""Pairs grow with the square of the moves, so no more than this many are played."""
_LEAST_SHARED_STEPS = 3


def overlaps(routes: Routes) -> Iterator[Finding]:
    """One for each pair of moves. A move of one step, being part of so many, is left out."""
    found: set[frozenset[int]] = set()
    for count, (longer, shorter, steps) in enumerate(_candidates(routes)):
        if count == MAX_PAIRS:
            text = f"Only the first {MAX_PAIRS} pairs of similar inputs were tried for overlaps."
            yield Finding(Topic.OVERLAP, False, (), text)
            return
        pair = frozenset((longer.move, shorter.move))
        if pair not in found and (finding := _played(routes, longer, shorter, steps)):
            found.add(pair)
            yield finding


def blend(longer: Steps, shorter: Steps) -> Steps | None:
    """`longer` with at most one step added, such that it holds `shorter` too."""
    if is_inside(shorter, longer):
        return longer
    if len(shorter) > _LEAST_SHARED_STEPS:
        for index, step in enumerate(shorter[:-1]):
            if places := places_in(shorter[:index] + shorter[index + 1 :], longer):
                at = places[index]
                return (*longer[:at], step, *longer[at:])
    return None


def _candidates(routes: Routes) -> Iterator[tuple[Pattern, Pattern, Steps]]:
    ending_with: dict[Step, list[tuple[Pattern, set[Step]]]] = defaultdict(list)
    for pattern in sorted(routes.trials, key=lambda pattern: -len(pattern.steps)):
        if len(pattern.steps) > 1:
            ending_with[pattern.steps[-1]].append((pattern, set(pattern.steps)))
    for group in ending_with.values():
        for (longer, has), (shorter, needs) in combinations(group, 2):
            is_similar = len(needs - has) <= 1 and longer.steps != shorter.steps
            is_pair = is_similar and longer.move != shorter.move
            if is_pair and (steps := blend(longer.steps, shorter.steps)):
                yield longer, shorter, steps


def _played(routes: Routes, longer: Pattern, shorter: Pattern, steps: Steps) -> Finding | None:
    movelist, trials = routes.rehearsal.movelist, (routes.trials[longer], routes.trials[shorter])
    for trial, slowly in product(trials, (False, True)):
        entry = routes.entry(steps, longer, shorter, slowly=slowly)
        performance = routes.rehearsal.perform(trial.opening.then(entry, trial.time))
        first, second = map(performance.attempt_matching, (longer, shorter))
        run = first[0].run if first and second and first[0] is second[0] else None
        if run is None:
            continue
        earlier = [other for other in performance.runs if other.tick < run.tick]
        running = movelist.running(earlier[-1] if earlier else None, run.tick)
        if all(movelist.allows(pattern, running, run.tick) for pattern in (longer, shorter)):
            one, other, winner = (movelist.moves[p.move].name for p in (longer, shorter, run))
            notation = input_text([steps])
            during = f" during {movelist.moves[running.move].name}" if running else ""
            text = f"{notation}{during} matches both {one} and {other}; {winner} fires."
            example = Example(notation, performance.script)
            return Finding(Topic.OVERLAP, False, (one, other), text, example)
    return None
