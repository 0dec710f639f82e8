"""Finds which of an engine's actions move the player, as those become a preset's directions."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from core.controls import STICK_AXES, on_any_pad
from core.preset.model import SIDES, Directions

AXIS_PARTS = ("negative", "positive")

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[0-9]+|[^\W_]+")
_SIDE_WORDS = {
    **{side: side for side in SIDES},
    **dict.fromkeys(("forward", "forwards"), "up"),
    **dict.fromkeys(("back", "backward", "backwards"), "down"),
}
_AXIS_WORDS = {"horizontal": False, "x": False, "vertical": True, "y": True}
_MOVING_WORDS = {"move", "movement", "walk", "run", "locomotion"}
_OTHER_WORDS = {"look", "aim", "camera", "cam", "rotate", "zoom", "scroll", "menu", "navigate"}


class Channel(NamedTuple):
    """Something in an engine's file that is held down: an action, or one side of its value."""

    group: str
    """Unity's action map."""
    action: str
    part: str = ""
    """One of `SIDES` for a vector, one of `AXIS_PARTS` for an axis, and empty for a button."""


Bindings = dict[Channel, tuple[str, ...]]


def stick_half(stick: str, side: str) -> str:
    """The binding for a stick pushed to one side."""
    x, y = STICK_AXES[stick]
    return "Pad:" + {"up": f"{y}-", "down": f"{y}+", "left": f"{x}-", "right": f"{x}+"}[side]


def words_of(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(name)]


def find_movement(bindings: Bindings) -> dict[str, Channel]:
    """The likeliest channel for each side, judged by names and by the controls bound."""
    families: dict[tuple[str, ...], dict[str, Channel]] = {}
    # Flying games have both move_up and move_forward; the one on the usual keys comes first.
    for channel in sorted(bindings, key=lambda each: not _usual_sides(bindings[each])):
        side, stem = _side_and_stem(channel, bindings)
        if side:
            families.setdefault((channel.group, *stem), {}).setdefault(side, channel)
    ranked = []
    for (group, *stem), family in families.items():
        if "left" in family and "right" in family:
            named = not stem or bool(_MOVING_WORDS.intersection(stem))
            usual = "left" in _usual_sides(bindings[family["left"]])
            if (named or usual) and not _OTHER_WORDS.intersection(stem):
                in_menus = "ui" in (*stem, group.lower())
                # A plain "move" wins whatever its keys, so rebinding it does not unseat it.
                plain = named and len(stem) == 1
                ranked.append(((in_menus, not plain, not usual, not named, len(stem)), family))
    return min(ranked, key=lambda pair: pair[0])[1] if ranked else {}


def sibling(left: Channel, side: str) -> Channel:
    """A new channel for a side, named so that it is found together with the one for left."""
    if left.part in SIDES:
        return left._replace(part=side)
    if left.part:
        stem = _WORD.sub(
            lambda word: "" if word[0].lower() in _AXIS_WORDS else word[0], left.action
        )
        return Channel(left.group, f"{stem} Vertical".strip(), AXIS_PARTS[side == "up"])

    def renamed(word: re.Match[str]) -> str:
        return {"left": side, "Left": side.title(), "LEFT": side.upper()}.get(word[0], word[0])

    return left._replace(action=_WORD.sub(renamed, left.action))


def _usual_sides(bindings: Iterable[str]) -> set[str]:
    bound, usual = set(map(on_any_pad, bindings)), Directions()
    return {side for side in SIDES if bound & {*getattr(usual, side), stick_half("left", side)}}


def _side_and_stem(channel: Channel, bindings: Bindings) -> tuple[str, list[str]]:
    """The side that a channel could stand for, and the words of its name that do not say so."""
    words = words_of(channel.action)
    if channel.part in SIDES:
        return channel.part, words
    if channel.part:
        positive = _usual_sides(bindings.get(channel._replace(part="positive"), ()))
        said = (_AXIS_WORDS[word] for word in words if word in _AXIS_WORDS)
        sides = ("down", "up") if next(said, "up" in positive) else ("left", "right")
        return sides[AXIS_PARTS.index(channel.part)], [w for w in words if w not in _AXIS_WORDS]
    said_sides = [_SIDE_WORDS[word] for word in words if word in _SIDE_WORDS]
    side = said_sides[0] if len(said_sides) == 1 else ""
    return side, [word for word in words if word not in _SIDE_WORDS]
