"""Tells presets, takes and engine files apart."""

from enum import Enum, auto
from pathlib import Path

from workbench.files import about_file
from workbench.formats.importers import IMPORTERS

_HEAD_BYTES = 1024


class FileKind(Enum):
    PRESET = auto()
    TAKE = auto()
    ENGINE = auto()


def kind_of(path: Path) -> FileKind:
    """Games name their logs as they like, so a take is also known by its header."""
    name = path.name.lower()
    if name.endswith(tuple(importer.suffix for importer in IMPORTERS)):
        return FileKind.ENGINE
    with about_file(path), path.open("rb") as file:
        has_header = b'"feelbench_take"' in file.read(_HEAD_BYTES).lower()
    return FileKind.TAKE if has_header or name.endswith(".jsonl") else FileKind.PRESET
