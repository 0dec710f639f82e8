"""The open preset and its file."""

from pathlib import Path

from core.errors import InputError
from core.preset.model import Preset
from workbench.preset_files import read_preset, write_preset

_Stamp = tuple[int, int, int] | None


class ChangedOnDiskError(InputError):
    """Saving would replace someone else's change. Save with `overwrite=True` to insist."""


class Document:
    """`path` is None for a preset that has no file yet, such as a built-in one."""

    def __init__(self, preset: Preset, path: Path | None = None, unsaved: bool = False) -> None:
        self.preset = preset
        self.opened = preset
        """What a parameter's reset goes back to."""
        self.path = path
        self._saved = None if unsaved else preset
        self._stamp = _stamp(path)

    @property
    def dirty(self) -> bool:
        return self.preset != self._saved

    def save(self, path: Path, overwrite: bool = False) -> None:
        if not overwrite and self.is_at(path) and self._differs_on_disk(path):
            raise ChangedOnDiskError(f"{path}: was changed by something else since it was opened")
        write_preset(path, self.preset)
        self.mark_saved(path, self.preset)

    def mark_saved(self, path: Path, on_disk: Preset) -> None:
        self.path, self._saved, self._stamp = path, on_disk, _stamp(path)

    def is_at(self, path: Path) -> bool:
        return self.path is not None and self.path.resolve() == path.resolve()

    def changed_on_disk(self) -> Preset | None:
        """What someone else has put in the file since last asked. A bad file raises, once."""
        stamp = _stamp(self.path)
        if self.path is None or stamp in (None, self._stamp):
            return None
        self._stamp = stamp
        theirs = read_preset(self.path)
        return None if theirs == self._saved else theirs

    def _differs_on_disk(self, path: Path) -> bool:
        try:
            return path.exists() and read_preset(path) != self._saved
        except InputError:
            return True


def _stamp(path: Path | None) -> _Stamp:
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return status and (status.st_mtime_ns, status.st_size, status.st_ino)
