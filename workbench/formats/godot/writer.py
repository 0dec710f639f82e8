"""Writes a preset's bindings and deadzones into a Godot project, and touches nothing else."""

import re
from collections.abc import Iterator
from pathlib import Path

from core.preset.model import Preset
from workbench.formats.changes import changes
from workbench.formats.godot.events import event_bindings, event_text
from workbench.formats.godot.project import DEFAULT_DEADZONE, Project
from workbench.formats.godot.reader import preset_of
from workbench.formats.godot.syntax import key_text, string_text
from workbench.formats.input_map import Edit
from workbench.formats.losses import losses
from workbench.formats.movement import Channel
from workbench.formats.results import Notes, Rendered

_EMPTY_PROJECT = b"config_version=5\n"
_REST_OF_LINE = re.compile(r"[ \t]*(?:[;#][^\r\n]*)?")


def render(preset: Preset, path: Path, existing: bytes) -> Rendered:
    before = Project(existing if existing.strip() else _EMPTY_PROJECT)
    edits = before.input_map.edits(preset, Channel("", "move_left"))
    was = preset_of(before, preset.name, Notes())
    bound = before.with_actions(dict(_rebindings(before, edits)))
    after = bound.with_actions(dict(_new_deadzones(preset, was, before, bound)))
    read_back = preset_of(after, preset.name, Notes())
    has_directions = bool(after.input_map.movement)
    left_out = losses(preset, read_back, has_directions=has_directions)
    told = changes(before.input_map.bindings, after.input_map.bindings, was, read_back)
    return Rendered({path: _content(before, after.rewritten)}, left_out, changes=told)


def _rebindings(project: Project, edits: list[Edit]) -> Iterator[tuple[str, str]]:
    for edit in edits:
        name, events = edit.channel.action, _events_text(project, edit)
        if name not in project.actions:
            text = f'{{\n"deadzone": {DEFAULT_DEADZONE},\n"events": {events}\n}}'
            yield name, text.replace("\n", project.newline)
        elif edit.removed or any(map(event_text, edit.added)):
            yield name, _with_field(project, name, "events", events)


def _events_text(project: Project, edit: Edit) -> str:
    kept, added = [], list(edit.added)
    for event in project.events(edit.channel.action):
        bindings = event_bindings(event)
        if set(bindings).isdisjoint(edit.removed):
            kept.append(project.text[event.start : event.end].replace("\r\n", "\n"))
        else:
            added += [each for each in bindings if each not in edit.removed]
    events = [*kept, *filter(None, map(event_text, dict.fromkeys(added)))]
    return "[" + ", ".join(f"{event}\n" for event in events) + "]"


def _new_deadzones(
    preset: Preset, was: Preset, before: Project, bound: Project
) -> Iterator[tuple[str, str]]:
    """A deadzone changes if the preset's has, or if the action is new to its stick or trigger."""
    wanted, imported = _deadzones(preset), _deadzones(was)
    retuned = {
        action
        for source in wanted
        if wanted[source] != imported[source] or not before.readers(source)
        for action in bound.readers(source)
    }
    for name in bound.actions:
        source = bound.analog_source(name)
        is_due = name in retuned or source != before.analog_source(name)
        if source and is_due and bound.deadzone(name) != wanted[source]:
            yield name, _with_field(bound, name, "deadzone", repr(wanted[source]))


def _deadzones(preset: Preset) -> dict[str, float]:
    triggers = preset.triggers
    deadzones: dict[str, float] = {
        stick.name: 0.0 if stick.shape == "none" else stick.inner for stick in preset.sticks
    }
    # A Godot action is down as soon as it leaves its deadzone, so that is where the press goes.
    deadzones["triggers"] = triggers.deadzone + triggers.press * (1 - triggers.deadzone)
    return {source: round(value, 6) for source, value in deadzones.items()}


def _with_field(project: Project, name: str, key: str, text: str) -> str:
    """An action's text with one field set."""
    action, source = project.actions[name], project.source(name)
    if key in action.fields:
        start, end = action.fields[key].start, action.fields[key].end
    else:
        start = end = action.start + 1
        comma = "," if action.fields or action.items else ""
        text = f"\n{string_text(key)}: {text}{comma}"
    text = text.replace("\n", project.newline)
    return source[action.start : start] + text + source[end : action.end]


def _content(project: Project, texts: dict[str, str]) -> bytes:
    """The file with these actions in place of its own, or after them."""
    old, newline = project.actions, project.newline
    splices = [(old[name].start, old[name].end, texts[name]) for name in texts if name in old]
    added = "".join(f"{newline}{key_text(name)}={texts[name]}" for name in texts if name not in old)
    if added and "input" in project.sections:
        rest = _REST_OF_LINE.match(project.text, project.sections["input"].end)
        end = rest.end() if rest else len(project.text)
        splices.append((end, end, added if old else newline + added))
    elif added:
        end, gap = len(project.text), newline * (1 if project.text.endswith("\n") else 2)
        splices.append((end, end, f"{gap}[input]{newline}{added}{newline}"))
    pieces, position = [], 0
    for start, end, text in sorted(splices):
        pieces += [project.text[position:start], text]
        position = end
    return "".join([*pieces, project.text[position:]]).encode(errors="surrogateescape")
