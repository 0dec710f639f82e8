"""Changes to a preset that reach further than one value."""

from msgspec.structs import replace

from core.errors import InputError, quoted
from core.moves.notation import input_text, parse_input
from core.preset.model import Action, Jump, Move, Preset
from core.preset.paths import Change, with_changes, with_value


def with_new_action(preset: Preset, name: str) -> Preset:
    return with_value(preset, ("actions",), (*preset.actions, Action(name)))


def without_action(preset: Preset, name: str) -> Preset:
    if users := [move.name for move in preset.moves if name in actions_in(preset, move)]:
        raise InputError(f"{quoted(name)} is in the input of {', '.join(users)}; change that first")
    changes = [Change(("actions",), tuple(a for a in preset.actions if a.name != name))]
    if preset.jump.action == name:
        changes.append(Change(("jump", "action"), Jump().action))
    return with_changes(preset, changes)


def with_action_renamed(preset: Preset, old: str, new: str) -> Preset:
    """Moves, and the jump, follow the action to its new name."""
    names = tuple(action.name for action in preset.actions)

    def renamed(text: str) -> str:
        return text and input_text(
            [s._replace(actions=tuple(new if a == old else a for a in s.actions)) for s in steps]
            for steps in parse_input(text, names)
        )

    def follow(move: Move) -> Move:
        if old not in actions_in(preset, move):
            return move
        cancels = tuple(replace(cancel, input=renamed(cancel.input)) for cancel in move.cancels)
        return replace(move, input=renamed(move.input), cancels=cancels)

    return with_changes(
        preset,
        [
            Change(("moves",), tuple(map(follow, preset.moves))),
            Change(("jump", "action"), new if preset.jump.action == old else preset.jump.action),
            Change(("actions", old, "name"), new),
        ],
    )


def actions_in(preset: Preset, move: Move) -> set[str]:
    """The actions named by a move's input, and by those of its cancel windows."""
    names = tuple(action.name for action in preset.actions)
    texts = [move.input, *(cancel.input for cancel in move.cancels if cancel.input)]
    alternatives = (steps for text in texts for steps in parse_input(text, names))
    return {action for steps in alternatives for step in steps for action in step.actions}
