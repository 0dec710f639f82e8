"""Checks plain JSON values against their declarations, with messages that name the place."""

from typing import Any, TypeVar

import msgspec

from core.errors import InputError, did_you_mean, quoted
from core.preset.model import Section
from core.preset.params import Param, params_of

S = TypeVar("S", bound=Section)

_SCALARS: dict[str, tuple[type, str]] = {
    "int": (int, "a whole number"),
    "float": (float, "a number"),
    "bool": (bool, "true or false"),
}


def read_section(section: type[S], raw: object, place: str = "") -> S:
    if isinstance(raw, section):
        raw = msgspec.structs.asdict(raw)
    if not isinstance(raw, dict):
        raise InputError(f"{place or 'a preset'}: must be an object in braces, not {quoted(raw)}")
    params, prefix = params_of(section), f"{place}." if place else ""
    values = {}
    for written, value in raw.items():
        key = written.strip().lower()
        if key not in params:
            hint = did_you_mean(key, params) or f"; known keys are {', '.join(params)}"
            raise InputError(f"{place or 'top level'}: unknown key {quoted(written)}{hint}")
        if key in values:
            raise InputError(f"{prefix}{key}: is given twice")
        values[key] = read_value(params[key], value, prefix + key)
    for param in params.values():
        if param.required and param.key not in values:
            raise InputError(f"{place or 'top level'}: the key {param.key!r} is missing")
    return section(**values)


def read_value(param: Param, raw: object, place: str) -> Any:
    if param.kind in _SCALARS:
        return _read_scalar(param, raw, place)
    if param.kind in ("texts", "sections"):
        return _read_list(param, raw, place)
    if param.section:
        return read_section(param.section, raw, place)
    text = _read_text(raw, place)
    if param.kind == "choice":
        if (choice := text.strip().lower()) not in param.choices:
            raise InputError(f"{place}: {quoted(raw)} is not one of {', '.join(param.choices)}")
        return choice
    if len(text.strip()) < param.least:
        raise InputError(f"{place}: must not be empty")
    if len(text) > param.most:
        raise InputError(f"{place}: is longer than the limit of {param.most:g} characters")
    return text


def item_place(place: str, index: int, name: object) -> str:
    """Where a list item is: by its name if that reads well, or else by its position."""
    readable = isinstance(name, str) and name.isprintable() and 0 < len(name) <= 60
    return f"{place}.{name if readable else index}"


def _read_scalar(param: Param, raw: object, place: str) -> Any:
    python_type, description = _SCALARS[param.kind]
    try:
        # Lax, because Godot writes 120 as 120.0 and the command line gives "120".
        value: Any = msgspec.convert(raw, python_type, strict=False)
    except (msgspec.ValidationError, UnicodeError, OverflowError):
        raise InputError(f"{place}: must be {description}, not {quoted(raw)}") from None
    if param.kind != "bool" and not param.least <= value <= param.most:
        cause = "is negative" if value < 0 <= param.least else "is out of range"
        limits = f"{param.least:g} to {param.most:g} {param.unit}".strip()
        raise InputError(f"{place}: {quoted(raw)} {cause}; it must be from {limits}")
    return value


def _read_text(raw: object, place: str) -> str:
    if not isinstance(raw, str):
        raise InputError(f"{place}: must be text in quotes, not {quoted(raw)}")
    try:
        raw.encode()
    except UnicodeEncodeError:
        raise InputError(f"{place}: {quoted(raw)} is not valid Unicode") from None
    return raw


def _read_list(param: Param, raw: object, place: str) -> tuple[Any, ...]:
    if not isinstance(raw, list | tuple):
        raise InputError(f"{place}: must be a list in square brackets, not {quoted(raw)}")
    if len(raw) > param.most:
        raise InputError(f"{place}: has {len(raw)} items; the limit is {param.most:g}")
    if not param.section:
        return tuple(_read_text(item, place) for item in raw)
    names = [
        item.get("name") if isinstance(item, dict) else getattr(item, "name", None) for item in raw
    ]
    return tuple(
        read_section(param.section, item, item_place(place, index, name))
        for index, (item, name) in enumerate(zip(raw, names, strict=True))
    )
