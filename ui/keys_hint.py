"""Which keys to press, for someone who has just arrived or has changed preset."""

from collections.abc import Iterable

from core.preset.model import Action, Preset

_PLAYGROUND_ACTIONS = ("dash", "shoot")


def playground_keys(preset: Preset) -> str:
    sides, jump = preset.directions, preset.jump.action
    played = [
        a for a in preset.actions if a.name == jump or a.name.casefold() in _PLAYGROUND_ACTIONS
    ]
    line = _line(f"run: {_first(sides.left)}, {_first(sides.right)}", played)
    can_jump = any(action.name == jump for action in played)
    return line if can_jump else f"{line}  ·  no jump in this preset: try balanced"


def combo_keys(preset: Preset) -> str:
    sides = preset.directions
    keys = ", ".join(map(_first, (sides.left, sides.right, sides.up, sides.down)))
    return _line(f"move: {keys}", preset.actions)


def _line(moving: str, actions: Iterable[Action]) -> str:
    keys = (f"{action.name}: {_first(action.bindings)}" for action in actions)
    return "  ·  ".join([f"To play, {moving}", *keys])


def _first(bindings: tuple[str, ...]) -> str:
    return bindings[0].removeprefix("Key").removeprefix("Arrow") if bindings else "unbound"
