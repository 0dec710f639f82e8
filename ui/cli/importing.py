"""`feelbench import`: make a preset from an engine's file."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from core.errors import InputError, printable
from ui.cli.arguments import output_path
from workbench.files import about_file
from workbench.formats.importers import IMPORTERS, import_file
from workbench.preset_files import write_preset

EXAMPLES = """
  feelbench import Assets/InputSystem_Actions.inputactions -o mine.json
  feelbench import game/project.godot -o mine.json
  feelbench import chars/hero/hero.cmd -o hero.json
"""


def add_arguments(parser: ArgumentParser) -> None:
    kinds = ", ".join(f"{importer.title} (*{importer.suffix})" for importer in IMPORTERS)
    parser.add_argument("file", type=Path, metavar="FILE", help=f"one of: {kinds}")
    parser.add_argument(
        "-o", "--output", required=True, metavar="PRESET", help="the preset to write"
    )
    parser.add_argument("--force", action="store_true", help="replace PRESET if it exists")


def run(args: Namespace) -> int:
    output = output_path(args.output)
    preset, left_out = import_file(args.file)
    with about_file(output):
        if output.is_file() and output.samefile(args.file):
            raise InputError("is the file being imported; choose another name for the preset")
        if output.is_file() and output.stat().st_size and not args.force:
            raise InputError("exists; choose another name, or add --force to replace it")
    write_preset(output, preset)
    if left_out:
        print("Left out of the preset, or changed to fit:")
        print(*(f"  {line}" for line in left_out), sep="\n")
    counts = f"actions: {len(preset.actions)}, moves: {len(preset.moves)}"
    print(printable(f"Wrote {output} ({counts})"))
    return 0
