"""Reaches a preset's values by path, such as `actions.jump.buffer_ms`."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from msgspec.structs import replace

from core.errors import InputError, did_you_mean, quoted
from core.preset.model import Preset, Section
from core.preset.params import Param, params_of
from core.preset.validate import validated
from core.preset.values import read_value

ParamPath = tuple[str, ...]
"""Keys, with a list item given by its name or, if it has none, its position."""


class Change(NamedTuple):
    path: ParamPath
    value: Any


class Difference(NamedTuple):
    """`before` or `after` is None for a list item that only one of the two presets has."""

    path: ParamPath
    before: Any
    after: Any


def path_text(path: ParamPath) -> str:
    return ".".join(path)


def _parse_change(preset: Preset, assignment: str) -> Change:
    """Reads `jump.coyote_ms=150`. A list of names is written with commas."""
    if "=" not in assignment:
        raise InputError(f"{quoted(assignment)} must look like jump.coyote_ms=150")
    paths = {path_text(path).casefold(): path for path, _ in _leaves(preset, ())}
    # A name in the path and the value may each hold an equals sign.
    splits = [(assignment[:i], assignment[i + 1 :]) for i, c in enumerate(assignment) if c == "="]
    text, value = next((s for s in splits if s[0].strip().casefold() in paths), splits[0])
    path = paths.get(text.strip().casefold())
    if path is None:
        hint = did_you_mean(text, map(path_text, paths.values()))
        raise InputError(f"unknown parameter {quoted(text)}{hint}")
    if param_at(preset, path).kind == "texts":
        return Change(path, [name.strip() for name in value.split(",") if name.strip()])
    return Change(path, value.strip())


def value_at(preset: Preset, path: ParamPath) -> Any:
    """Raises `KeyError` if the preset has no such list item."""
    node: Any = preset
    for key in path:
        node = _by_key(node)[key] if isinstance(node, tuple) else getattr(node, key)
    return node


def param_at(preset: Preset, path: ParamPath) -> Param:
    section: Section = value_at(preset, path[:-1])
    return params_of(type(section))[path[-1]]


def with_changes(preset: Preset, changes: Iterable[Change]) -> Preset:
    """A changed copy, validated as a file would be."""
    for change in changes:
        preset = _changed(preset, change)
    return validated(preset)


def with_assignments(preset: Preset, assignments: Iterable[str]) -> Preset:
    """Like `with_changes`, for typed ones. Each finds items by the names that they have by then."""
    for assignment in assignments:
        preset = _changed(preset, _parse_change(preset, assignment))
    return validated(preset)


def with_value(preset: Preset, path: ParamPath, value: Any) -> Preset:
    return with_changes(preset, [Change(path, value)])


def differences(before: Any, after: Any, path: ParamPath = ()) -> Iterator[Difference]:
    """Every value in which two presets differ."""
    if before == after:
        return
    if isinstance(before, Section) and isinstance(after, Section):
        for key in params_of(type(before)):
            yield from differences(getattr(before, key), getattr(after, key), (*path, key))
    elif _is_section_list(before) or _is_section_list(after):
        old, new = _by_key(before), _by_key(after)
        for key in {**old, **new}:
            yield from differences(old.get(key), new.get(key), (*path, key))
        if (was := [k for k in old if k in new]) != (now := [k for k in new if k in old]):
            yield Difference(path, tuple(was), tuple(now))
    else:
        yield Difference(path, before, after)


def _is_section_list(value: object) -> bool:
    return isinstance(value, tuple) and bool(value) and isinstance(value[0], Section)


def _by_key(items: tuple[Any, ...]) -> dict[str, Any]:
    return {_key_of(index, item): item for index, item in enumerate(items)}


def _key_of(index: int, item: object) -> str:
    return getattr(item, "name", str(index))


def _changed(preset: Preset, change: Change) -> Preset:
    path, raw = change
    value = read_value(param_at(preset, path), raw, path_text(path))
    changed: Preset = _replaced(preset, path, value)
    return changed


def _replaced(node: Any, path: ParamPath, value: Any) -> Any:
    if not path:
        return value
    key, rest = path[0], path[1:]
    if isinstance(node, tuple):
        # By position, as two items may share a name until the preset is validated.
        index = {_key_of(index, item): index for index, item in enumerate(node)}[key]
        return (*node[:index], _replaced(node[index], rest, value), *node[index + 1 :])
    return replace(node, **{key: _replaced(getattr(node, key), rest, value)})


def _leaves(section: Section, path: ParamPath) -> Iterator[tuple[ParamPath, Any]]:
    for key, param in params_of(type(section)).items():
        value = getattr(section, key)
        if param.kind == "section":
            yield from _leaves(value, (*path, key))
        elif param.kind == "sections":
            for name, item in _by_key(value).items():
                yield from _leaves(item, (*path, key, name))
        else:
            yield (*path, key), value
