"""The preset itself, with every key filled in, and its JSON Schema beside it."""

from pathlib import Path

from core.errors import InputError
from core.preset.codec import MAX_PRESET_BYTES, dump_preset, dump_schema, read_json
from core.preset.model import Preset
from workbench.formats.results import Rendered


def render(preset: Preset, path: Path, existing: bytes) -> Rendered:
    schema_path = path.with_name(f"{path.stem}.schema.json")
    files = {path: dump_preset(preset), schema_path: dump_schema()}
    return Rendered(files, may_replace=_is_preset_or_schema)


def _is_preset_or_schema(content: bytes) -> bool:
    try:
        document = read_json(content) if len(content) <= MAX_PRESET_BYTES else None
    except InputError:
        return False
    match document:
        case {"feelbench_preset": _}:
            return True
        case {"$defs": {"Preset": {"properties": {"feelbench_preset": _}}}}:
            return True
    return False
