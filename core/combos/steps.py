"""What steps are made of, and how one sequence of them lies inside another."""

from functools import lru_cache

from core.moves.notation import Step, Steps


def simple_steps(step: Step) -> list[Step]:
    """A chord's presses, or any other step by itself."""
    if step.kind != "chord":
        return [step]
    return [Step("press", 0, (action,)) for action in step.actions]


@lru_cache(maxsize=4096)
def simple_steps_of(steps: Steps) -> frozenset[Step]:
    return frozenset(part for step in steps for part in simple_steps(step))


def places_in(inner: Steps, outer: Steps) -> list[int] | None:
    """The earliest positions in `outer` at which `inner`'s steps stand in order, if they do."""
    places = [-1]
    for step in inner:
        if step not in outer[places[-1] + 1 :]:
            return None
        places.append(outer.index(step, places[-1] + 1))
    return places[1:]


def is_inside(inner: Steps, outer: Steps) -> bool:
    return places_in(inner, outer) is not None
