"""Makes a preset from a command list: buttons become actions, and commands become moves."""

import re
from statistics import mode
from typing import NamedTuple

from core.errors import InputError, quoted
from core.moves.notation import MAX_ALTERNATIVES, Steps, input_text
from core.preset.model import FORMAT_VERSION, MAX_MOVES, MAX_WINDOW_MS, Action, Move, Preset
from core.preset.params import params_of
from core.ticks import smallest_ms
from workbench.formats.mugen.commands import BUTTONS, Translation, translate
from workbench.formats.mugen.sections import Section, read_sections
from workbench.formats.names import unique_name, valid_name
from workbench.formats.results import Imported, Notes

_TICK_HZ = 60
_DEFAULT_TICKS = {"time": 15, "steptime": 0, "buffer.time": 1}
_WHOLE_NUMBER = re.compile(r"[-+]?[0-9]{1,9}")
_MAX_COMMANDS = 10_000
_LONGEST_INPUT = params_of(Move)["input"].most
_CONTROLS = {
    "x": ("KeyU", "Pad:ButtonX"), "y": ("KeyI", "Pad:ButtonY"), "z": ("KeyO", "Pad:ShoulderR"),
    "a": ("KeyJ", "Pad:ButtonA"), "b": ("KeyK", "Pad:ButtonB"), "c": ("KeyL", "Pad:TriggerR"),
    "d": ("KeyP", "Pad:ShoulderL"), "w": ("Semicolon", "Pad:TriggerL"),
    "s": ("Enter", "Pad:Start"), "m": ("Backspace", "Pad:Select"),
}  # fmt: skip
"""A command list binds nothing, so its buttons are laid out as on an arcade stick."""


class _Command(NamedTuple):
    translation: Translation
    time: int
    steptime: int
    buffer_time: int


def read(data: bytes, name: str) -> Imported:
    sections, notes = read_sections(data), Notes()
    named = _commands(sections, notes)
    for extra in list(named)[MAX_MOVES:]:
        notes.add(f"Past the limit of {MAX_MOVES} moves", quoted(extra))
        del named[extra]
    moves: dict[str, Move] = {}
    for written, commands in named.items():
        move = _move(unique_name(written, moves), commands, notes)
        moves[move.name.casefold()] = move
        if move.name != written:
            notes.add("Renamed", f"{quoted(written)} to {quoted(move.name)}")
    for section in sections:
        if section.kind not in ("command", "defaults", "remap"):
            heading = "Sections not read, so moves have no durations and longer ones go first"
            notes.add(heading, f"[{section.kind}]")
    actions = _actions(named, _first(sections, "remap").values, notes)
    preset = Preset(
        FORMAT_VERSION, valid_name(name), _TICK_HZ, actions=actions, moves=tuple(moves.values())
    )
    return Imported(preset, notes.lines())


def _first(sections: list[Section], kind: str) -> Section:
    return next((each for each in sections if each.kind == kind), Section(kind, 0, {}))


def _commands(sections: list[Section], notes: Notes) -> dict[str, list[_Command]]:
    """The commands that have an equivalent, by name. Those of one name are alternatives."""
    listed = [section for section in sections if section.kind == "command"]
    if not listed:
        raise InputError("is not a M.U.G.E.N command list in UTF-8 or ANSI: it has no [Command]")
    if len(listed) > _MAX_COMMANDS:
        raise InputError(f"has {len(listed)} commands; the limit is {_MAX_COMMANDS}")
    given = _first(sections, "defaults").values
    given = {key.removeprefix("command."): value for key, value in given.items()}
    defaults = _ticks(given, _DEFAULT_TICKS, "[Defaults]", notes)
    named: dict[str, list[_Command]] = {}
    for section in listed:
        values = dict(section.values)
        name = values.pop("name", "").strip('"') or f"line {section.line}"
        try:
            translation = translate(values.pop("command", ""))
        except InputError as error:
            notes.add(f"Not imported ({error})", quoted(name))
            continue
        ticks = _ticks(values, defaults, quoted(name), notes)
        # A held key takes no time in the file, but the press that stands in for it does.
        time = max(ticks["time"], _DEFAULT_TICKS["time"] if translation.has_held_step else 0)
        steptime = ticks["steptime"] if ticks["steptime"] > 0 else time
        command = _Command(translation, time, steptime, max(ticks["buffer.time"], 1))
        named.setdefault(name, []).append(command)
    return named


