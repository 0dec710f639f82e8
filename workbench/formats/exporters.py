"""The export formats, and planning an export so that it can be looked at before it is written."""

from dataclasses import dataclass
from difflib import unified_diff
from pathlib import Path
from pkgutil import resolve_name
from typing import NamedTuple

from core.errors import InputError, did_you_mean, printable, quoted
from core.preset.model import Preset
from workbench.files import about_file, check_writable, file_exists, read_limited, write_atomically
from workbench.formats.results import MAX_FILE_BYTES, Rendered

_MAX_REPLACED_BYTES = 256 << 20


class Exporter(NamedTuple):
    name: str
    title: str
    suggested: str
    """A name for the file or, if it ends in a slash, for the folder that takes several."""
    function: str
    """Where to find `render(preset, path, existing) -> Rendered`, which is loaded on first use.

    `existing` is the content to merge into, and is empty unless the format `merges`.
    """
    merges: bool = False

    @property
    def writes_folder(self) -> bool:
        return self.suggested.endswith("/")

    @property
    def suffix(self) -> str:
        return "".join(Path(self.suggested).suffixes)


EXPORTERS = {
    exporter.name: exporter
    for exporter in (
        Exporter("json", "JSON preset", "feel.json", "workbench.formats.json_preset:render"),
        Exporter(
            "unity",
            "Unity input actions",
            "Controls.inputactions",
            "workbench.formats.unity.writer:render",
            merges=True,
        ),
        Exporter(
            "godot",
            "Godot 4 input map",
            "project.godot",
            "workbench.formats.godot.writer:render",
            merges=True,
        ),
        Exporter("csharp", "C# runtime", "Feelbench/", "workbench.formats.csharp.writer:render"),
        Exporter(
            "vectors",
            "Parity vectors",
            "feel.vectors.json",
            "workbench.formats.vectors.writer:render",
        ),
    )
}


class UnrelatedFileError(InputError):
    """An export would replace a file of another kind. Plan it with `replace=True` to insist."""


class PlannedFile(NamedTuple):
    path: Path
    content: bytes
    before: bytes
    """What was there when the plan was made; empty if nothing was."""


@dataclass(frozen=True)
class ExportPlan:
    exporter: Exporter
    files: tuple[PlannedFile, ...]
    left_out: list[str]
    """Lines that name what the format cannot hold."""
    merges: bool
    """Whether an existing file is edited, rather than made or replaced."""
    changes: list[str]
    """Lines that say what a merge does to the file's bindings and deadzones."""

    @property
    def changed(self) -> list[Path]:
        return [file.path for file in self.files if file.content != file.before]

    @property
    def diff(self) -> str:
        """The unified difference from what is on disk, safe to show in a terminal."""
        return "".join(
            "\t".join(map(printable, line.split("\t"))) + "\n"
            for path, content, before in self.files
            for line in unified_diff(
                _lines(before), _lines(content), str(path), str(path), lineterm=""
            )
        )

    def write(self) -> list[Path]:
        """Writes the files that differ, each whole or not at all, and returns their paths."""
        due = []
        for file in self.files:
            with about_file(file.path):
                now = _content(file.path, _MAX_REPLACED_BYTES)
                if now not in (file.before, file.content):
                    raise InputError("has changed since the export was prepared; export again")
                if now != file.content:
                    check_writable(file.path)
                    due.append(file)
        for file in due:
            if self.exporter.writes_folder:
                with about_file(file.path.parent):
                    file.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(file.path, file.content)
        return [file.path for file in due]


def implied_format(path: Path) -> str:
    """The format whose suffix the name has, the longest if several fit, or else JSON."""
    name = path.name.lower()
    fitting = [each for each in EXPORTERS.values() if each.suffix and name.endswith(each.suffix)]
    return max(fitting, key=lambda each: len(each.suffix), default=EXPORTERS["json"]).name


def plan_export(
    preset: Preset, format_name: str, path: Path, *, replace: bool = False
) -> ExportPlan:
    """Works out an export and writes nothing. A folder given for a file gets the suggested name."""
    if format_name not in EXPORTERS:
        hint = did_you_mean(format_name, EXPORTERS)
        raise InputError(f"unknown export format {quoted(format_name)}{hint}")
    exporter = EXPORTERS[format_name]
    with about_file(path):
        if path.is_dir() and not exporter.writes_folder:
            path /= exporter.suggested
        elif path.is_file() and exporter.writes_folder:
            raise InputError(f"is a file, and the {exporter.title} needs a folder")
    with about_file(path):
        existing = _content(path, MAX_FILE_BYTES) if exporter.merges else b""
        rendered: Rendered = resolve_name(exporter.function)(preset, path, existing)
    files = []
    for target, content in rendered.files.items():
        if existing and target == path:
            files.append(PlannedFile(target, content, existing))
            continue
        with about_file(target):
            before = _content(target, _MAX_REPLACED_BYTES)
        if not (replace or before in (b"", content) or rendered.may_replace(before)):
            raise UnrelatedFileError(f"{target}: exists and is not an export to {exporter.name}")
        files.append(PlannedFile(target, content, before))
    changes = list(rendered.changes) if existing else []
    return ExportPlan(exporter, tuple(files), list(rendered.left_out), bool(existing), changes)


def _content(path: Path, limit: int) -> bytes:
    return read_limited(path, limit) if file_exists(path) else b""


def _lines(content: bytes) -> list[str]:
    return [line.decode(errors="backslashreplace") for line in content.splitlines()]
