"""Arguments that several commands share."""

from argparse import ArgumentParser, Namespace

from core.preset.model import Preset
from core.preset.paths import parse_change, with_changes
from workbench.files import about_file

PRESET_HELP = "a preset file, or the name of a built-in one"
TAKE_HELP = "a take file, or the name of a built-in example"


def add_set_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="PATH=VALUE",
        help="change a value first, such as actions.jump.buffer_ms=100; may be repeated",
    )


def with_set_option(preset: Preset, args: Namespace) -> Preset:
    with about_file("--set"):
        return with_changes(preset, [parse_change(preset, text) for text in args.set])
