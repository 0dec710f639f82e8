"""Saved pad reports: one file for each test, kept in the data folder."""

import re
import secrets
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from core.errors import InputError, quoted
from core.preset.codec import read_json
from core.sticklab.report import FORMAT_VERSION, PadReport
from workbench.files import about_file, data_folder, read_limited, write_atomically

MAX_REPORT_BYTES = 1 << 20
_VERSION_KEY = "feelbench_pad_report"


class Shelf(NamedTuple):
    reports: dict[Path, PadReport]
    """Oldest first."""
    problems: list[str]
    """One line for each file that could not be read."""


def reports_folder() -> Path:
    return data_folder() / "pads"


def save_report(report: PadReport, instead_of: Path | None = None) -> Path:
    """Dates a report and writes it to a new file. `instead_of` is its file under an older name."""
    now, folder = datetime.now().astimezone(), reports_folder()
    dated = msgspec.structs.replace(report, measured_at=now.isoformat(timespec="seconds"))
    slug = re.sub(r"[^a-z0-9]+", "-", report.name.lower())[:40].strip("-")
    path = folder / f"{now:%Y%m%d-%H%M%S-%f}-{slug or 'pad'}-{secrets.token_hex(2)}.json"
    with about_file(folder):
        folder.mkdir(parents=True, exist_ok=True)
    write_atomically(path, msgspec.json.format(msgspec.json.encode(dated), indent=2) + b"\n")
    if instead_of:
        with about_file(instead_of):
            instead_of.unlink(missing_ok=True)
    return path


def read_report(path: Path) -> PadReport:
    with about_file(path):
        raw = read_json(read_limited(path, MAX_REPORT_BYTES))
        if not isinstance(raw, dict) or _VERSION_KEY not in raw:
            raise InputError(f'is not a pad report: it must start with {{"{_VERSION_KEY}": 1')
        if raw[_VERSION_KEY] != FORMAT_VERSION:
            version = quoted(raw[_VERSION_KEY])
            raise InputError(
                f"format {version} is not the one this Feelbench reads ({FORMAT_VERSION})"
            )
        try:
            return msgspec.convert(raw, PadReport)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise InputError(str(error).replace("`", "").replace("$.", "")) from None


def saved_reports() -> Shelf:
    """A damaged file is named, and hides none of the others."""
    shelf = Shelf({}, [])
    for path in sorted(reports_folder().glob("*.json")):
        try:
            shelf.reports[path] = read_report(path)
        except InputError as error:
            shelf.problems.append(str(error))
    return shelf
