"""`feelbench check`: a preset's errors and conflicts, for a game's CI."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

from core.combos.check import check_preset
from core.combos.findings import Finding, findings_summary
from core.errors import printable
from core.preset.model import Preset
from ui.cli.arguments import PRESET_HELP, add_set_option, output_path, with_set_option
from ui.cli.tables import print_json
from workbench.files import about_file
from workbench.preset_files import find_preset
from workbench.take_files import write_take

EXAMPLES = """
  feelbench check game/feel.json
  feelbench check fighter --takes overlaps
  feelbench check fighter --json --set moves.uppercut.priority=0
"""

_HAS_FAULTS = 1


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("preset", metavar="PRESET", help=PRESET_HELP)
    add_set_option(parser)
    parser.add_argument(
        "--takes",
        metavar="FOLDER",
        help="save each finding's inputs there, as a take to open or review",
    )
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: Namespace) -> int:
    preset = with_set_option(find_preset(args.preset), args)
    folder = None if args.takes is None else output_path(args.takes, is_folder=True)
    findings = check_preset(preset)
    paths = [
        _save_take(folder, number, finding, preset) if folder else None
        for number, finding in enumerate(findings, 1)
    ]
    faults = sum(finding.is_fault for finding in findings)
    if args.json:
        rows = list(map(_report, findings, paths))
        print_json({"preset": preset.name, "faults": faults, "findings": rows})
    else:
        for finding, path in zip(findings, paths, strict=True):
            print(printable(f"{finding.level}: {finding.text}" + (f" ({path})" if path else "")))
        print(printable(f"{args.preset}: {findings_summary(findings)}"))
    return _HAS_FAULTS if faults else 0


def _save_take(folder: Path, number: int, finding: Finding, preset: Preset) -> Path | None:
    take = finding.take(preset)
    if take is None:
        return None
    with about_file(folder):
        folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{finding.topic}-{number}.jsonl"
    write_take(path, take)
    return path


def _report(finding: Finding, take: Path | None) -> dict[str, Any]:
    return {
        "level": finding.level,
        "topic": finding.topic,
        "moves": finding.moves,
        "text": finding.text,
        "input": finding.example and finding.example.notation,
        "take": take and str(take),
    }
