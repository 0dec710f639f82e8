"""Writes a preset's bindings and deadzones into a Godot project, and touches nothing else."""

import re
from collections.abc import Iterator
from pathlib import Path

from core.preset.model import Preset
from workbench.formats.godot.events import event_bindings, event_text
from workbench.formats.godot.project import DEFAULT_DEADZONE, Project
from workbench.formats.godot.reader import preset_of
from workbench.formats.godot.syntax import Value, key_text, string_text
from workbench.formats.input_map import Edit
from workbench.formats.losses import losses
from workbench.formats.movement import Channel
from workbench.formats.results import Notes, Rendered

_EMPTY_PROJECT = b"config_version=5\n"
_REST_OF_LINE = re.compile(r"[ \t]*(?:[;#][^\r\n]*)?")

_Splice = tuple[int, int, str]
"""Where a stretch of the text starts and ends, and what takes its place."""


def render(preset: Preset, path: Path, existing: bytes) -> Rendered:
    before = Project(existing if existing.strip() else _EMPTY_PROJECT)
    edits = before.input_map.edits(preset, Channel("", "move_left"))
    bound = _spliced(before, list(_rebindings(before, edits)))
    after = _spliced(bound, list(_new_deadzones(preset, before, bound)))
    read_back = preset_of(after, preset.name, Notes())
    has_directions = not before.input_map.skips_directions(preset.directions)
    return Rendered({path: after.data}, losses(preset, read_back, has_directions=has_directions))


def _rebindings(project: Project, edits: list[Edit]) -> Iterator[_Splice]:
    appended = ""
    for edit in edits:
        name, events = edit.channel.action, _events_text(project, edit)
        if name not in project.actions:
            fields = f'"deadzone": {DEFAULT_DEADZONE},\n"events": {events}'
            appended += f"\n{key_text(name)}={{\n{fields}\n}}"
        elif edit.removed or any(map(event_text, edit.added)):
            yield _set_field(project.actions[name], "events", events)
    if appended and "input" in project.sections:
        rest = _REST_OF_LINE.match(project.text, project.sections["input"].end)
        end = rest.end() if rest else len(project.text)
        yield end, end, appended if project.actions else f"\n{appended}"
    elif appended:
        end = len(project.text)
        gap = "\n" if project.text.endswith("\n") else "\n\n"
        yield end, end, f"{gap}[input]\n{appended}\n"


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


def _new_deadzones(preset: Preset, before: Project, bound: Project) -> Iterator[_Splice]:
    """A deadzone changes if the preset's has, or if the action is new to its stick or trigger."""
    wanted, imported = _deadzones(preset), _deadzones(preset_of(before, preset.name, Notes()))
    retuned = {
        action
        for source in wanted
        if wanted[source] != imported[source] or not before.readers(source)
        for action in bound.readers(source)
    }
    for name, action in bound.actions.items():
        source = bound.analog_source(name)
        is_due = name in retuned or source != before.analog_source(name)
        if source and is_due and bound.deadzone(name) != wanted[source]:
            yield _set_field(action, "deadzone", repr(wanted[source]))


def _deadzones(preset: Preset) -> dict[str, float]:
    triggers = preset.triggers
    deadzones: dict[str, float] = {
        stick.name: 0.0 if stick.shape == "none" else stick.inner for stick in preset.sticks
    }
    # A Godot action is down as soon as it leaves its deadzone, so that is where the press goes.
    deadzones["triggers"] = triggers.deadzone + triggers.press * (1 - triggers.deadzone)
    return {source: round(value, 6) for source, value in deadzones.items()}


def _set_field(action: Value, key: str, text: str) -> _Splice:
    if key in action.fields:
        return action.fields[key].start, action.fields[key].end, text
    comma = "," if action.fields or action.items else ""
    return action.start + 1, action.start + 1, f"\n{string_text(key)}: {text}{comma}"


def _spliced(project: Project, splices: list[_Splice]) -> Project:
    if not splices:
        return project
    newline = "\r\n" if "\r\n" in project.text else "\n"
    pieces, position = [], 0
    for start, end, text in sorted(splices):
        pieces += [project.text[position:start], text.replace("\n", newline)]
        position = end
    return Project("".join([*pieces, project.text[position:]]).encode(errors="surrogateescape"))
