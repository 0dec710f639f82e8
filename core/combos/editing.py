"""Edits to the move list that keep every reference to a move in step."""

from collections.abc import Callable
from itertools import count

from msgspec.structs import replace

from core.preset.model import Move, Preset
from core.preset.paths import Change

_MOVES = ("moves",)


def free_name(preset: Preset, stem: str) -> str:
    taken = {move.name.casefold() for move in preset.moves}
    names = (stem if number == 1 else f"{stem} {number}" for number in count(1))
    return next(name for name in names if name.casefold() not in taken)


def adding(preset: Preset, move: Move, position: int) -> Change:
    return Change(_MOVES, (*preset.moves[:position], move, *preset.moves[position:]))


def renaming(preset: Preset, old: str, new: str) -> Change:
    return _relinked(preset, lambda name: new if name == old else name)


def removing(preset: Preset, move: str) -> Change:
    """The windows that cancel into the move go with it."""
    return _relinked(preset, lambda name: None if name == move else name)


def reordering(preset: Preset, move: str, position: int) -> Change:
    others = [each for each in preset.moves if each.name != move]
    return Change(_MOVES, (*others[:position], preset.move(move), *others[position:]))


def _relinked(preset: Preset, rename: Callable[[str], str | None]) -> Change:
    def relink(move: Move, name: str) -> Move:
        cancels = (
            replace(c, into=into) for c in move.cancels if (into := rename(c.into)) is not None
        )
        preinputs = (
            replace(p, allow=tuple(n for n in map(rename, p.allow) if n is not None))
            for p in move.preinputs
        )
        return replace(move, name=name, cancels=tuple(cancels), preinputs=tuple(preinputs))

    named = ((move, rename(move.name)) for move in preset.moves)
    return Change(_MOVES, tuple(relink(move, name) for move, name in named if name is not None))
