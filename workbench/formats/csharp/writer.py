"""Writes the C# runtime, and the preset for it to read, into a folder."""

from pathlib import Path

from core.preset.model import Preset
from workbench.formats import json_preset
from workbench.formats.csharp.declarations import control_names_source, preset_source
from workbench.formats.results import Rendered

RUNTIME_FOLDER = Path(__file__).with_name("runtime")
PRESET_NAME = "feel.json"

_MARK = "// Feelbench's C# runtime. Exporting again replaces this file."
_HEADING = f"{_MARK}\n#nullable disable\n\n"


def render(preset: Preset, path: Path, existing: bytes) -> Rendered:
    sources = {
        source.relative_to(RUNTIME_FOLDER): source.read_text(encoding="utf-8")
        for source in sorted(RUNTIME_FOLDER.rglob("*.cs"))
    }
    sources[Path("Preset.cs")] = preset_source()
    sources[Path("Rules", "ControlNames.cs")] = control_names_source()
    files = {path / name: (_HEADING + text).encode() for name, text in sources.items()}
    as_json = json_preset.render(preset, path / PRESET_NAME, b"")
    return Rendered(
        {**files, **as_json.files},
        may_replace=lambda content: _MARK.encode() in content or as_json.may_replace(content),
    )
