"""One capture process and its pipes. Threads do all the waiting, so that the caller does none."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from queue import Queue, SimpleQueue
from threading import Thread
from typing import IO

import msgspec

from workbench.capture.messages import Command, Report

_CHUNK_BYTES = 1 << 16
_CHUNKS_HELD = 64
"""Past this the pipe fills, and the backlog stays in the child, which knows what may be dropped."""
_GRACE_SECONDS = 1.0
_DECODER = msgspec.json.Decoder(Report)


class Link:
    def __init__(self) -> None:
        self.exit_code: int | None = None
        """Set once the process has ended and its last report has been received."""
        self.behind = False
        """Whether the last `receive` found so much that more must be waiting in the pipe."""
        self._process = subprocess.Popen(
            [sys.executable, "-m", "workbench.capture.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            # Python imports from this folder first, and a game's may have a `core` of its own.
            cwd=Path(__file__).parents[2],
            # Ctrl+C in the terminal is for the application, which then ends its child.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self.pid = self._process.pid
        self._closed = False
        self._unread = bytearray()
        self._incoming: Queue[bytes | int] = Queue(_CHUNKS_HELD)
        self._outgoing: SimpleQueue[bytes] = SimpleQueue()
        Thread(target=self._read, args=[self._process.stdout], daemon=True).start()
        Thread(target=self._write, args=[self._process.stdin], daemon=True).start()

    def send(self, command: Command) -> None:
        self._outgoing.put(msgspec.json.encode(command) + b"\n")

    def receive(self) -> list[Report]:
        self.behind = self._incoming.full()
        for _ in range(self._incoming.qsize()):
            chunk = self._incoming.get()
            if isinstance(chunk, int):
                self.exit_code = chunk
            else:
                self._unread += chunk
        whole_lines, _, self._unread = self._unread.rpartition(b"\n")
        return _DECODER.decode_lines(whole_lines)

    def close(self) -> list[Report]:
        """Ends the process, and returns the reports that had already arrived."""
        self._closed = True
        self._outgoing.put(b"")
        Thread(target=self._reap, daemon=False).start()
        return self.receive()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            while chunk := os.read(pipe.fileno(), _CHUNK_BYTES):
                self._hand_over(chunk)
        self._hand_over(self._process.wait())

    def _hand_over(self, item: bytes | int) -> None:
        if not self._closed:
            self._incoming.put(item)

    def _write(self, pipe: IO[bytes]) -> None:
        # A broken pipe means that the child has gone, which the reader reports.
        with suppress(OSError), pipe:
            while line := self._outgoing.get():
                pipe.write(line)
                pipe.flush()

    def _reap(self) -> None:
        try:
            self._process.wait(_GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
