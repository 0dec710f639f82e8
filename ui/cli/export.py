"""`feelbench export`: write a preset for a game or an engine."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from core.errors import InputError, printable
from ui.cli.arguments import PRESET_HELP, add_set_option, output_path, with_set_option
from workbench.formats.exporters import EXPORTERS, UnrelatedFileError, implied_format, plan_export
from workbench.preset_files import find_preset

EXAMPLES = """
  feelbench export celeste -o game/feel.json
  feelbench export mine.json -o game/project.godot --dry-run
  feelbench export mine.json -o Assets/Controls.inputactions --set sticks.left.inner=0.2
"""

_MISLEADING_SUFFIXES = {
    ".cs": "the C# runtime is a folder; use --to csharp -o FOLDER",
    ".cmd": "M.U.G.E.N files can only be imported",
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("preset", metavar="PRESET", help=PRESET_HELP)
    parser.add_argument(
        "--to",
        type=str.lower,
        choices=EXPORTERS,
        help="the format; by default the one that PATH's name implies, or else json",
    )
    parser.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="PATH",
        help="where to write; an existing Unity or Godot file is merged into",
    )
    add_set_option(parser)
    parser.add_argument(
        "--dry-run", action="store_true", help="show the difference and write nothing"
    )
    parser.add_argument(
        "--force", action="store_true", help="replace a file that is not an earlier export"
    )


def run(args: Namespace) -> int:
    preset = with_set_option(find_preset(args.preset), args)
    format_name = args.to or _implied_format(Path(args.output))
    output = output_path(args.output, EXPORTERS[format_name].writes_folder)
    try:
        plan = plan_export(preset, format_name, output, replace=args.force)
    except UnrelatedFileError as error:
        raise InputError(f"{error}; choose another name, or add --force to replace it") from None
    if plan.merges or args.dry_run:
        print(plan.diff, end="", flush=True)
    left_out = f"Left out of the {plan.exporter.title}, or changed to fit:"
    for heading, lines in (("In the file:", plan.changes), (left_out, plan.left_out)):
        if lines:
            print(heading, *lines, sep="\n  ", flush=True)
    written = plan.changed if args.dry_run else plan.write()
    verb = "Would write" if args.dry_run else "Wrote"
    for file in plan.files:
        print(printable(f"{verb if file.path in written else 'No change to'} {file.path}"))
    return 0


def _implied_format(path: Path) -> str:
    if cause := _MISLEADING_SUFFIXES.get(path.suffix.lower()):
        raise InputError(f"{path}: {cause}")
    return implied_format(path)
