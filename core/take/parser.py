"""Reads a take's bytes as they come, from a finished file or one that is still growing."""

import codecs
import re
from collections.abc import Iterable
from typing import Any, TypeVar

import msgspec
import numpy as np

from core.errors import InputError, at_place, quoted
from core.events import INITIAL_FACTS, Event, Kind
from core.preset.codec import MAX_PRESET_BYTES, preset_from
from core.preset.model import Preset
from core.preset.params import params_of
from core.preset.values import read_value
from core.take.lines import Line, LineReader, own_keys
from core.take.model import FORMAT_VERSION, Columns, Header, Take
from core.ticks import US_PER_SECOND

MAX_EVENTS = 50_000_000
MAX_LINE_BYTES = MAX_PRESET_BYTES
MAX_DISORDER_US = 5 * US_PER_SECOND

_VERSION_KEY = "feelbench_take"
_NO_HEADER = (
    f'a take must start with a header such as {{"{_VERSION_KEY}": 1, "tick_hz": 60}} '
    "on a line of its own"
)
_HEADER_START = re.compile(rb'\{\s*"%b"\s*:' % _VERSION_KEY.encode(), re.IGNORECASE)
_RESTART_GAP_SECONDS = 2
_LINES = msgspec.json.Decoder(Line, strict=False)
_JSON_ERRORS = (msgspec.DecodeError, UnicodeError, RecursionError)

T = TypeVar("T")


def parse_take(chunks: bytes | Iterable[bytes]) -> Take:
    """A whole take. Raises `InputError` naming the line and the cause."""
    parser = TakeParser()
    parser.feed([chunks] if isinstance(chunks, bytes) else chunks)
    return parser.finish()


