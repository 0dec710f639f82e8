"""`feelbench [PRESET or TAKE]`: the window."""

import sys
from argparse import Action, ArgumentParser, Namespace
from pathlib import Path

from ui.cli import COMMANDS
from ui.preflight import window_problem

EXAMPLES = """
  feelbench                          the window, with an example take
  feelbench celeste                  with a built-in preset
  feelbench feel.json --follow log.jsonl
  feelbench review late-jump --preset strict
  feelbench export balanced -o feel.json
"""


class _Version(Action):
    """Looks the version up only when asked, as that takes longer than parsing does."""

    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"feelbench {version('feelbench')}")
        parser.exit()


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", metavar="PRESET or TAKE", help="files, or names of built-in ones"
    )
    parser.add_argument("--follow", type=Path, metavar="TAKE", help="a take that a game is writing")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")


def run(args: Namespace) -> int:
    from workbench.start import start_session

    session = start_session(args.files, args.follow, COMMANDS)
    if problem := window_problem():
        print(f"feelbench: {problem}", file=sys.stderr)
        return 1
    from ui.window.app import run_window

    return run_window(session)
