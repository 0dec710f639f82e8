"""Follows a take while a game writes it."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import BinaryIO

from core.errors import InputError
from core.take.model import Take
from core.take.parser import MAX_LINE_BYTES, TakeParser
from core.ticks import tick_at
from workbench.clock import now_us
from workbench.files import about_file

BYTES_PER_POLL = 1 << 19
QUIET_US = 150_000

_WITNESS_BYTES = 1 << 14
"""So much of each end of what was read is read again, to tell an append from a rewrite."""
_HEADER = re.compile(rb'"feelbench_take"\s*:', re.IGNORECASE)
_PLACE = re.compile(r"^line \d+: ")


class Follower:
    """`take` grows as the file does, and becomes another `Take` when the file is written anew.

    A bad line is named in `problem`. What follows it would be judged wrongly, so it is passed
    over until the game starts again.
    """

    def __init__(self, path: Path, clock: Callable[[], int] = now_us) -> None:
        self.path = path
        self.take: Take | None = None
        self.problem = ""
        self._clock = clock
        self._quiet_from_us = 0
        self._is_quiet = True
        self._begin()

    def poll(self) -> bool:
        """Reads on, by a bounded amount. True if `take`, `problem` or `through` has changed."""
        before = self._state()
        try:
            with about_file(self.path):
                self._read()
                if self._lines.problem:
                    raise InputError(self._lines.problem)
            self.problem = ""
        except InputError as error:
            self.problem = str(error)
        if self._lines.take is not None:
            self.take = self._lines.take
        self._is_quiet = self._clock() >= self._quiet_from_us
        return self._state() != before

    def through(self, tick_hz: int, run_on: bool = False) -> int:
        """The last tick whose lines are all in. The newest counts once the file is quiet.

        `run_on` supposes that the game has been running since. If it was paused, its next line
        comes too early and the take is judged afresh, so that is only for settling a verdict.
        """
        if not self.take:
            return -1
        quiet_us = max(self._clock() - self._quiet_from_us, 0) if run_on and self._is_quiet else 0
        return tick_at(self.take.end_us + quiet_us, tick_hz) - (not self._is_quiet)

    def _state(self) -> object:
        return self.take, len(self.take or ()), self.problem, self._is_quiet

    def _begin(self) -> None:
        self._lines = _Lines()
        self._offset = 0
        self._head = self._tail = b""

    def _read(self) -> None:
        if self.path.exists() and not self.path.is_file():
            raise InputError("is not a regular file, so it cannot be followed")
        try:
            with self.path.open("rb") as file:
                data = self._appended(file)
        except FileNotFoundError:
            self._begin()
            return
        if data:
            self._quiet_from_us = self._clock() + QUIET_US
            self._offset += len(data)
            self._head += data[: _WITNESS_BYTES - len(self._head)]
            self._tail = (self._tail + data)[-_WITNESS_BYTES:]
            self._lines.feed(data)

    def _appended(self, file: BinaryIO) -> bytes:
        head = file.read(len(self._head))
        file.seek(self._offset - len(self._tail))
        data = file.read(len(self._tail) + BYTES_PER_POLL)
        if head == self._head and data.startswith(self._tail):
            return data[len(self._tail) :]
        self._begin()
        file.seek(0)
        return file.read(BYTES_PER_POLL)


class _Lines:
    """Feeds the parser so that every line before a bad one is kept, and a header resumes."""

    def __init__(self) -> None:
        self.problem = ""
        self._parser = TakeParser()
        self._unfinished = b""
        self._count = 0

    @property
    def take(self) -> Take | None:
        return self._parser.take

    def feed(self, data: bytes) -> None:
        whole, newline, self._unfinished = (self._unfinished + data).rpartition(b"\n")
        for lines, is_header in _split_at_headers(whole.split(b"\n") if newline else []):
            if is_header or not self.problem:
                self.problem = self._parse(lines, self._count + 1)
            self._count += len(lines)
        if len(self._unfinished) > MAX_LINE_BYTES:
            cause = f"is longer than the limit of {MAX_LINE_BYTES >> 20} MB"
            self.problem = self.problem or f"line {self._count + 1}: {cause}"
            self._unfinished = b""

    def _parse(self, lines: list[bytes], first_number: int) -> str:
        """What is wrong with the first bad line, if there is one."""
        rows = len(self.take or ())
        try:
            self._parser.feed([b"\n".join(lines) + b"\n"])
        except InputError as error:
            if len(lines) == 1:
                return f"line {first_number}: {_PLACE.sub('', str(error))}"
            # The parser may have kept some of them, a row for each line that is not blank.
            filled = [index for index, line in enumerate(lines) if line.strip()]
            start = filled[len(self.take or ()) - rows]
            middle = (start + len(lines) + 1) // 2
            return self._parse(lines[start:middle], first_number + start) or self._parse(
                lines[middle:], first_number + middle
            )
        return ""


def _split_at_headers(lines: list[bytes]) -> Iterator[tuple[list[bytes], bool]]:
    """Each header on its own, and the runs of lines between them."""
    start = 0
    for index, line in enumerate(lines):
        if header := _HEADER.search(line):
            yield lines[start:index], False
            # A game that crashed in the middle of a line appends its next header to that line.
            before = line[: header.start()].rstrip()
            yield [line[len(before) - 1 :] if before.endswith(b"{") else line], True
            start = index + 1
    yield lines[start:], False
