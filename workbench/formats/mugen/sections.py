"""The sections of a `.cmd` file. Unlike in INI, they repeat, and stray text is allowed."""

import re
from typing import NamedTuple

_HEADER = re.compile(r"\[\s*+([^\]\s,]*+)")
_STRING_OR_COMMENT = re.compile(r'("[^"]*+")|;.*')


class Section(NamedTuple):
    kind: str
    """The header's first word, in lower case."""
    line: int
    values: dict[str, str]


def read_sections(data: bytes) -> list[Section]:
    sections: list[Section] = []
    for number, raw in enumerate(data.splitlines(), 1):
        # Spelling out bytes of another encoding keeps different names different.
        whole = raw.decode("utf-8-sig", errors="backslashreplace")
        line = _STRING_OR_COMMENT.sub(r"\1", whole).strip()
        key, equals, value = line.partition("=")
        if header := _HEADER.match(line):
            sections.append(Section(header[1].lower(), number, {}))
        elif equals and sections:
            sections[-1].values.setdefault(key.strip().lower(), value.strip())
    return sections
