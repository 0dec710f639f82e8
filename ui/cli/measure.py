"""`feelbench measure`: measure pads from takes, and recommend settings that suit them all."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from typing import Any

from core.controls import STICK_AXES
from core.errors import InputError, printable
from core.preset.paths import path_text
from core.sticklab.effects import costs, false_input
from core.sticklab.measure import Measurement, measure_pad
from core.sticklab.phantoms import find_phantoms
from core.sticklab.readings import UNSEEN, readings, side_by_side
from core.sticklab.recommend import Recommendation, cost_of, recommend
from core.sticklab.report import PadReport
from core.take.series import pads_in
from ui.cli.arguments import PRESET_HELP, TAKE_HELP, add_set_option, take_path, with_set_option
from ui.cli.tables import print_json, print_table
from workbench.file_kinds import FileKind, kind_of
from workbench.pad_reports import read_report, save_report
from workbench.preset_files import DEFAULT_PRESET, find_preset
from workbench.take_files import read_take

EXAMPLES = """
  feelbench measure worn-pad
  feelbench measure new-pad.jsonl old-pad.jsonl --preset mine.json --json
"""
_NOTHING_MEASURED = 1


def add_arguments(parser: ArgumentParser) -> None:
    help_text = f"{TAKE_HELP}, or a saved pad report (*.json)"
    parser.add_argument("takes", nargs="+", metavar="TAKE", help=help_text)
    help_text = f"the settings to start from: {PRESET_HELP} (default: {DEFAULT_PRESET})"
    parser.add_argument("--preset", default=DEFAULT_PRESET, metavar="P", help=help_text)
    add_set_option(parser)
    parser.add_argument("--save", action="store_true", help="keep the reports for the window")
    parser.add_argument("--json", action="store_true", help="print JSON instead of tables")


def run(args: Namespace) -> int:
    preset = with_set_option(find_preset(args.preset), args)
    found = [each for name in args.takes for each in _read(name)]
    measurements = [each for each in found if isinstance(each, Measurement)]
    reports = [each.report if isinstance(each, Measurement) else each for each in found]
    advice = recommend(reports, preset)
    worth_saving = [each.report for each in measurements if args.save and not each.report.is_empty]
    saved = [str(save_report(report)) for report in worth_saving]
    if args.json:
        print_json(_document(reports, measurements, advice) | {"saved": saved})
    else:
        _print_reports(reports)
        _print_recommendation(measurements, advice)
        _print_list("Cannot be seen", list(UNSEEN))
        _print_list("Saved", saved)
    return _NOTHING_MEASURED if all(report.is_empty for report in reports) else 0


def _read(name: str) -> Iterator[Measurement | PadReport]:
    path = take_path(name)
    if path.suffix.lower() == ".json" and kind_of(path) is not FileKind.TAKE:
        yield read_report(path)
        return
    take = read_take(path)
    if not (pads := pads_in(take)):
        raise InputError(f"{path}: has no pad input to measure")
    for pad in pads:
        label = path.stem if len(pads) == 1 else f"{path.stem} {pad}"
        yield measure_pad(take, pad, printable(label))


def _document(
    reports: list[PadReport], measurements: list[Measurement], advice: Recommendation
) -> dict[str, Any]:
    return {
        "reports": reports,
        "faults": [
            {"pad": report.name, **row._asdict()}
            for report in reports
            for row in readings(report)
            if row.alarm
        ],
        "recommendation": {
            "settings": [
                {"path": path_text(path), "before": before, "after": value, "reason": reason}
                for (path, value), before, reason in advice.advice
            ],
            "costs": {
                stick: {
                    "before": cost_of(advice.before, stick)._asdict(),
                    "after": cost_of(advice.after, stick)._asdict(),
                }
                for stick in STICK_AXES
            },
            "false_input": [
                {"pad": each.report.name, "stick": stick, **_false_input(each, stick, advice)}
                for each in measurements
                for stick in STICK_AXES
            ],
            "cautions": advice.cautions,
        },
        "unseen": UNSEEN,
    }


def _false_input(measurement: Measurement, stick: str, advice: Recommendation) -> dict[str, Any]:
    counts = {}
    for when, preset in (("before", advice.before), ("after", advice.after)):
        found = find_phantoms(measurement, stick, preset)
        counts[when] = {
            "movements": len(found.movements),
            "moving_ms": found.moving_us // 1000,
            "turns": len(found.turns_us),
        }
    return {"rest_ms": found.rest_us // 1000, "flicks": found.flicks, **counts}


def _print_reports(reports: list[PadReport]) -> None:
    print_table(
        ["part", "measurement", *(printable(report.name) for report in reports)],
        (
            [row[0].part, row[0].what, *(cell.text + " (!)" * bool(cell.alarm) for cell in row)]
            for row in side_by_side(reports)
        ),
    )
    faults = [
        f"{report.name}, {row.part}, {row.what}: {row.alarm}"
        for report in reports
        for row in readings(report)
        if row.alarm
    ]
    _print_list("Faults (!)", faults)
    repeats = [f"{r.name}, {each.part}: {each.advice}" for r in reports for each in r.repeats]
    _print_list("To repeat", repeats)


def _print_recommendation(measurements: list[Measurement], advice: Recommendation) -> None:
    if not advice.advice:
        return
    print()
    print_table(
        ["setting", "before", "after", "why"],
        ([path_text(c.path), str(was), str(c.value), why] for c, was, why in advice.advice),
    )
    print()
    rows = []
    for stick in STICK_AXES:
        effects = list(costs(advice, stick))
        for each in measurements:
            found = (find_phantoms(each, stick, preset) for preset in (advice.before, advice.after))
            effects += false_input(each.report.name, *found)
        rows += [(stick, *effect) for effect in effects]
    print_table(["stick", "effect", "before", "after", ""], rows)
    _print_list("Take care", advice.cautions)


def _print_list(title: str, lines: list[str]) -> None:
    if lines:
        print(f"\n{title}:", *(f"  {printable(line)}" for line in lines), sep="\n")
