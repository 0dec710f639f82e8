"""The notation of a move's input: `236 punch`, `[4] 6 kick`, `punch+kick`, `~punch`, `a | b`."""

import json
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from core.errors import InputError, did_you_mean, quoted

MAX_STEPS = 32
MAX_ALTERNATIVES = 16

StepKind = Literal["direction", "charge", "press", "release", "chord"]


class Step(NamedTuple):
    kind: StepKind
    numpad: int = 0
    actions: tuple[str, ...] = ()
    """One action, or a chord's in the order written."""

    def canonical(self) -> "Step":
        """Equal for steps that one input satisfies, whatever order a chord is written in."""
        return self._replace(actions=tuple(sorted(self.actions)))


Steps = tuple[Step, ...]

_BARE_NAME = r'[^\s\d+|~\[\]",][^\s+|~\[\]",]*'
_NAME = rf'(?:"(?:[^"\\]|\\.)*"|{_BARE_NAME})'
_TOKEN = re.compile(
    rf"""(?P<gap>[\s,]+) | (?P<bar>\|) | (?P<direction>[1-9]) | \[(?P<charge>[1-46-9])\]
    | ~(?P<release>{_NAME}) | (?P<presses>{_NAME}(?:\s*\+\s*{_NAME})*)""",
    re.VERBOSE,
)
_ARROWS = dict(zip(range(1, 10), "↙↓↘←•→↖↑↗", strict=True))
_HINTS = {
    "0": "directions are the numpad digits 1 to 9",
    "[": "a charge is one direction other than 5 in brackets, such as [4]",
    "+": "a chord joins actions, such as punch+kick",
    "~": "a release is ~ and an action, such as ~punch",
    '"': "this quote is never closed",
}


@lru_cache(maxsize=4096)
def parse_input(text: str, actions: tuple[str, ...]) -> tuple[Steps, ...]:
    """The alternative step sequences that an input allows."""
    known = {name.casefold(): name for name in actions}
    alternatives: list[list[Step]] = [[]]
    for token in _tokens(text):
        try:
            if token["bar"]:
                alternatives.append([])
            elif not token["gap"]:
                alternatives[-1].append(_step(token, known))
        except InputError as error:
            raise InputError(f"{quoted(text)}, character {token.start() + 1}: {error}") from None
    if not all(alternatives):
        raise InputError(f"{quoted(text)}: an input needs at least one step, such as '236 punch'")
    if len(alternatives) > MAX_ALTERNATIVES or max(map(len, alternatives)) > MAX_STEPS:
        limits = f"{MAX_ALTERNATIVES} alternatives of {MAX_STEPS} steps"
        raise InputError(f"{quoted(text)}: is longer than the limit of {limits}")
    return tuple(map(tuple, alternatives))


def step_text(step: Step) -> str:
    if step.kind == "direction":
        return str(step.numpad)
    if step.kind == "charge":
        return f"[{step.numpad}]"
    names = "+".join(map(_name_text, step.actions))
    return f"~{names}" if step.kind == "release" else names


def input_text(alternatives: Iterable[Iterable[Step]]) -> str:
    """Steps in the notation that `parse_input` reads."""
    return " | ".join(map(_steps_text, alternatives))


def step_glyph(step: Step) -> str:
    """A step with arrows for its directions, as seen facing right."""
    if step.actions:
        return step_text(step)
    return f"[{arrow(step.numpad)}]" if step.kind == "charge" else arrow(step.numpad)


def arrow(numpad: int) -> str:
    return _ARROWS[numpad]


def _steps_text(steps: Iterable[Step]) -> str:
    text, after_direction = "", False
    for step in steps:
        is_direction = step.kind == "direction"
        text += ("" if is_direction and after_direction else " ") + step_text(step)
        after_direction = is_direction
    return text.lstrip()


def _name_text(name: str) -> str:
    return name if re.fullmatch(_BARE_NAME, name) else json.dumps(name, ensure_ascii=False)


def _tokens(text: str) -> Iterator[re.Match[str]]:
    position = 0
    while position < len(text):
        token = _TOKEN.match(text, position)
        if not token:
            hint = _HINTS.get(text[position], f"{text[position]!r} does not belong here")
            raise InputError(f"{quoted(text)}, character {position + 1}: {hint}")
        yield token
        position = token.end()


def _step(token: re.Match[str], known: dict[str, str]) -> Step:
    if token["direction"]:
        return Step("direction", int(token["direction"]))
    if token["charge"]:
        return Step("charge", int(token["charge"]))
    if token["release"]:
        return Step("release", actions=(_action(token["release"], known),))
    names = tuple(_action(name, known) for name in re.findall(_NAME, token["presses"]))
    if len(set(names)) < len(names):
        raise InputError("a chord names the same action twice")
    return Step("chord" if len(names) > 1 else "press", actions=names)


def _action(written: str, known: dict[str, str]) -> str:
    try:
        name = json.loads(written, strict=False) if written.startswith('"') else written
    except ValueError:
        raise InputError(f"{quoted(written)} has a stray backslash") from None
    if name.casefold() not in known:
        raise InputError(f"unknown action {quoted(name)}{did_you_mean(name, known.values())}")
    return known[name.casefold()]
