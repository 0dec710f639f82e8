"""Makes the preset's reference page from its declarations: `python -m tests.reference`."""

import json
from pathlib import Path

import msgspec

from core.preset.model import Preset
from core.preset.params import params_of

PAGE = Path(__file__).parents[1] / "docs" / "preset.md"
TABLE_HEAD = "| Key | Values | Default | Meaning |\n|---|---|---|---|\n"
INTRODUCTION = """\
# Preset reference

Every key of a preset file. [Formats](formats.md#preset) has an example, and [the rules](rules.md)
say exactly what each value does. This page is generated from `core/preset/model.py` by
`python -m tests.reference`.
"""


def page():
    return "\n".join([INTRODUCTION, *section_tables(Preset, "")])


def section_tables(section, path):
    params = params_of(section).values()
    rows = "".join(f"| `{p.key}` | {allowed(p)} | {default(p)} | {p.help} |\n" for p in params)
    heading = f"`{path}`" if path else "Top level"
    about = " ".join(section.__doc__.split())
    yield f"## {heading}\n\n{about}\n\n{TABLE_HEAD}{rows}"
    for param in params:
        if param.section:
            name = f"{path}.{param.key}".lstrip(".") + "[]" * (param.kind == "sections")
            yield from section_tables(param.section, name)


def allowed(param):
    span = f"{param.least:g} to {param.most:g} {param.unit}".strip()
    return {
        "int": f"whole, {span}",
        "float": span,
        "bool": "`true`, `false`",
        "choice": ", ".join(f"`{choice}`" for choice in param.choices),
        "text": f"text, up to {param.most:g} characters",
        "texts": f"up to {param.most:g} names",
        "section": "object",
        "sections": f"up to {param.most:g} objects",
    }[param.kind]


def default(param):
    if param.required:
        return "required"
    if param.section and param.default:
        return "see below"
    return f"`{json.dumps(msgspec.to_builtins(param.default))}`"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
