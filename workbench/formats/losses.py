"""What an engine's file does not hold of a preset, found by reading the file back."""

from collections.abc import Sequence

from core.controls import on_any_pad
from core.errors import quoted
from core.preset.model import SIDES, Action, Preset
from core.preset.params import params_of
from core.preset.paths import differences, path_text
from workbench.formats.movement import stick_half
from workbench.formats.results import Notes

_ANALOG = ("sticks", "triggers")
_APPROXIMATED = ("shape", "inner", "outer", "deadzone", "press", "release")
_PASSED_OVER = (("name",), ("jump", "action"), ("sticks",), ("directions", "stick"))
"""Labels, the order of the sticks, and what is compared as bindings."""


def losses(preset: Preset, read_back: Preset, *, has_directions: bool) -> list[str]:
    notes = Notes()
    _note_actions(preset, read_back, notes)
    if has_directions:
        for side in SIDES:
            bound = _side_bindings(preset, side), _side_bindings(read_back, side)
            _note_bindings(f"directions.{side}", *bound, notes)
    else:
        notes.add("The file has no movement to change, and none was added", "directions")
    for move in preset.moves:
        notes.add("No place for moves", quoted(move.name))
    for path, wanted, held in differences(preset, read_back):
        if path[0] in ("actions", "moves") or path in _PASSED_OVER or path[-1] in SIDES:
            continue
        if path[0] in _ANALOG and path[-1] in _APPROXIMATED:
            notes.add(f"{path_text(path[:-1])} will differ", f"{path[-1]} {held} (not {wanted})")
        elif "curve" in path:
            notes.add("No place for", path_text(path[:3]))
        else:
            notes.add("No place for", f"{path_text(path)} ({wanted})")
    return notes.lines()


def _note_actions(preset: Preset, read_back: Preset, notes: Notes) -> None:
    held = {action.name.casefold(): action for action in read_back.actions}
    for action in preset.actions:
        name = quoted(action.name)
        if twin := held.get(action.name.casefold()):
            _note_bindings(name, action.bindings, twin.bindings, notes)
        else:
            notes.add("The file uses these actions' names for something else", name)
        for key, param in params_of(Action).items():
            if key not in ("name", "bindings") and getattr(action, key) != param.default:
                notes.add(f"No place for {key}", f"{name} ({getattr(action, key)})")


def _note_bindings(owner: str, wanted: Sequence[str], held: Sequence[str], notes: Notes) -> None:
    for binding in wanted:
        if binding not in held:
            any_pad = on_any_pad(binding) in held
            notes.add("Bound to any pad" if any_pad else "Not bound", f"{binding} of {owner}")


def _side_bindings(preset: Preset, side: str) -> tuple[str, ...]:
    stick = preset.directions.stick
    half = () if stick == "none" else (stick_half(stick, side),)
    return (*getattr(preset.directions, side), *half)
