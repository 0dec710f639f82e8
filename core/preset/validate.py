"""The rules that tie a preset's values to one another."""

from collections.abc import Iterable
from itertools import pairwise

from msgspec.structs import replace

from core.controls import STICK_AXES, binding_name
from core.errors import InputError, at_place, did_you_mean, quoted
from core.moves.notation import parse_input
from core.preset.model import SIDES, Action, Cancel, Jump, Move, Preinput, Preset, Stick
from core.preset.values import item_place


def validated(preset: Preset) -> Preset:
    """The preset with both sticks, and with every name that it refers to spelled properly."""
    _check_unique("sticks", preset.sticks)
    _check_unique("actions", preset.actions)
    _check_unique("moves", preset.moves)
    for stick in preset.sticks:
        _check_stick(stick)
    _check_thresholds("triggers", preset.triggers.press, preset.triggers.release)
    _check_thresholds("directions", preset.directions.press, preset.directions.release)
    given = {stick.name for stick in preset.sticks}
    missing = (stick for stick in Preset(1).sticks if stick.name in STICK_AXES.keys() - given)
    sides = {
        side: _bindings(f"directions.{side}", getattr(preset.directions, side)) for side in SIDES
    }
    action_names = tuple(action.name for action in preset.actions)
    move_names = {move.name.casefold(): move.name for move in preset.moves}
    return replace(
        preset,
        sticks=(*preset.sticks, *missing),
        directions=replace(preset.directions, **sides),
        actions=tuple(_action(index, action) for index, action in enumerate(preset.actions)),
        jump=_jump(preset, action_names),
        moves=tuple(
            _move(item_place("moves", index, move.name), move, action_names, move_names)
            for index, move in enumerate(preset.moves)
        ),
    )


def _check_unique(place: str, items: Iterable[Stick | Action | Move]) -> None:
    seen = set()
    for item in items:
        if item.name.casefold() in seen:
            raise InputError(f"{place}: duplicate name {quoted(item.name)}")
        seen.add(item.name.casefold())


def _check_stick(stick: Stick) -> None:
    place = f"sticks.{stick.name}"
    if stick.inner >= stick.outer:
        raise InputError(f"{place}: inner ({stick.inner:g}) must be below outer ({stick.outer:g})")
    points = [(0.0, 0.0), *((point.x, point.y) for point in stick.curve), (1.0, 1.0)]
    for (x0, y0), (x1, y1) in pairwise(points):
        if x1 <= x0 or y1 < y0:
            raise InputError(
                f"{place}.curve: ({x1:g}, {y1:g}) follows ({x0:g}, {y0:g}); x must rise and y must "
                "not fall, and the ends (0, 0) and (1, 1) are implied"
            )


def _check_thresholds(place: str, press: float, release: float) -> None:
    if release > press:
        raise InputError(f"{place}: release ({release:g}) must not be above press ({press:g})")


def _bindings(place: str, bindings: Iterable[str]) -> tuple[str, ...]:
    with at_place(place):
        return tuple(dict.fromkeys(map(binding_name, bindings)))


def _action(index: int, action: Action) -> Action:
    place = item_place("actions", index, action.name)
    return replace(action, bindings=_bindings(f"{place}.bindings", action.bindings))


def _jump(preset: Preset, action_names: tuple[str, ...]) -> Jump:
    if preset.jump_action:
        return replace(preset.jump, action=preset.jump_action.name)
    name = preset.jump.action
    if name.casefold() != Jump().action:  # A game need not have a jump at all.
        hint = did_you_mean(name, action_names)
        raise InputError(f"jump.action: unknown action {quoted(name)}{hint}")
    return preset.jump


def _move(place: str, move: Move, actions: tuple[str, ...], moves: dict[str, str]) -> Move:
    def known(name: str) -> str:
        if name.casefold() not in moves:
            raise InputError(f"unknown move {quoted(name)}{did_you_mean(name, moves.values())}")
        return moves[name.casefold()]

    with at_place(f"{place}.input"):
        parse_input(move.input, actions)
    cancels, preinputs = [], []
    for index, cancel in enumerate(move.cancels):
        with at_place(f"{place}.cancels.{index}"):
            _check_span(cancel)
            cancels.append(replace(cancel, into=known(cancel.into)))
        if cancel.input:
            with at_place(f"{place}.cancels.{index}.input"):
                parse_input(cancel.input, actions)
    for index, preinput in enumerate(move.preinputs):
        with at_place(f"{place}.preinputs.{index}"):
            _check_span(preinput)
            preinputs.append(replace(preinput, allow=tuple(map(known, preinput.allow))))
    return replace(move, cancels=tuple(cancels), preinputs=tuple(preinputs))


def _check_span(span: Cancel | Preinput) -> None:
    if span.to_ms < span.from_ms:
        raise InputError(f"to_ms ({span.to_ms}) must not be before from_ms ({span.from_ms})")
