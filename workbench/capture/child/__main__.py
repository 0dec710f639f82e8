"""Takes commands on standard input, and ends when that closes, as it does if the parent dies."""

import os
import sys
import time
import traceback
import warnings
from queue import SimpleQueue
from threading import Thread

import msgspec

from workbench.capture.child.outbox import Outbox
from workbench.capture.messages import Command

_GRACE_SECONDS = 0.5


def main() -> int:
    outbox = Outbox(os.fdopen(os.dup(sys.stdout.fileno()), "wb"))
    # A driver that prints must not write into the reports.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    # By default a busy thread may keep the polling one waiting for five polls.
    sys.setswitchinterval(0.0002)
    commands: SimpleQueue[Command | None] = SimpleQueue()
    Thread(target=_read_commands, args=[commands], daemon=True).start()
    Thread(target=outbox.keep_sending, daemon=True).start()
    try:
        warnings.filterwarnings("ignore", "Using SDL2 binaries")
        from workbench.capture.child import loop, sdl

        sdl.start()
    except (ImportError, OSError, RuntimeError, ValueError) as error:
        outbox.fail(f"Pads cannot be read, because SDL would not load: {error}")
        return 1
    try:
        loop.run(commands, outbox)
    except Exception as error:
        traceback.print_exc()
        outbox.fail(f"Pad capture failed with {error!r}")
        return 1
    finally:
        sdl.stop()
    return 0


def _read_commands(commands: SimpleQueue[Command | None]) -> None:
    decoder: msgspec.json.Decoder[Command] = msgspec.json.Decoder(Command)
    try:
        for line in sys.stdin.buffer:
            if line.endswith(b"\n"):
                commands.put(decoder.decode(line))
    finally:
        commands.put(None)
    # The main thread gets time to stop the motors, but it may be stuck in a driver.
    time.sleep(_GRACE_SECONDS)
    os._exit(1)


if __name__ == "__main__":
    # An orderly exit would wait for the locks of pipes that the other threads are blocked on.
    os._exit(main())
