"""Translates a command such as `~D, DF, F, x` into a move's steps."""

import re
from dataclasses import dataclass, field
from itertools import chain, product
from math import prod

from core.errors import InputError, quoted
from core.moves.notation import MAX_ALTERNATIVES, MAX_STEPS, Step, Steps

BUTTONS = "abcxyzsdwm"
"""The last three are Ikemen's."""

_LONGEST_COMMAND = 500
_RELATIVE = {"DB": 1, "D": 2, "DF": 3, "B": 4, "N": 5, "F": 6, "UB": 7, "U": 8, "UF": 9}
_ABSOLUTE = {"DL": 1, "DR": 3, "L": 4, "R": 6, "UL": 7, "UR": 9}
_NUMPAD = _RELATIVE | _ABSOLUTE
_SYMBOL = re.compile(
    r"(?P<marks>[>~/$]*+)(?P<ticks>[0-9]{0,6})(?P<more>[>~/$]*+)(?P<key>[A-Za-z]+)"
)
_NEAR_MARKS = {
    "/": "A held step (/) is read as a press shortly before the next",
    "$": "A four-way direction ($) is read as that direction alone",
    ">": "Other input between steps is not ruled out (>)",
}


@dataclass
class Translation:
    alternatives: list[Steps] = field(default_factory=list)
    charge_ticks: set[int] = field(default_factory=set)
    approximations: dict[str, None] = field(default_factory=dict)
    has_held_step: bool = False


def translate(command: str) -> Translation:
    """Raises `InputError`, with a reason that other commands may share, if no move comes near."""
    written = [step for step in "".join(command.split()).split(",") if step]
    if not written:
        raise InputError("no steps")
    if len(written) > MAX_STEPS or len(command) > _LONGEST_COMMAND:
        raise InputError(f"over {MAX_STEPS} steps or {_LONGEST_COMMAND} characters")
    if prod(step.count("|") + 1 for step in written) > MAX_ALTERNATIVES:
        raise InputError(f"over {MAX_ALTERNATIVES} alternatives")
    result = Translation(has_held_step="/" in command)
    choices = [
        [_steps(choice, result, is_last=number == len(written)) for choice in step.split("|")]
        for number, step in enumerate(written, 1)
        if not 1 < number < len(written) or not _only_leaves(step, written[number - 2])
    ]
    result.alternatives = [tuple(chain(*chosen)) for chosen in product(*choices)]
    if max(map(len, result.alternatives)) > MAX_STEPS:
        raise InputError(f"over {MAX_STEPS} steps")
    return result


def _only_leaves(step: str, previous: str) -> bool:
    """The middle of `D, ~D, D` needs no step: a direction must be left to be entered again."""
    key = step.strip(">~$")
    return "~" in step and key in _NUMPAD and key == previous.strip(">/$")


def _steps(text: str, result: Translation, *, is_last: bool) -> Steps:
    """The steps for keys joined by +: directions first, then the buttons as one."""
    symbols = text.split("+")
    steps = [_step(symbol, result) for symbol in symbols]
    if is_last and all("/" in symbol for symbol in symbols):
        raise InputError("a move cannot end on a held key, /")
    if is_last and steps[-1].kind == "direction" and "~" in symbols[-1]:
        raise InputError("a move cannot end on leaving a direction, ~")
    directions = tuple(step for step in steps if not step.actions)
    buttons = list(dict.fromkeys(step for step in steps if step.actions))
    if directions and len(steps) > 1:
        result.approximations["A direction joined by + is read as a step of its own"] = None
    if len(buttons) <= 1:
        return (*directions, *buttons)
    if any(step.kind == "release" for step in buttons):
        raise InputError("a chord cannot hold a release, ~")
    return (*directions, Step("chord", actions=tuple(step.actions[0] for step in buttons)))


def _step(text: str, result: Translation) -> Step:
    symbol = _SYMBOL.fullmatch(text)
    if not symbol or symbol["key"] not in (*_NUMPAD, *BUTTONS):
        raise InputError(f"{quoted(text)} is neither a direction nor a button")
    key, marks, ticks = symbol["key"], symbol["marks"] + symbol["more"], int(symbol["ticks"] or 0)
    is_charge = bool(ticks) and key in _NUMPAD and key != "N"
    near = [why for mark, why in _NEAR_MARKS.items() if mark in marks]
    if key in _ABSOLUTE:
        near.append("L and R are read as back and forward")
    if is_charge:
        result.charge_ticks.add(ticks)
        step = Step("charge", _NUMPAD[key])
        # A charge takes the neighbouring diagonals too, just as $ does.
        near = [why for why in near if why != _NEAR_MARKS["$"]]
        near += ["A charge also takes the directions beside it"] * ("$" not in marks)
    elif key in _NUMPAD:
        step = Step("direction", _NUMPAD[key])
        near += ["Leaving a direction (~) is read as entering it"] * ("~" in marks)
    else:
        step = Step("release" if "~" in marks else "press", actions=(key,))
    if ticks and not is_charge:
        near.append("How long a button or neutral is held is not checked")
    result.approximations |= dict.fromkeys(near)
    return step
