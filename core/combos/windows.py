"""When a move's windows can really be used."""

from itertools import pairwise

from core.moves.movelist import MoveList, Timing


def usable_ages(timing: Timing, ages: range) -> list[range]:
    """The stretches of a span in which another move can fire.

    That leaves out the frame on which the move itself fired, its pre-input windows, and all that
    comes after its end.
    """
    edges = sorted({1, *(edge for edge in timing.edges if edge)})
    return [
        range(start, stop)
        for start, stop in pairwise(edges)
        if start in ages and not any(start in span.ages for span in timing.preinputs)
    ]


def closing_age(timing: Timing, ages: range) -> int:
    """When what a pre-input window has kept is tried."""
    later = (edge for edge in timing.edges if edge > ages.start)
    closed = (edge for edge in later if not any(edge in span.ages for span in timing.preinputs))
    return next(closed, timing.duration)


def can_fire_at(movelist: MoveList, move: int, owner: int, age: int) -> bool:
    """Whether any input for a move is allowed at some age of another."""
    when, timing = movelist.moves[move].when, movelist.timings[owner]
    if when == "always" or age >= timing.duration:
        return when != "cancel"
    return any(span.into == move and age in span.ages for span in timing.cancels)
