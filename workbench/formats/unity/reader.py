"""Makes a preset from a Unity asset."""

from msgspec.structs import replace

from core.controls import STICK_AXES
from core.errors import quoted
from core.preset.model import Preset, Triggers
from workbench.formats.results import Imported, Notes
from workbench.formats.unity.asset import Asset, UnityAction
from workbench.formats.unity.deadzones import processors_of, read_stick, stick_reader
from workbench.formats.unity.document import load_document
from workbench.formats.unity.paths import is_particular_pad

_TRIGGERS = Triggers(deadzone=0.0, press=0.5, release=0.375)
"""The project's defaults, which the asset does not hold."""


def read(data: bytes, name: str) -> Imported:
    asset, notes = Asset(load_document(data)), Notes()
    view = asset.input_map
    view.explain(notes)
    imported = {asset.action_of(each) for each in (*view.movement.values(), *view.actions.values())}
    for action in asset.actions.values():
        if action in imported:
            _note_bindings(action, notes)
        else:
            for path in [link.path for link in action.links if link.path] or ["no bindings"]:
                notes.add(f"{_label(action)} is neither a button nor the movement", path)
    _note_tuning(asset, notes)
    for action_map, record in asset.strays:
        heading = f"Repeated or without an action in {quoted(action_map['name'])}"
        notes.add(heading, quoted(record.get("path") or record.get("name", "")))
    if len(maps := dict.fromkeys(each.group for each in view.actions.values())) > 1:
        notes.add("Action maps are joined into one list", ", ".join(map(quoted, maps)))
    for scheme in asset.document.get("controlSchemes", []):
        notes.add("Control schemes are not kept apart", quoted(scheme.get("name", "")))
    return Imported(preset_of(asset, asset.document.get("name") or name), notes.lines())


def preset_of(asset: Asset, name: str) -> Preset:
    preset = asset.input_map.preset(name)
    sticks = tuple(read_stick(asset, stick) for stick in preset.sticks)
    return replace(preset, sticks=sticks, triggers=_TRIGGERS)


def _label(action: UnityAction) -> str:
    return quoted(f"{action.channel.group}/{action.channel.action}")


def _note_bindings(action: UnityAction, notes: Notes) -> None:
    parts, no_equivalent = action.parts(), f"{_label(action)} has no equivalent for"
    for link in action.links:
        composite = link.composite.get("path", "") if link.composite else ""
        if link.path and not any(part in parts for part in link.holds):
            notes.add(no_equivalent, f"{link.path} in {composite}" if composite else link.path)
        elif is_particular_pad(link.path):
            notes.add("Bound to any pad", link.path)
        elif "(" in composite:
            notes.add(no_equivalent, f"the settings of {composite}")
    if action.record.get("bindings"):
        notes.add(no_equivalent, "bindings written inside the action")


def _note_tuning(asset: Asset, notes: Notes) -> None:
    """Names every interaction, and every processor but those that became a stick's deadzone."""
    used = {
        (id(record), processor)
        for reader in filter(None, (stick_reader(asset, stick) for stick in STICK_AXES))
        for record in (reader.links[0].record, reader.action.record)
        for processor in filter(reader.is_deadzone, processors_of(record))
    }
    for action in asset.actions.values():
        linked = (each for link in action.links for each in (link.composite, link.record) if each)
        for record in {id(each): each for each in (action.record, *linked)}.values():
            heading = f"{_label(action)} has no equivalent for"
            if interactions := record.get("interactions"):
                notes.add(heading, f"the interaction {interactions}")
            for processor in processors_of(record):
                if (id(record), processor) not in used:
                    notes.add(heading, f"the processor {processor}")
