"""How one sequence of steps lies inside another."""

from core.moves.notation import Steps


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
