"""The differences between two presets, in the words of the parameter panel."""

from core.preset.model import Preset, Section
from core.preset.params import Param, params_of
from core.preset.paths import Difference, ParamPath, differences


def difference_rows(a: Preset, b: Preset) -> list[tuple[str, ...]]:
    """What differs, and its value in each. The presets' names are not a difference."""
    return [_row(each) for each in differences(a, b) if each.path != ("name",)]


def _row(difference: Difference) -> tuple[str, ...]:
    path, before, after = difference
    title, param = _describe(path)
    return title, _value_text(before, param), _value_text(after, param)


def _describe(path: ParamPath) -> tuple[str, Param]:
    """Such as 'Buffer (dash)', with the last parameter on the path."""
    keys, items = iter(path), []
    param = params_of(Preset)[next(keys)]
    for key in keys:
        if param.kind == "sections":
            items.append(key)
            if (inner := next(keys, None)) is None:
                return f"{param.title}: {', '.join(items)}", param
            key = inner
        param = params_of(param.section or Preset)[key]
    title = f"Order of {param.title.lower()}" if param.kind == "sections" else param.title
    return f"{title} ({', '.join(items)})" if items else title, param


def _value_text(value: object, param: Param) -> str:
    match value:
        case None:
            return "absent"
        case Section():
            return "present"
        case bool():
            return "on" if value else "off"
        case tuple():
            return ", ".join(value) or "none"
        case int() | float():
            return f"{value:g} {param.unit}".strip()
    return str(value)
