"""Rows of values as a terminal table, CSV or JSON."""

import csv
import unicodedata
from collections.abc import Iterable, Sequence
from types import SimpleNamespace

import msgspec

from core.errors import printable

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def print_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Columns of numbers are aligned right, and None is left blank."""
    body = list(rows)
    numeric = [
        any(isinstance(row[column], int | float) for row in body) for column in range(len(heads))
    ]
    lines = [list(heads), *([_cell(value) for value in row] for row in body)]
    widths = [max(_width(line[column]) for line in lines) for column in range(len(heads))]
    for line in lines:
        cells = zip(line, widths, numeric, strict=True)
        print("  ".join(_padded(*cell) for cell in cells).rstrip())


def print_csv(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    # The writer quotes a carriage return only if its own line ending has one.
    writer = csv.writer(SimpleNamespace(write=lambda row: print(row.removesuffix("\r\n"))))
    writer.writerow(heads)
    writer.writerows([_inert(value) for value in row] for row in rows)


def print_json(document: object) -> None:
    print(msgspec.json.format(msgspec.json.encode(document).decode(), indent=2))


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.1f}"
    return "" if value is None else printable(str(value))


def _padded(text: str, width: int, is_right: bool) -> str:
    padding = " " * (width - _width(text))
    return padding + text if is_right else text + padding


def _width(text: str) -> int:
    """Terminal columns: two for a wide character, and none for an accent."""
    if text.isascii():
        return len(text)
    letters = (char for char in text if not unicodedata.combining(char))
    return sum(2 if unicodedata.east_asian_width(char) in ("W", "F") else 1 for char in letters)


def _inert(value: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    is_formula = isinstance(value, str) and value.lstrip(" \n").startswith(_FORMULA_STARTS)
    return f"'{value}" if is_formula else value