def _ticks(
    values: dict[str, str], defaults: dict[str, int], owner: str, notes: Notes
) -> dict[str, int]:
    ticks = dict(defaults)
    for key, text in values.items():
        if key not in ticks:
            notes.add(f"No equivalent for {quoted(key)}", owner)
        elif _WHOLE_NUMBER.fullmatch(text):
            ticks[key] = int(text)
        else:
            notes.add(f"{key} is not a whole number, so the default is used", owner)
    return ticks


def _window(ticks: set[int], label: str, owner: str, notes: Notes) -> int:
    """The one window that stands for all of these."""
    window_ms = smallest_ms(max(ticks), _TICK_HZ)
    if len(ticks) > 1:
        notes.add(f"A move has one {label}, so the longest is used", quoted(owner))
    if window_ms > MAX_WINDOW_MS:
        notes.add(f"The {label} is cut to {MAX_WINDOW_MS} ms", quoted(owner))
    return min(window_ms, MAX_WINDOW_MS)


def _move(name: str, commands: list[_Command], notes: Notes) -> Move:
    translations = [command.translation for command in commands]
    every = list(dict.fromkeys(steps for each in translations for steps in each.alternatives))
    kept = every[:MAX_ALTERNATIVES]
    while len(input_text(kept)) > _LONGEST_INPUT:
        kept.pop()
    for steps in every[len(kept) :]:
        notes.add(f"{quoted(name)} has too many alternatives to keep", input_text([steps]))
    for approximation in (why for each in translations for why in each.approximations):
        notes.add(approximation, quoted(name))
    charges = {ticks for each in translations for ticks in each.charge_ticks}
    usual_charge_ms = params_of(Move)["charge_ms"].default
    return Move(
        name,
        input_text(kept),
        step_ms=_window({each.steptime for each in commands}, "step time", name, notes),
        total_ms=_window({each.time for each in commands}, "time", name, notes),
        charge_ms=_window(charges, "charge time", name, notes) if charges else usual_charge_ms,
        priority=max(map(_key_count, kept)),
    )


def _key_count(steps: Steps) -> int:
    return sum(len(step.actions) or 1 for step in steps)


def _actions(
    named: dict[str, list[_Command]], remap: dict[str, str], notes: Notes
) -> tuple[Action, ...]:
    used: set[str] = set()
    endings: dict[str, list[tuple[str, int]]] = {}
    for name, commands in named.items():
        for command in commands:
            for steps in command.translation.alternatives:
                used.update(button for step in steps for button in step.actions)
                for button in steps[-1].actions or [""]:
                    endings.setdefault(button, []).append((name, command.buffer_time))
    buffers = {button: mode(t for _, t in ends) for button, ends in endings.items() if button}
    for button, ends in endings.items():
        for name, ticks in ends:
            if ticks != buffers.get(button, 1):
                notes.add("A buffer is its last button's, not a move's own", quoted(name))
    actions = []
    for button in filter(used.__contains__, BUTTONS):
        bindings = _CONTROLS.get(remap.get(button, button).lower(), ())
        notes.add(
            "The file binds no controls, so these were chosen", _binding_text(button, bindings)
        )
        # buffer.time counts the tick of the match itself.
        buffer_ms = _window({buffers.get(button, 1) - 1}, "buffer", button, notes)
        actions.append(Action(button, bindings, buffer_ms))
    return tuple(actions)


def _binding_text(button: str, bindings: tuple[str, ...]) -> str:
    return f"{button} on {' and '.join(bindings) or 'nothing (see [Remap])'}"
