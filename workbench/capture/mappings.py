"""SDL's mapping lines: checking them, reading a `gamecontrollerdb.txt` and keeping the user's."""

import re
import sys
from pathlib import Path
from typing import NamedTuple

from core.controls import PAD_AXES, PAD_BUTTONS
from core.errors import InputError, did_you_mean, quoted
from workbench.files import about_file, data_folder, read_limited, write_atomically

PLATFORM = {"win32": "Windows", "darwin": "Mac OS X"}.get(sys.platform, "Linux")
_SDL_CONTROLS = """
    a b x y back guide start leftstick rightstick leftshoulder rightshoulder dpup dpdown dpleft
    dpright misc1 paddle1 paddle2 paddle3 paddle4 touchpad leftx lefty rightx righty lefttrigger
    righttrigger
"""
SDL_NAMES = dict(zip((*PAD_BUTTONS, *PAD_AXES), _SDL_CONTROLS.split(), strict=True))

MAX_BYTES = 4 << 20
MAX_BAD_LINES = 100

_TARGETS = {*SDL_NAMES.values(), *(f"misc{number}" for number in range(2, 7))}
"""SDL 3's further `misc` buttons are in shared databases, and SDL 2 passes over them."""
_NOTES = {"platform", "crc", "hint", "type", "face", "sdk>=", "sdk<="}
_OUR_PLATFORM = ("", PLATFORM.lower())
_GUID = re.compile(r"[0-9a-f]{32}|xinput|hidapi|default")
_SOURCE = re.compile(r"([+-]?a[0-9]{1,3}~?|b[0-9]{1,3}|h[0-9]\.[0-9]{1,2})?")


class Database(NamedTuple):
    mappings: list[str]
    """The good lines that are for this operating system."""
    bad_lines: list[str]
    """For each, its number and what is wrong."""


def checked(line: str) -> str:
    """A mapping in the spelling that SDL reads, which would pass over a mistake in silence."""
    guid, *rest = (part.strip() for part in line.split(","))
    if not _GUID.fullmatch(guid.lower()):
        raise InputError(f"{quoted(guid)} is not a GUID of 32 hexadecimal digits")
    fields = [_checked_field(field) for field in rest[1:] if field]
    if all(field.partition(":")[0] in _NOTES for field in fields):
        raise InputError("maps no controls; a mapping reads like 'GUID,Name,a:b0,leftx:a0'")
    return ",".join([guid.lower(), device_name(rest[0]), *fields, ""])


def device_name(text: str) -> str:
    """A name without the characters that would end its field or its line."""
    return re.sub(r"[,\s\x00]+", " ", text).strip() or "Joystick"


def load(path: Path) -> Database:
    """Reads a user's database, which must hold a mapping for this operating system."""
    with about_file(path):
        database = _read(path)
        if not database.mappings:
            raise InputError(next(iter(database.bad_lines), f"has no mappings for {PLATFORM}"))
    return database


def remembered() -> list[str]:
    with about_file(_store()):
        return _read(_store()).mappings if _store().exists() else []


def remember(lines: list[str]) -> None:
    """Keeps mappings for later starts, in place of any earlier ones for the same devices."""
    _save(list({_device(line): line for line in [*remembered(), *lines]}.values()))


def is_remembered(guid: str) -> bool:
    return _model(guid) in map(_model, remembered())


def forget(guid: str) -> bool:
    """Whether there was a mapping to forget."""
    before = remembered()
    kept = [line for line in before if _model(line) != _model(guid)]
    if kept != before:
        _save(kept)
    return kept != before


def _checked_field(field: str) -> str:
    key, colon, value = (part.strip() for part in field.partition(":"))
    key = key.lower()
    if not colon or not field.isprintable():
        raise InputError(f"{quoted(field)} is not a pair such as 'a:b0'")
    if key in _NOTES:
        return f"{key}:{value}"
    if (key[1:] if key.startswith(("+", "-")) else key) not in _TARGETS:
        raise InputError(f"unknown control {quoted(key)}{did_you_mean(key, sorted(_TARGETS))}")
    if not _SOURCE.fullmatch(value.lower()):
        raise InputError(f"{quoted(field)} names no button, axis or hat, such as b0, a1 or h0.4")
    return f"{key}:{value.lower()}"


def _read(path: Path) -> Database:
    database = Database([], [])
    text = read_limited(path, MAX_BYTES).decode("utf-8-sig", "replace")
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        if not line or line.startswith("#") or _note(line, "platform") not in _OUR_PLATFORM:
            continue
        try:
            database.mappings.append(checked(line))
        except InputError as error:
            database.bad_lines.append(f"line {number}: {error}")
        if len(database.bad_lines) > MAX_BAD_LINES:
            raise InputError(f"has over {MAX_BAD_LINES} bad lines; {database.bad_lines[0]}")
    return database


def _note(line: str, key: str) -> str:
    match = re.search(rf",\s*{key}\s*:([^,]*)", line, re.IGNORECASE)
    return match[1].strip().lower() if match else ""


def _device(line: str) -> tuple[str, str, str]:
    return line.partition(",")[0], _note(line, "crc"), _note(line, "hint")


def _model(guid: str) -> str:
    """A GUID without the checksum of the device's name, which databases leave as zeros."""
    return guid[:4] + guid[8:32]


def _store() -> Path:
    return data_folder() / "gamecontrollerdb.txt"


def _save(lines: list[str]) -> None:
    content = "".join(f"{line}\n" for line in lines).encode()
    with about_file(_store()):
        if len(content) > MAX_BYTES:
            raise InputError(f"would grow past the limit of {MAX_BYTES >> 20} MB")
        _store().parent.mkdir(parents=True, exist_ok=True)
    write_atomically(_store(), content)
