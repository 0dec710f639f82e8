"""An unexpected exception is logged and shown, the work is put aside, and the window goes on."""

import sys
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from core.errors import InputError
from ui.widgets.dialogs import tell
from workbench.files import data_folder
from workbench.preset_files import write_preset
from workbench.session import Session


class Mishaps:
    def __init__(self, session: Session, window: QWidget) -> None:
        self._session, self._window = session, window
        self._seen: set[object] = set()

    def report(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        """Serves as `sys.excepthook`. A fault that recurs in every frame is reported once."""
        place = (
            kind,
            *((frame.filename, frame.lineno) for frame in traceback.extract_tb(trace)[-1:]),
        )
        if place in self._seen:
            return
        self._seen.add(place)
        details = "".join(traceback.format_exception(kind, error, trace))
        print(details, file=sys.stderr)
        lines = [f"Something went wrong inside Feelbench: {kind.__name__}: {error}"[:300]]
        log = data_folder() / "errors.log"
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            with log.open("a", encoding="utf-8") as file:
                file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{details}\n")
            lines.append(f"The details are in {log}.")
        lines.append("Your preset and takes are still open.")
        if kept := put_aside(self._session):
            lines.append(f"A copy of the unsaved preset is in {kept}.")
        # A box that opened in the middle of a failed paint would fail too.
        QTimer.singleShot(0, self._window, lambda: tell(self._window, "\n\n".join(lines), details))


def put_aside(session: Session) -> Path | None:
    """Writes a copy of the preset if it has unsaved changes, and says where."""
    path = data_folder() / f"unsaved-{datetime.now():%Y-%m-%d-%H%M%S}.json"
    with suppress(InputError, OSError):
        if session.document.dirty:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_preset(path, session.document.preset)
            return path
    return None
