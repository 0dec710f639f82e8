"""What a format's importer or exporter hands back."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from core.errors import printable
from core.preset.model import Preset

MAX_FILE_BYTES = 4 << 20


class Imported(NamedTuple):
    preset: Preset
    left_out: list[str]
    """Lines that name what has no equivalent in a preset, or only a near one."""


class Rendered(NamedTuple):
    files: Mapping[Path, bytes]
    left_out: Sequence[str] = ()
    """Lines that name what the format cannot hold."""
    may_replace: Callable[[bytes], bool] = lambda content: False
    """Whether a file in the way is an earlier export. Not asked of a file that is merged into."""
    changes: Sequence[str] = ()
    """Lines that say what a merge changes."""


class Notes:
    """Gathers names under headings, to give one line for each heading."""

    def __init__(self) -> None:
        self._items: dict[str, dict[str, None]] = {}

    def add(self, heading: str, item: str) -> None:
        self._items.setdefault(heading, {})[item] = None

    def lines(self) -> list[str]:
        return [printable(f"{head}: {', '.join(items)}") for head, items in self._items.items()]
