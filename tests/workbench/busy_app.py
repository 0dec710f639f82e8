"""Records and saves without pause, as a process for `test_faults.py` to kill.

It forks for each run, as starting Python a hundred times would take most of a minute.
"""

import os
import sys
from itertools import count
from pathlib import Path

from core.events import Event, Kind
from core.preset.paths import with_value
from workbench.clock import now_us
from workbench.document import Document
from workbench.preset_files import built_in_preset
from workbench.session import Session


def work(preset_path):
    session = Session(Document(built_in_preset("fighter")))
    for step in count():
        session.push(Event(now_us(), Kind.CONTROL, "Space", float(step % 2 == 0)))
        session.update()
        session.set_preset(with_value(session.preset, ("jump", "coyote_ms"), step % 300))
        session.document.save(preset_path, overwrite=True)
        if recorded := len(session.live.take):
            os.write(1, f"{os.getpid()} {recorded}\n".encode())


if __name__ == "__main__":
    for _ in sys.stdin:
        if not (child := os.fork()):
            work(Path(sys.argv[1]))
        os.waitpid(child, 0)
        os.write(1, b"ended\n")
