"""Fitting an engine's names to what a preset allows."""

from collections.abc import Container
from itertools import chain, count

from core.errors import printable
from core.preset.model import Action
from core.preset.params import params_of

_ROOM_FOR_A_NUMBER = 8
_LONGEST = int(params_of(Action)["name"].most)


def valid_name(name: str) -> str:
    """The name itself unless it is blank, too long, or holds bytes that are not UTF-8."""
    text = name.encode(errors="backslashreplace").decode()[:_LONGEST]
    return text if text.strip() else f'"{printable(text)}"'[:_LONGEST]


def unique_name(name: str, taken: Container[str], qualifier: str = "") -> str:
    """A valid name whose casefolded form is not in `taken`."""
    stem = valid_name(name)
    qualified = [valid_name(f"{stem} ({qualifier})")] if qualifier else []
    numbered = (f"{stem[: _LONGEST - _ROOM_FOR_A_NUMBER]} ({number})" for number in count(2))
    return next(text for text in chain([stem], qualified, numbered) if text.casefold() not in taken)
