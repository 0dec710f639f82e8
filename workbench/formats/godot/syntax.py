"""Godot's configuration syntax, parsed with positions so that one value can be rewritten alone."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import Any, cast

from lark import Lark, Token, Transformer, UnexpectedInput, v_args

from core.errors import InputError, quoted

_MAX_DEPTH = 100
_MAX_TOKENS = 500_000
_DEEPER = {"CALL": 1, "LIST": 1, "DICT": 1, "END_CALL": -1, "END_LIST": -1, "END_DICT": -1}
_GRAMMAR = r"""
    start: (SECTION | setting)*
    setting: (KEY | STRING) "=" value
    ?value: (WORD | STRING | NAME_STRING) -> scalar
          | (CALL _items? END_CALL | LIST _items? END_LIST | DICT _items? END_DICT) -> container
    _items: (value | pair) ("," (value | pair))* ","?
    pair: value ":" value

    SECTION: /\[[^\]\r\n]*\]/
    KEY: /[^\s\ufeff="\[\];#,:(){}][^="\[\];\r\n]*/
    STRING: /"[^"\\]*(?:\\.[^"\\]*)*"/s
    NAME_STRING: /[&^@]/ STRING
    CALL.2: /\w+(?:\[[^\]\r\n]*\])?[ \t]*\(/
    WORD: /[-+.\w]+/
    LIST: "["
    DICT: "{"
    END_CALL: ")"
    END_LIST: "]"
    END_DICT: "}"
    %ignore /[\s\ufeff]+/
    %ignore /[;#][^\r\n]*/
"""
_ESCAPES = {"b": "\b", "t": "\t", "n": "\n", "f": "\f", "r": "\r"}
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|U((?:0[0-9a-fA-F]|10)[0-9a-fA-F]{4})|(.))", re.DOTALL)
_BARE_KEY = re.compile(r"[\w./-]+", re.ASCII)


@dataclass(frozen=True, eq=False, repr=False)
class Value:
    start: int
    end: int
    text: str
    """A scalar's text without its quotes, or what opens a container: `[`, `{` or `Object(`."""
    items: list["Value"] = field(default_factory=list)
    fields: dict[str, "Value"] = field(default_factory=dict)

    def number(self, key: str, default: float = 0) -> float:
        """A field's number. Anything else there reads as NaN, which equals nothing."""
        try:
            return float(self.fields[key].text) if key in self.fields else default
        except ValueError:
            return float("nan")


@dataclass
class Section:
    end: int
    """Where its last setting ends, or else its header."""
    fields: dict[str, Value] = field(default_factory=dict)


def parse(text: str) -> dict[str, Section]:
    """Sections by name. Settings that come before any header are under the empty name."""
    try:
        statements = _statements(text)
    except UnexpectedInput as error:
        found = text[error.pos_in_stream :][:20]
        at_end = getattr(getattr(error, "token", None), "type", "") == "$END"
        cause = "the file ends too soon" if at_end else f"did not expect {quoted(found)}"
        place = f"line {error.line}, column {error.column}"
        raise InputError(f"{place}: is not a Godot project in UTF-8: {cause}") from None
    sections = {"": (section := Section(0))}
    for statement in statements:
        if isinstance(statement, Token):
            section = sections.setdefault(statement[1:-1].strip(), Section(0))
            section.end = _span(statement)[1]
        else:
            key, value = statement
            section.fields[key], section.end = value, value.end
    return sections


def parse_value(text: str) -> Value:
    """One well-formed value on its own."""
    value = _parser().parse(text, start="value")
    return cast(Value, value)


def string_text(text: str) -> str:
    """Text in quotes. Only control characters are escaped, as Godot reads the rest as UTF-8."""
    escaped = re.sub(r'["\\]', r"\\\g<0>", text)
    return '"' + re.sub(r"[\x00-\x1f]", lambda char: f"\\u{ord(char[0]):04x}", escaped) + '"'


def key_text(key: str) -> str:
    return key if _BARE_KEY.fullmatch(key) else string_text(key)


@v_args(inline=True)
class _Builder(Transformer[Token, Any]):
    def start(self, *statements: object) -> tuple[object, ...]:
        return statements

    def setting(self, key: Token, value: Value) -> tuple[str, Value]:
        return "".join(key.split()) if key.type == "KEY" else _unquoted(key), value

    def scalar(self, token: Token) -> Value:
        return Value(*_span(token), str(token) if token.type == "WORD" else _unquoted(token))

    def pair(self, key: Value, value: Value) -> tuple[str, Value]:
        return key.text, value

    def container(self, opening: Token, *rest: Any) -> Value:
        *inside, closing = rest
        items = [each for each in inside if isinstance(each, Value)]
        if opening.startswith("Array[") and len(items) == 1:
            opening, items = opening.update(value="["), items[0].items  # A typed array is a list.
        fields: dict[str, Value] = dict(each for each in inside if isinstance(each, tuple))
        return Value(_span(opening)[0], _span(closing)[1], str(opening), items, fields)


def _statements(text: str) -> Any:
    parser: Any = _parser().parse_interactive(text, start="start")
    depth, token = 0, None
    for count, token in enumerate(parser.iter_parse()):
        depth += _DEEPER.get(token.type, 0)
        if depth > _MAX_DEPTH:
            raise InputError(f"line {token.line}: is nested past the limit of {_MAX_DEPTH} levels")
        if count >= _MAX_TOKENS:
            raise InputError(f"is longer than the limit of {_MAX_TOKENS:,} words and symbols")
    return parser.feed_eof(token)


@cache
def _parser() -> Lark:
    return Lark(_GRAMMAR, parser="lalr", start=["start", "value"], transformer=_Builder())


def _span(token: Token) -> tuple[int, int]:
    start = token.start_pos or 0
    return start, start + len(token)


def _unquoted(token: str) -> str:
    def unescaped(escape: re.Match[str]) -> str:
        digits = escape[1] or escape[2]
        return chr(int(digits, 16)) if digits else _ESCAPES.get(escape[3], escape[3])

    return _ESCAPE.sub(unescaped, token[token.index('"') + 1 : -1].replace("\r\n", "\n"))
