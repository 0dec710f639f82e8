"""`feelbench sweep`: success over coyote times, buffers or tick rates."""

import re
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from itertools import groupby
from os.path import realpath
from typing import NamedTuple

from core.errors import InputError, at_place, printable, quoted
from core.preset.model import MAX_WINDOW_MS, Preset
from core.preset.paths import with_value
from core.review.rates import COMMON_RATES, RateResult, at_rates
from core.review.sweep import action_named, axes_of, check_cells, frame_steps, sweep_pool
from core.review.sweep_result import DEFAULT_SHARE, Cell, Place, Sweep
from core.statistics import counted
from core.take.model import Take
from ui.cli.arguments import (
    TAKE_HELP,
    add_judging_options,
    judging_preset,
    named_baseline,
    take_path,
)
from ui.cli.tables import print_csv, print_json, print_table
from workbench.take_files import read_take

EXAMPLES = """
  feelbench sweep monday.jsonl tuesday.jsonl --share 0.8
  feelbench sweep run.jsonl --coyote 0:200:50 --buffer 0:300:50
  feelbench sweep run.jsonl --action dash --csv
  feelbench sweep run.jsonl --rates 30,60,144
"""

MAX_RATES = 32
_MOST_GRID_COLUMNS = 16
_RANGE = re.compile(r"(\d{1,9})(?::(\d{1,9})(?::(\d{1,9}))?)?")
_WINDOW_OPTIONS = ("coyote", "buffer", "share")


class _Range(NamedTuple):
    least: int
    most: int
    step: int | None

    @property
    def known_length(self) -> int:
        """Whole frames cannot be counted until the tick rate is known."""
        return (self.most - self.least) // self.step + 1 if self.step else 1

    def windows(self, tick_hz: int) -> Sequence[int]:
        if self.step:
            return range(self.least, self.most + 1, self.step)
        return frame_steps(self.most, tick_hz, self.least)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("takes", nargs="+", metavar="TAKE", help=f"{TAKE_HELP}; several are pooled")
    add_judging_options(parser)
    add("--action", metavar="A", help="the action to sweep; by default the jump")
    span = "FROM:TO[:STEP]"
    add("--coyote", metavar=span, help="coyote times in ms; by default 0:300, a frame apart")
    add("--buffer", metavar=span, help="buffers in ms; by default 0:600, a frame apart")
    add("--share", type=float, help=f"of near misses to rescue; by default {DEFAULT_SHARE}")
    common = ",".join(map(str, COMMON_RATES))
    add(
        "--rates",
        nargs="?",
        const=common,
        metavar="HZ,...",
        help=f"compare tick rates instead of windows; by default {common}",
    )
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print every cell as JSON")
    output.add_argument("--csv", action="store_true", help="print every cell as CSV")


def run(args: Namespace) -> int:
    if args.rates is None:
        _run_windows(args)
    else:
        _run_rates(args)
    return 0


def _run_windows(args: Namespace) -> None:
    share = DEFAULT_SHARE if args.share is None else args.share
    if not 0 < share <= 1:
        raise InputError(f"--share: {share:g} must be above 0 and at most 1, such as 0.9")
    coyote, buffer = _range("--coyote", args.coyote), _range("--buffer", args.buffer)
    check_cells((coyote.known_length if coyote else 1) * (buffer.known_length if buffer else 1))
    first, others = _takes(args)
    preset = judging_preset(args, first)
    windows = (span.windows(preset.tick_hz) if span else None for span in (coyote, buffer))
    axes = axes_of(preset, args.action, *windows)
    if coyote and axes.action != preset.jump.action:
        raise InputError(f"--coyote: {quoted(axes.action)} is not the jump, so it has none")
    pool = dict.fromkeys([first, *others], named_baseline(args))
    result = sweep_pool(pool, preset, axes, args.horizon)
    if args.json:
        print_json(_document(result, preset, share))
    elif args.csv:
        print_csv(Cell._fields, _cells(result))
    else:
        takes = counted(len(pool), "take")
        print(printable(f"{result.action} in {takes}, under {preset.name} at {preset.tick_hz} Hz."))
        print(result.sample_text)
        if result.presses:
            _print_tables(result, result.place_of(preset))
            print(f"\n{result.advice(share)}")


