"""Writes a preset's bindings and deadzones into a Unity asset, and touches nothing else."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from core.controls import on_any_pad
from core.preset.model import SIDES, Preset
from workbench.formats.changes import changes
from workbench.formats.input_map import Edit
from workbench.formats.losses import losses
from workbench.formats.movement import Channel
from workbench.formats.results import Rendered
from workbench.formats.unity.asset import Asset, UnityAction
from workbench.formats.unity.deadzones import write_stick
from workbench.formats.unity.document import Document, Record, dump_document, load_document
from workbench.formats.unity.reader import preset_of
from workbench.formats.unity.rebinding import Rebinder, fresh_ids

_FIRST_MAP = "Player"
_RELAID = "The whole file is laid out again, with one key to a line as Unity writes it"


def render(preset: Preset, path: Path, existing: bytes) -> Rendered:
    empty: Document = {"name": path.stem, "maps": [], "controlSchemes": []}
    document = load_document(existing) if existing.strip() else empty
    untouched = dump_document(document, like=existing)
    before = Asset(document)
    was, old_bindings = preset_of(before, preset.name), before.input_map.bindings
    _rebind(before, _for_any_pad(preset), fresh_ids(document, path.stem))
    after = Asset(document)
    for stick in preset.sticks:
        write_stick(after, stick)
    has_directions = bool(after.input_map.movement)
    read_back = preset_of(after, preset.name)
    left_out = losses(preset, read_back, has_directions=has_directions)
    content = dump_document(document, like=existing)
    if content == untouched:
        return Rendered({path: existing}, left_out)
    is_relaid = existing.strip() not in (b"", b"{}") and untouched != existing
    told = changes(old_bindings, after.input_map.bindings, was, read_back)
    return Rendered({path: content}, [*left_out, _RELAID] if is_relaid else left_out, changes=told)


def _for_any_pad(preset: Preset) -> Preset:
    """A path cannot say which pad; Unity pairs pads with players as the game runs."""
    sides = {side: tuple(map(on_any_pad, getattr(preset.directions, side))) for side in SIDES}
    actions = (replace(a, bindings=tuple(map(on_any_pad, a.bindings))) for a in preset.actions)
    return replace(preset, directions=replace(preset.directions, **sides), actions=tuple(actions))


def _rebind(asset: Asset, preset: Preset, ids: Iterator[str]) -> None:
    maps = asset.document.get("maps", [])
    first_left = Channel(maps[0]["name"] if maps else _FIRST_MAP, "Move", "left")
    taken = {(each.group, each.action.casefold()) for each in asset.actions}
    by_action: dict[Channel, list[Edit]] = {}
    for edit in asset.input_map.edits(preset, first_left):
        channel = edit.channel
        is_free = (channel.group, channel.action.casefold()) not in taken
        if is_free or channel in asset.input_map.bindings:
            by_action.setdefault(channel._replace(part=""), []).append(edit)
    for channel, edits in by_action.items():
        action = asset.actions.get(channel) or _add_action(asset.document, edits[0].channel, ids)
        Rebinder(asset.document, action, ids).apply(edits)


def _add_action(document: Document, channel: Channel, ids: Iterator[str]) -> UnityAction:
    maps = document.setdefault("maps", [])
    if not maps:
        maps.append({"name": channel.group, "id": next(ids), "actions": [], "bindings": []})
    action_map = next(each for each in maps if each["name"] == channel.group)
    value_type = "Vector2" if channel.part in SIDES else "Axis"
    record: Record = {
        "name": channel.action,
        "type": "Value" if channel.part else "Button",
        "id": next(ids),
        "expectedControlType": value_type if channel.part else "Button",
        "processors": "",
        "interactions": "",
        "initialStateCheck": bool(channel.part),
    }
    action_map.setdefault("actions", []).append(record)
    return UnityAction(action_map, record)
