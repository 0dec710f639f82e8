"""`feelbench review`: a verdict on every press of a take."""

from argparse import ArgumentParser, Namespace
from textwrap import shorten
from typing import Any

from core.combos.report import attempts_report
from core.errors import printable
from core.review.report import review_report, summary, unjudged
from core.review.reviewer import review_take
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
  feelbench review late-jump
  feelbench review play.jsonl --preset feel.json --set jump.coyote_ms=150
  feelbench review play.jsonl --lost --csv > lost.csv
"""

_CSV_COLUMNS = (
    *("action", "t_ms", "tick", "released_ms", "verdict", "fired_ms", "needed_ms", "move"),
    *("change", "uncertain", "reason"),
)
_UNJUDGED_HEADINGS = {
    "controls": "Pressed, but bound to nothing",
    "facts": "Facts other than ground, lock and facing, so not judged",
    "fired": "Fired by the game, but not actions of the preset",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("take", metavar="TAKE", help=TAKE_HELP)
    add_judging_options(parser)
    parser.add_argument("--lost", action="store_true", help="list only the presses that were lost")
    forms = parser.add_mutually_exclusive_group()
    forms.add_argument("--json", action="store_true", help="print JSON")
    forms.add_argument("--csv", action="store_true", help="print the presses as CSV")


def run(args: Namespace) -> int:
    take = read_take(take_path(args.take))
    review = review_take(take, judging_preset(args, take), named_baseline(args), args.horizon)
    report = review_report(review)
    report["attempts"] = attempts_report(review)
    report["unjudged"] = unjudged(take, review.preset)
    presses = report["presses"]
    for attempt in report["attempts"]:
        if attempt["press"] is not None:
            near = (each["reason"] for each in attempt["near"])
            presses[attempt["press"]]["reason"] = " ".join(
                [presses[attempt["press"]]["reason"], *near]
            )
    if args.lost:
        report["presses"] = [
            p for p, is_lost in zip(presses, review.is_lost, strict=True) if is_lost
        ]
    if args.json:
        print_json(report)
    elif args.csv:
        print_csv(
            _CSV_COLUMNS, ([press[key] for key in _CSV_COLUMNS] for press in report["presses"])
        )
    else:
        print_table(
            ("ms", "action", "verdict", "needs ms", "change", "why"), _rows(report, args.lost)
        )
        for key, heading in _UNJUDGED_HEADINGS.items():
            if names := report["unjudged"][key]:
                print(printable(f"{heading}: {shorten(', '.join(names), 200, placeholder=' ...')}"))
        print(printable(f"Under {review.preset.name}, {summary(review)}"))
    return 0


def _rows(report: dict[str, Any], lost_only: bool) -> list[tuple[Any, ...]]:
    rows: list[tuple[Any, ...]] = [
        (
            float(press["t_ms"]),
            press["action"],
            press["verdict"],
            press["needed_ms"] or None,  # A wait for a chord or a pre-input needs no window.
            "uncertain" if press["uncertain"] else press["change"],
            press["reason"],
        )
        for press in report["presses"]
    ]
    for attempt in report["attempts"]:
        if attempt["press"] is None and not (lost_only and attempt["fired"]):
            why = " ".join([attempt["reason"], *(each["reason"] for each in attempt["near"])])
            rows.append((float(attempt["t_ms"]), "(motion)", None, None, None, why))
    return sorted(rows, key=lambda row: row[0])
