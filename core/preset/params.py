"""Reads the preset's declarations, for the loader, sliders and reference that are made of them."""

from functools import cache
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import inspect

from core.preset.model import Section

ParamKind = Literal["int", "float", "bool", "choice", "text", "texts", "section", "sections"]


class Param(NamedTuple):
    key: str
    kind: ParamKind
    title: str
    help: str
    default: Any
    """`msgspec.NODEFAULT` for a key that must be given."""
    unit: str = ""
    least: float = 0
    most: float = 0
    """For a text or a list, `least` and `most` bound its length."""
    slide_to: float = 0
    choices: tuple[str, ...] = ()
    section: type[Section] | None = None

    @property
    def required(self) -> bool:
        return self.default is msgspec.NODEFAULT


@cache
def params_of(section: type[Section]) -> dict[str, Param]:
    """A section's parameters by key, in the order declared."""
    return {field.name: _param(field) for field in msgspec.structs.fields(section)}


def _param(field: msgspec.structs.FieldInfo) -> Param:
    meta = field.type.__metadata__[0]
    has_factory = field.default_factory is not msgspec.NODEFAULT
    default = field.default_factory() if has_factory else field.default
    param = Param(
        field.name,
        "text",
        meta.title,
        meta.description,
        default,
        least=meta.ge or meta.min_length or 0,
        most=meta.le or meta.max_length or 0,
        **(meta.extra or {}),
    )
    match inspect.type_info(field.type.__origin__):
        case inspect.IntType():
            return param._replace(kind="int")
        case inspect.FloatType():
            return param._replace(kind="float")
        case inspect.BoolType():
            return param._replace(kind="bool")
        case inspect.LiteralType():
            return param._replace(kind="choice", choices=field.type.__origin__.__args__)
        case inspect.StructType():
            return param._replace(kind="section", section=field.type.__origin__)
        case inspect.VarTupleType(item_type=inspect.StructType()):
            return param._replace(kind="sections", section=field.type.__origin__.__args__[0])
        case inspect.VarTupleType():
            return param._replace(kind="texts")
    return param