def _run_rates(args: Namespace) -> None:
    if given := [name for name in _WINDOW_OPTIONS if getattr(args, name) is not None]:
        raise InputError(f"--{given[0]} is for a sweep of windows, and does not go with --rates")
    rates = _rates(args.rates)
    first, others = _takes(args)
    preset = judging_preset(args, first)
    action = None if args.action is None else action_named(preset, args.action)
    pool = dict.fromkeys([first, *others], named_baseline(args))
    results = at_rates(pool, preset, rates, action)
    if args.json:
        rows = [{**each._asdict(), "success": each.success} for each in results]
        print_json({"preset": preset.name, "action": action, "rates": rows})
    elif args.csv:
        print_csv((*RateResult._fields, "success"), [(*r, round(r.success, 4)) for r in results])
    else:
        subject = f"{action or 'All actions'} in {counted(len(pool), 'take')}"
        print(printable(f"{subject}, under {preset.name}."), end="\n\n")
        print_table(
            ("Hz", "Fired", "Lost", "Success %", "Uncertain", "Lost to polling", ""),
            [
                (*r[:3], 100 * r.success, r.uncertain, r.unpolled, "estimate" * r.estimate)
                for r in results
            ],
        )
        print("\nLost to polling: presses that a game reading levels once a frame would not see.")


def _takes(args: Namespace) -> tuple[Take, Iterator[Take]]:
    """Only the first is read at once. One that is named twice would swell the sample."""
    takes = map(read_take, {realpath(path): path for path in map(take_path, args.takes)}.values())
    return next(takes), takes


def _range(option: str, text: str | None) -> _Range | None:
    if text is None:
        return None
    if not (match := _RANGE.fullmatch(text.strip())):
        raise InputError(f"{option}: {quoted(text)} must be whole ms, such as 0:300 or 0:300:50")
    least, most, step = (int(part) if part else None for part in match.groups())
    span = _Range(least or 0, least or 0, 1) if most is None else _Range(least or 0, most, step)
    if not span.least <= span.most <= MAX_WINDOW_MS:
        raise InputError(f"{option}: {quoted(text)} must rise, and end by {MAX_WINDOW_MS} ms")
    if step == 0:
        raise InputError(f"{option}: the step of {quoted(text)} must be at least 1 ms")
    return span


def _rates(text: str) -> list[int]:
    if len(words := text.split(",")) > MAX_RATES:
        raise InputError(f"--rates: {len(words)} rates are past the limit of {MAX_RATES}")
    with at_place("--rates"):
        return sorted({with_value(Preset(1), ("tick_hz",), w.strip()).tick_hz for w in words})


def _cells(result: Sweep) -> list[Cell]:
    rows, columns = result.fired.shape
    return [_rounded(result.cell(Place(r, c))) for r in range(rows) for c in range(columns)]


def _rounded(cell: Cell) -> Cell:
    return cell._replace(
        success=round(cell.success, 4),
        mean_stale_ms=round(cell.mean_stale_ms, 1),
        worst_stale_ms=round(cell.worst_stale_ms, 1),
    )


def _document(result: Sweep, preset: Preset, share: float) -> dict[str, object]:
    keys = "action", "tick_hz", "estimate", "presses", "uncertain", "in_moves", "near_misses"
    best = result.recommend(share)
    return {
        "preset": preset.name,
        **{key: getattr(result, key) for key in keys},
        "share": share,
        "recommendation": best
        and {
            **_rounded(best.cell)._asdict(),
            "interval": [round(end, 4) for end in best.interval],
            "reaches_share": best.reaches_share,
        },
        "cells": [cell._asdict() for cell in _cells(result)],
    }


def _print_tables(result: Sweep, present: Place) -> None:
    rows, columns = result.fired.shape
    held = result.cell(present)
    if rows > 1:
        print(f"\nAgainst coyote time, with a buffer of {held.buffer_ms} ms:")
        cells = [result.cell(present._replace(row=row)) for row in range(rows)]
        _print_line("Coyote ms", result.coyotes_ms, cells)
    if columns > 1 or rows == 1:
        coyote = f", with a coyote time of {held.coyote_ms} ms" if result.is_jump else ""
        print(f"\nAgainst buffer{coyote}:")
        cells = [result.cell(present._replace(column=column)) for column in range(columns)]
        _print_line("Buffer ms", result.buffers_ms, cells)
    if rows > 1 and 1 < columns <= _MOST_GRID_COLUMNS:
        print("\nSuccess %, with coyote ms down and buffer ms across:")
        grid = zip(result.coyotes_ms, (100 * result.success).tolist(), strict=True)
        print_table(["", *map(str, result.buffers_ms)], [(ms, *row) for ms, row in grid])


def _print_line(head: str, axis: Sequence[int], cells: Sequence[Cell]) -> None:
    """Neighbouring windows with the same result share a row."""
    rows = []
    for _, run in groupby(zip(axis, cells, strict=True), lambda pair: pair[1][2:]):
        (first, cell), *rest = run
        stale = (cell.mean_stale_ms, cell.worst_stale_ms) if cell.buffered else (None, None)
        counts = cell.fired, 100 * cell.success, cell.rescued, cell.newly_lost, cell.buffered
        rows.append((f"{first}-{rest[-1][0]}" if rest else str(first), *counts, *stale))
    heads = "Fired", "Success %", "Rescued", "Newly lost", "Buffered", "Stale ms", "Worst ms"
    print_table((head, *heads), rows)