class TakeParser:
    """A later header, from a game that restarted and appended, continues the take after a pause."""

    def __init__(self) -> None:
        self.take: Take | None = None
        self._reader: LineReader | None = None
        self._unfinished = b""
        self._next_line = 1
        self._blocks: list[Columns] = []
        self._events = 0
        self._latest_us = 0

    def feed(self, chunks: Iterable[bytes]) -> None:
        """Adds every complete line to `take`. The rest waits for its line break."""
        try:
            for chunk in chunks:
                whole, newline, self._unfinished = (self._unfinished + chunk).rpartition(b"\n")
                if newline:
                    self._read(whole)
                if len(self._unfinished) > MAX_LINE_BYTES:
                    limit = f"the limit of {MAX_LINE_BYTES >> 20} MB"
                    raise InputError(f"line {self._next_line}: is longer than {limit}")
        finally:
            if self.take is not None and self._blocks:
                self.take.extend(Columns.joined(self._blocks))
                self._blocks.clear()

    def finish(self) -> Take:
        """Ends the file. A last line that a crash cut short is left out."""
        if self.take is None or not _is_torn(self._unfinished):
            self.feed([b"\n"])
        if self.take is None:
            raise InputError(f"is empty; {_NO_HEADER}")
        return self.take

    def _read(self, text: bytes) -> None:
        while self._reader is None:
            line, more, text = text.partition(b"\n")
            self._read_carefully(line)
            if not more:
                return
        try:
            self._add(_LINES.decode_lines(text))
            self._next_line += text.count(b"\n") + 1
        except (InputError, *_JSON_ERRORS):
            self._read_carefully(text)

    def _read_carefully(self, text: bytes) -> None:
        """A line at a time, which finds headers, keys in other letter case, and what is wrong."""
        numbered: list[tuple[int, Line]] = []
        for number, raw in enumerate(text.split(b"\n"), self._next_line):
            self._next_line = number + 1
            if not (raw := raw.removeprefix(codecs.BOM_UTF8).strip()):
                continue
            with at_place(f"line {number}"):
                fields = self._fields(raw)
                if _VERSION_KEY not in fields and self.take is not None:
                    numbered.append((number, _converted(own_keys(fields), Line)))
                    continue
                header = _header(fields)
            self._add_numbered(numbered)
            numbered = []
            self._begin(header)
        self._add_numbered(numbered)

    def _fields(self, raw: bytes) -> dict[str, Any]:
        try:
            return _decode(raw)
        except InputError as error:
            if self.take is None:
                raise InputError(f"{error}; {_NO_HEADER}") from None
            # A game that crashed in the middle of a line appends its next header to that line.
            header = _HEADER_START.search(raw, 1)
            if header and _is_torn(raw[: header.start()]):
                return _decode(raw[header.start() :])
            raise

    def _add_numbered(self, numbered: list[tuple[int, Line]]) -> None:
        """Halves a batch that is refused until the line to blame stands alone."""
        if len(numbered) == 1:
            with at_place(f"line {numbered[0][0]}"):
                self._add([numbered[0][1]])
            return
        try:
            self._add([line for _, line in numbered])
        except InputError:
            self._add_numbered(numbered[: len(numbered) // 2])
            self._add_numbered(numbered[len(numbered) // 2 :])

    def _add(self, lines: list[Line]) -> None:
        if not lines or self._reader is None:
            return
        if self._events + len(lines) > MAX_EVENTS:
            raise InputError(f"is past the limit of {MAX_EVENTS:,} events")
        block = self._reader.columns(lines)
        latest = np.maximum.accumulate(np.maximum(block.t_us, self._latest_us))
        if (behind := int((latest - block.t_us).max())) > MAX_DISORDER_US:
            raise InputError(
                f"is {behind // 1000:,} ms earlier than a line above it, and the limit is "
                f"{MAX_DISORDER_US // 1000:,}; a game that restarts must write its header again"
            )
        self._blocks.append(block)
        self._events += len(lines)
        self._latest_us = int(latest[-1])

    def _begin(self, header: Header) -> None:
        if self.take is None or self._reader is None:
            self.take = Take(header)
            self._reader = LineReader(self.take)
            return
        seconds = self._latest_us // US_PER_SECOND + _RESTART_GAP_SECONDS
        self._reader.offset_seconds = seconds
        start = self._latest_us = seconds * US_PER_SECOND
        events = [Event(start - US_PER_SECOND, Kind.QUIT)]
        events += [Event(start, Kind.FACT, name, value) for name, value in INITIAL_FACTS.items()]
        if header.preset:
            events.append(Event(start, Kind.PRESET, detail=header.preset))
        self.take.change_rate(header.tick_hz)
        self._blocks.append(self.take.columns_of(events))


def _converted(fields: dict[str, Any], struct: type[T]) -> T:
    try:
        return msgspec.convert(fields, struct, strict=False)
    except msgspec.ValidationError as error:
        cause = re.sub(r"(.*) - at `\$\.(\w+)`", r"\2: \1", str(error))
        raise InputError(cause.replace("`", "")) from None


def _decode(raw: bytes) -> dict[str, Any]:
    """Keys in lower case, without the null ones that a serialiser writes for unused fields."""
    try:
        fields = msgspec.json.decode(raw.decode())
    except UnicodeError:
        raise InputError("is not UTF-8; save the file as UTF-8") from None
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None
    except msgspec.DecodeError as error:
        raise InputError(f"broken JSON in {quoted(raw.decode())}: {error}") from None
    if not isinstance(fields, dict):
        raise InputError(f"must be an object in braces, not {quoted(fields)}")
    return {key.strip().lower(): value for key, value in fields.items() if value is not None}


def _header(fields: dict[str, Any]) -> Header:
    if _VERSION_KEY not in fields:
        raise InputError(_NO_HEADER)
    version = _converted({_VERSION_KEY: fields[_VERSION_KEY], "tick_hz": 0}, Header).feelbench_take
    if version != FORMAT_VERSION:
        cause = "newer than" if version > FORMAT_VERSION else "not one that"
        raise InputError(f"format {version} is {cause} this Feelbench reads ({FORMAT_VERSION})")
    tick_hz = params_of(Preset)["tick_hz"]
    rate = read_value(tick_hz, fields.get("tick_hz", tick_hz.default), "tick_hz")
    header = _converted({**fields, "tick_hz": rate, "preset": None}, Header)
    if isinstance(fields.get("preset"), dict):
        with at_place("preset"):
            return msgspec.structs.replace(header, preset=preset_from(fields["preset"]))
    return header


def _is_torn(line: bytes) -> bool:
    """Whether it was cut short. A line that reaches its closing brace is mistyped instead."""
    try:
        msgspec.json.decode(line)
    except _JSON_ERRORS as error:
        is_cut = "truncated" in str(error) or not line.rstrip(b", \t\r").endswith(b"}")
        return is_cut and line.lstrip().startswith((b"{", b"\0"))
    return False
