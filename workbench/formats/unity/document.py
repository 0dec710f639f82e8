"""The asset's JSON. It stays as plain objects, so that keys unknown here survive a merge."""

import json
import re
from typing import Required, TypedDict, cast

import msgspec

from core.errors import InputError
from core.preset.codec import read_json


class Record(TypedDict, total=False):
    """An action or a binding."""

    name: str
    id: str
    processors: str
    interactions: str
    type: str
    expectedControlType: str
    initialStateCheck: bool
    bindings: list[object]
    path: str
    groups: str
    action: str
    isComposite: bool
    isPartOfComposite: bool


class ActionMap(TypedDict, total=False):
    name: Required[str]
    id: str
    actions: list[Record]
    bindings: list[Record]


class Device(TypedDict, total=False):
    devicePath: str


class Scheme(TypedDict, total=False):
    name: str
    bindingGroup: str
    devices: list[Device]


class Document(TypedDict, total=False):
    name: str
    maps: list[ActionMap]
    controlSchemes: list[Scheme]


def load_document(data: bytes) -> Document:
    raw = read_json(data)
    # Unity's "Create > Input Actions" makes a file of just {}.
    if not isinstance(raw, dict) or (raw and "maps" not in raw):
        raise InputError('is not a Unity input actions asset: it has no "maps"')
    try:
        msgspec.convert(raw, Document)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise InputError(f"is not a Unity input actions asset: {error}") from None
    return cast(Document, raw)


def dump_document(document: Document, like: bytes) -> bytes:
    """JSON with the encoding, indent, line endings and last line of the file that it came from."""
    encoding = json.detect_encoding(like)
    model = like.decode(encoding, errors="replace")
    indent = re.search(r'\n([ \t]++)"', model)
    try:
        text = json.dumps(document, indent=indent[1] if indent else 4, ensure_ascii=False)
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None
    text = text.replace("\n", "\r\n" if "\r\n" in model else "\n") + model[len(model.rstrip()) :]
    return text.encode(encoding, errors="backslashreplace")
