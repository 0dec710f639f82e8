"""The C# that repeats what the core declares: the preset's classes and the controls' names."""

import json
import textwrap
from collections.abc import Iterable, Iterator
from html import escape
from typing import Any

from core.controls import KEYS, PAD_BUTTONS, POINTERS, TOUCHES, TRIGGERS
from core.preset.model import FORMAT_VERSION, SIDES, Preset, Section
from core.preset.params import Param, params_of

_TYPES = {"int": "int", "float": "double", "bool": "bool", "texts": "string[]"}
_INDENT = "    "


def preset_source() -> str:
    """Plain classes with a public field for each key, which an engine's JSON reader can fill."""
    classes = ["\n".join(_class(section)) for section in dict.fromkeys(_sections(Preset))]
    return "using System;\n\n" + _namespace("Feelbench", ["using Rules;", *classes])


def control_names_source() -> str:
    lists = {
        "Desk": (*KEYS, *POINTERS, *TOUCHES),
        "PadButtons": PAD_BUTTONS,
        "Triggers": TRIGGERS,
        "Sides": SIDES,
    }
    body = []
    for name, items in lists.items():
        rows = textwrap.wrap(", ".join(map(json.dumps, items)), 88)
        body += [f"public static readonly string[] {name} =", *_block(rows, "};")]
    about = 'A pad\'s controls are "Pad0:" and a button, a trigger, LeftX, LeftY, RightX or RightY.'
    lines = [_summary(about), "static class ControlNames", *_block(body)]
    return _namespace("Feelbench.Rules", ["\n".join(lines)])


def _sections(section: type[Section]) -> Iterator[type[Section]]:
    yield section
    for param in params_of(section).values():
        if param.section:
            yield from _sections(param.section)


def _class(section: type[Section]) -> list[str]:
    params = params_of(section).values()
    body = [f"public const int Format = {FORMAT_VERSION};", ""] if section is Preset else []
    for param in params:
        body += [_summary(param.help), f"public {_type(param)} {param.key}{_initialiser(param)};"]
    writes = [f'json.Field("{param.key}", {param.key});' for param in params]
    body += ["", "void IJsonObject.WriteFields(JsonWriter json)", *_block(writes)]
    heading = f"public sealed class {_class_name(section)} : IJsonObject"
    return [_summary(section.__doc__ or ""), "[Serializable]", heading, *_block(body)]


def _class_name(section: type[Section]) -> str:
    """A suffix keeps names such as Action apart from those of .NET and the engines."""
    return section.__name__ + ("" if section is Preset else "Settings")


def _type(param: Param) -> str:
    if param.section:
        return _class_name(param.section) + ("[]" if param.kind == "sections" else "")
    return _TYPES.get(param.kind, "string")


def _initialiser(param: Param) -> str:
    return "" if param.required else f" = {_literal(param.default)}"


def _literal(value: Any) -> str:
    if isinstance(value, tuple):
        return _braced(map(_literal, value))
    if isinstance(value, Section):
        own = {p.key: getattr(value, p.key) for p in params_of(type(value)).values()}
        given = [k for k, p in params_of(type(value)).items() if own[k] != p.default]
        fields = [f"{key} = {_literal(own[key])}" for key in given]
        return f"new() {_braced(fields)}" if fields else "new()"
    return json.dumps(value)


def _braced(items: Iterable[str]) -> str:
    return " ".join(filter(None, ["{", ", ".join(items), "}"]))


def _summary(text: str) -> str:
    return f"/// <summary>{escape(text, quote=False)}</summary>"


def _block(lines: Iterable[str], end: str = "}") -> list[str]:
    return ["{", *(textwrap.indent(line, _INDENT) for line in lines), end]


def _namespace(name: str, types: Iterable[str]) -> str:
    return "\n".join([f"namespace {name}", *_block(["\n\n".join(types)])]) + "\n"
