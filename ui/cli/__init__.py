"""The `feelbench` command.

A command's module is imported only when it runs, so that headless ones never load Qt.
"""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

COMMANDS = {
    "review": ("ui.cli.review", "say why each press in a take fired or was lost"),
    "sweep": ("ui.cli.sweep", "success rate over coyote times, buffers or tick rates"),
    "check": ("ui.cli.check", "report a preset's errors and conflicts"),
    "export": ("ui.cli.export", "write a preset for a game or an engine"),
    "import": ("ui.cli.importing", "make a preset from a Unity, Godot or M.U.G.E.N file"),
    "simulate": ("ui.cli.simulate", "try a preset's moves with a simulated player"),
    "measure": ("ui.cli.measure", "measure a pad from a take and recommend its deadzone"),
}
"""Each module has `add_arguments(parser)`, `run(args) -> int` and `EXAMPLES`."""

_WINDOW = ("ui.cli.window", "Tune how game input feels. With no command, opens the window.")
_BAD_INPUT, _INTERRUPTED, _BROKEN_PIPE = 2, 130, 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, as for any other bad input, instead of the whole usage."""
        self.exit(_failed(f"{message}; see {self.prog} --help"))


def program() -> int:
    """`main`, in a process of its own."""
    # numpy's matrix threads would only cost start-up time and idle CPU here.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Looking for cycles takes longer the longer the take. The window does it at quiet moments.
    gc.disable()
    if sys.stdout is None:  # Closed by the caller, or under pythonw.
        sys.stdout = io.StringIO()
    return main()


def main(argv: Sequence[str] | None = None) -> int:
    from core.errors import InputError

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    words = list(sys.argv[1:] if argv is None else argv)
    if words[:1] == ["help"]:
        words = [*words[1:], "--help"]
    name = words.pop(0) if words and words[0] in COMMANDS else ""
    module, summary = COMMANDS.get(name, _WINDOW)
    command = import_module(module)
    parser = _Parser(
        prog=f"feelbench {name}".strip(),
        description=summary,
        epilog=("" if name else _command_list()) + f"examples:{command.EXAMPLES}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    command.add_arguments(parser)
    try:
        status: int = command.run(parser.parse_args(words))
        sys.stdout.flush()
        return status
    except InputError as error:
        return _failed(str(error))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if error.filename or not name:
            raise
        # Python flushes stdout once more as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _BROKEN_PIPE
        return _failed(f"standard output: {error.strerror}")
    except MemoryError:
        pass  # Leaving this block frees what the command held, which printing may need.
    return _failed("ran out of memory; try a shorter take or a smaller preset")


def _failed(message: str) -> int:
    from core.errors import printable

    print(f"feelbench: {printable(message)}", file=sys.stderr)
    return _BAD_INPUT


def _command_list() -> str:
    rows = "".join(f"  {name:10}{summary}\n" for name, (_, summary) in COMMANDS.items())
    return f"commands (each has its own --help):\n{rows}\n"
