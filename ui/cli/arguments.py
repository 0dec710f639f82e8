"""Arguments that several commands share."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from core.errors import InputError, at_place, did_you_mean, quoted
from core.preset.model import MAX_WINDOW_MS, Preset
from core.preset.paths import with_assignments
from core.review.fates import DEFAULT_HORIZON_MS
from core.take.model import Take
from workbench.files import about_file
from workbench.preset_files import DEFAULT_PRESET, built_in_preset, find_preset
from workbench.take_files import example_paths, find_take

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
    with at_place("--set"):
        return with_assignments(preset, args.set)


def add_judging_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--preset",
        metavar="PRESET",
        help=f"{PRESET_HELP}; by default the take's own, or else {DEFAULT_PRESET}",
    )
    add_set_option(parser)
    parser.add_argument(
        "--baseline",
        metavar="PRESET",
        help="what a take was played under, if it has neither fired lines nor a preset",
    )
    parser.add_argument(
        "--horizon",
        type=_window_ms,
        default=DEFAULT_HORIZON_MS,
        metavar="MS",
        help="how much longer a window may be for a loss to be a near miss (default %(default)s)",
    )


def judging_preset(args: Namespace, take: Take) -> Preset:
    chosen = take.last_preset() if args.preset is None else find_preset(args.preset)
    return with_set_option(chosen or built_in_preset(DEFAULT_PRESET), args)


def named_baseline(args: Namespace) -> Preset | None:
    return None if args.baseline is None else find_preset(args.baseline)


def take_path(path_or_name: str) -> Path:
    path = find_take(path_or_name)
    with about_file(path):
        if not path.exists():
            hint = did_you_mean(path_or_name, (example.stem for example in example_paths()))
            raise InputError(f"No such file or built-in example{hint}")
    return path


def output_path(text: str, is_folder: bool = False) -> Path:
    """`Path` alone would read '' as this folder, and '-' and 'new/' as files."""
    if text.strip() in ("", "-"):
        raise InputError(f"the output must be a file or folder, not {quoted(text)}")
    with about_file(text):
        if text.endswith(("/", os.sep)) and not is_folder and not Path(text).is_dir():
            raise InputError("no such folder")
    return Path(text)


def _window_ms(text: str) -> int:
    if not text.isdecimal() or int(text) > MAX_WINDOW_MS:
        raise ArgumentTypeError(f"must be a whole number of ms from 0 to {MAX_WINDOW_MS}")
    return int(text)
