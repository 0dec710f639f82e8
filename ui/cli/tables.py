"""Rows of values as a terminal table, CSV or JSON."""

import csv
import sys
from collections.abc import Iterable, Sequence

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
    widths = [max(len(line[column]) for line in lines) for column in range(len(heads))]
    for line in lines:
        cells = zip(line, widths, numeric, strict=True)
        print("  ".join(t.rjust(w) if right else t.ljust(w) for t, w, right in cells).rstrip())


def print_csv(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(heads)
    writer.writerows([_inert(value) for value in row] for row in rows)


def print_json(document: object) -> None:
    print(msgspec.json.format(msgspec.json.encode(document).decode(), indent=2))


def _cell(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.1f}"
    return "" if value is None else printable(str(value))


def _inert(value: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    is_formula = isinstance(value, str) and value.lstrip(" \n").startswith(_FORMULA_STARTS)
    return f"'{value}" if is_formula else value
