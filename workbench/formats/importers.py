"""Makes a preset from an engine's file."""

from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

from core.errors import InputError
from core.preset.codec import dump_preset, load_preset
from workbench.files import about_file, read_limited
from workbench.formats.results import MAX_FILE_BYTES, Imported


class Importer(NamedTuple):
    title: str
    suffix: str
    function: str
    """Where to find `read(data: bytes, name: str) -> Imported`, which is loaded on first use."""


IMPORTERS = (
    Importer("Unity input actions", ".inputactions", "workbench.formats.unity.reader:read"),
    Importer("Godot 4 project", ".godot", "workbench.formats.godot.reader:read"),
    Importer("M.U.G.E.N or Ikemen commands", ".cmd", "workbench.formats.mugen.reader:read"),
)


def import_file(path: Path) -> Imported:
    """Reads a file in the format that its name implies."""
    with about_file(path):
        data = read_limited(path, MAX_FILE_BYTES)
        preset, left_out = resolve_name(_importer_for(path).function)(data, path.stem)
        # Whatever an importer made is held to the same rules as the file that it will become.
        return Imported(load_preset(dump_preset(preset)), left_out)


def import_filters() -> list[str]:
    """Name filters for a file dialog, the first of which takes every format."""
    every = " ".join(f"*{importer.suffix}" for importer in IMPORTERS)
    return [f"Engine files ({every})", *(f"{each.title} (*{each.suffix})" for each in IMPORTERS)]


def _importer_for(path: Path) -> Importer:
    for importer in IMPORTERS:
        if path.name.lower().endswith(importer.suffix):
            return importer
    known = ", ".join(f"{importer.suffix} ({importer.title})" for importer in IMPORTERS)
    raise InputError(f"cannot be imported; the name must end in one of {known}")
