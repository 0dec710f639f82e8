"""Presets on disk, and the built-in ones."""

from pathlib import Path

import presets
from core.errors import InputError
from core.preset.codec import MAX_PRESET_BYTES, dump_preset, load_preset
from core.preset.model import Preset
from workbench.files import about_file, read_limited, write_atomically

BUILT_IN_FOLDER = Path(presets.__file__).parent
DEFAULT_PRESET = "balanced"


def built_in_names() -> list[str]:
    return sorted(path.stem for path in BUILT_IN_FOLDER.glob("*.json"))


def built_in_preset(name: str) -> Preset:
    return read_preset(BUILT_IN_FOLDER / f"{name}.json")


def read_preset(path: Path) -> Preset:
    with about_file(path):
        return load_preset(read_limited(path, MAX_PRESET_BYTES))


def find_preset(path_or_name: str) -> Preset:
    """The preset in a file or, if there is no such file, the built-in one of that name."""
    if not path_or_name:
        raise InputError("the preset's name is empty")
    path = Path(path_or_name)
    with about_file(path):
        is_file, exists = path.is_file(), path.exists()
    if not is_file and path_or_name.lower() in built_in_names():
        return built_in_preset(path_or_name.lower())
    if not exists:
        names = ", ".join(built_in_names())
        raise InputError(f"{path}: no such file, and no such built-in preset ({names})")
    return read_preset(path)


def write_preset(path: Path, preset: Preset) -> None:
    write_atomically(path, dump_preset(preset))
