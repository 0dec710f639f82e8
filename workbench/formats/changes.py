"""Says in a designer's words what a merge changes, since the files themselves are hard to read."""

from collections.abc import Iterator

from core.errors import printable, quoted
from core.preset.model import Preset
from core.preset.paths import differences, path_text
from workbench.formats.movement import Bindings


def changes(before: Bindings, after: Bindings, was: Preset, now: Preset) -> list[str]:
    """`was` and `now` are the file as it would be imported, before and after."""
    return [printable(line) for line in (*_rebindings(before, after), *_retunings(was, now))]


def _rebindings(before: Bindings, after: Bindings) -> Iterator[str]:
    for channel, bindings in after.items():
        old = before.get(channel, ())
        moved = {
            "loses": [each for each in old if each not in bindings],
            "gains": [each for each in bindings if each not in old],
        }
        parts = [f"{verb} {', '.join(names)}" for verb, names in moved.items() if names]
        parts = parts if channel in before else ["is new", *parts]
        if parts:
            name = f"{quoted(channel.action)} {channel.part}".rstrip()
            yield f"{name} {'; '.join(parts)}"


def _retunings(was: Preset, now: Preset) -> Iterator[str]:
    for path, old, new in differences(was, now):
        if path[0] in ("sticks", "triggers"):
            yield f"{path_text(path)} goes from {old} to {new}"
