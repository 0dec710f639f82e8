"""Keeps live play on disk as it happens, within a budget."""

import secrets
from contextlib import suppress
from datetime import datetime
from io import FileIO
from pathlib import Path

from filelock import FileLock, Timeout

from core.take.model import Take
from core.take.writer import dump_events, dump_header
from workbench.files import data_folder

DISK_BUDGET_BYTES = 500 << 20

_DONE, _RECORDING = ".jsonl", ".recording.jsonl"
_NAME_PATTERN = "auto-????-??-??-??????-????"
_ROWS_PER_WRITE = 20_000


def automatic_folder() -> Path:
    return data_folder() / "automatic-takes"


def automatic_takes() -> list[Path]:
    """The finished ones, oldest first."""
    return sorted(automatic_folder().glob(_NAME_PATTERN + _DONE))


def recover_takes() -> list[Path]:
    """Finishes the takes of runs that were killed, and returns them, oldest first."""
    recovered = []
    for path in sorted(automatic_folder().glob(_NAME_PATTERN + _RECORDING)):
        # A lock that is still held belongs to another window that is recording now.
        with suppress(Timeout, OSError):
            with _lock_of(path).acquire(blocking=False):
                recovered.append(_finish(path))
            _lock_path(path).unlink(missing_ok=True)
    return recovered


def keep_to_budget() -> None:
    """Removes the oldest automatic takes that are over the budget. The newest always stays."""
    used = 0
    for age, path in enumerate(reversed(automatic_takes())):
        with suppress(OSError):
            used += path.stat().st_size
            if age and used > DISK_BUDGET_BYTES:
                path.unlink()


class Recorder:
    """Writes a take's new rows whenever asked. What a full disk refuses is tried again later."""

    def __init__(self, take: Take) -> None:
        self.problem = ""
        self._take = take
        stamp = datetime.now().strftime("%Y-%m-%d-%H%M%S")
        self.path = automatic_folder() / f"auto-{stamp}-{secrets.token_hex(2)}{_RECORDING}"
        self._lock = _lock_of(self.path)
        self._file: FileIO | None = None
        self._unwritten = dump_header(take.header)
        self._rows_encoded = 0

    def flush(self) -> None:
        take = self._take
        try:
            while len(take) and (self._unwritten or self._rows_encoded < len(take)):
                if not self._unwritten:
                    events = take.events(
                        slice(self._rows_encoded, self._rows_encoded + _ROWS_PER_WRITE)
                    )
                    self._unwritten = dump_events(events)
                    self._rows_encoded += len(events)
                self._unwritten = self._unwritten[self._opened().write(self._unwritten) :]
            self.problem = ""
        except OSError as error:
            self.problem = (
                f"Play is not being kept in {self.path.parent}: {error.strerror or error}. "
                "It is still in memory, so you can save the take elsewhere."
            )

    def close(self) -> None:
        self.flush()
        if self._file:
            self._file.close()
            with suppress(OSError):  # It is then recovered at the next start.
                self.path = _finish(self.path)
        if self._lock.is_locked:
            self._lock.release()
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()
        keep_to_budget()

    def _opened(self) -> FileIO:
        if self._file is None:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not self._lock.is_locked:
                self._lock.acquire(blocking=False)
            self._file = self.path.open("xb", buffering=0)
        return self._file


def _lock_path(recording: Path) -> Path:
    return recording.with_suffix(".lock")


def _lock_of(recording: Path) -> FileLock:
    return FileLock(_lock_path(recording))


def _finish(recording: Path) -> Path:
    return recording.replace(recording.with_name(recording.name.replace(_RECORDING, _DONE)))
