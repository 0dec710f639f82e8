"""Presets to and from JSON."""

import json
import re
from typing import Any

import msgspec

from core.errors import InputError, quoted
from core.preset.model import FORMAT_VERSION, Preset
from core.preset.validate import validated
from core.preset.values import read_section

MAX_PRESET_BYTES = 4 << 20
_VERSION_KEY = "feelbench_preset"
_TAKE_HEADER = re.compile(rb'\W{1,100}"feelbench_take"', re.IGNORECASE)


def load_preset(data: bytes) -> Preset:
    """Reads and validates a preset file's bytes. Raises `InputError` naming place and cause."""
    if len(data) > MAX_PRESET_BYTES:
        raise InputError(f"is larger than the limit of {MAX_PRESET_BYTES >> 20} MB for a preset")
    if _TAKE_HEADER.match(data):
        raise InputError("is a take, where a preset is wanted")
    return preset_from(read_json(data))


def preset_from(raw: object) -> Preset:
    """Validates a preset that is already decoded from JSON."""
    version = None
    if isinstance(raw, dict):
        version = next((raw[key] for key in raw if key.strip().lower() == _VERSION_KEY), None)
    if version is None or not isinstance(raw, dict):
        raise InputError(f'is not a Feelbench preset: it must start with {{"{_VERSION_KEY}": 1')
    if isinstance(version, int | float) and version > FORMAT_VERSION:
        raise InputError(
            f"{_VERSION_KEY}: format {quoted(version)} is newer than this Feelbench reads "
            f"({FORMAT_VERSION}); update Feelbench"
        )
    return validated(read_section(Preset, {key: raw[key] for key in raw if key != "$schema"}))


def dump_preset(preset: Preset) -> bytes:
    """Every key, in declared order and one to a line, so that a change makes a small diff."""
    return msgspec.json.format(msgspec.json.encode(preset), indent=2) + b"\n"


def dump_schema() -> bytes:
    """The JSON Schema of a preset."""
    schema = msgspec.json.schema(Preset)
    schema["$defs"]["Preset"]["properties"]["$schema"] = {"type": "string"}
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}
    return msgspec.json.format(msgspec.json.encode(schema), indent=2) + b"\n"


def read_json(data: bytes) -> Any:
    """Decodes a JSON document that a person may have typed."""
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise InputError(_syntax_problem(error)) from None
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None
    except UnicodeDecodeError as error:
        raise InputError(f"byte {error.start} is not UTF-8; save the file as UTF-8") from None
    except InputError:
        raise
    except ValueError:
        raise InputError("a number in the JSON has too many digits") from None


def _syntax_problem(error: json.JSONDecodeError) -> str:
    """The slips that people make most get plain words, which Python's own message lacks."""
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not before and not after:
        return "is empty"
    cause = error.msg
    if after.startswith(("//", "/*", "#")):
        cause = "comments are not allowed"
    elif before.endswith(",") and after.startswith(("}", "]")):
        cause = "a trailing comma is not allowed"
    return f"line {error.lineno}, column {error.colno}: broken JSON: {cause}"


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values = {}
    for key, value in pairs:
        if key in values:
            raise InputError(f"the key {quoted(key)} is given twice in one object")
        values[key] = value
    return values
