"""The error that bad input raises, and help with wording it."""

import reprlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

_LONGEST_QUOTE = 60
_SHALLOW = reprlib.Repr()
"""Unlike `repr`, it survives a value that is nested to the recursion limit."""
_SHALLOW.maxstring = _SHALLOW.maxlong = _SHALLOW.maxother = 3 * _LONGEST_QUOTE


class InputError(ValueError):
    """Something that a user gave us is wrong. The message is one line naming place and cause."""


@contextmanager
def at_place(place: object) -> Iterator[None]:
    """Starts the message of an `InputError` from inside the block with where it happened."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{place}: {error}") from None


def quoted(value: object) -> str:
    """A user's value, short and on one line, for use in a message."""
    text = _SHALLOW.repr(value)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}..."


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A clause that suggests the nearest known word, or nothing if none is near."""
    by_folded = {name.casefold(): name for name in known}
    nearest = get_close_matches(word[:_LONGEST_QUOTE].casefold(), by_folded, n=1)
    return f"; did you mean {by_folded[nearest[0]]!r}?" if nearest else ""


def printable(text: str) -> str:
    """A user's text with line breaks and terminal codes spelled out."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)
