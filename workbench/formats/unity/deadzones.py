"""Unity's deadzone processors, which run on top of the one that every stick already has."""

import re
from typing import NamedTuple

from msgspec.structs import replace

from core.preset.model import SIDES, Stick
from workbench.formats.movement import stick_half
from workbench.formats.unity.asset import Asset, Link, UnityAction
from workbench.formats.unity.document import Record

_OWN_MIN, _OWN_MAX = 0.125, 0.925
"""The project's defaults: the stick's own deadzone, and what 0 means to a processor."""
_LEAST = 0.00001
_NARROWEST = 0.001
_PROCESSOR = re.compile(r"[^,;()\s][^,;()]*+(?:\([^()]*+\))?")
_LIMIT = re.compile(r"\b(min|max)\s*+=\s*+([0-9]++\.?[0-9]*+(?:e-?[0-9]++)?|\.[0-9]++)", re.I)


class StickReader(NamedTuple):
    """The action through which the game reads a stick, and its bindings to that stick."""

    action: UnityAction
    links: list[Link]
    is_vector: bool

    @property
    def processor(self) -> str:
        return "StickDeadzone" if self.is_vector else "AxisDeadzone"

    @property
    def records(self) -> list[Record]:
        """Where its deadzone processors may be."""
        return [*(link.record for link in self.links), self.action.record]

    def is_deadzone(self, processor: str) -> bool:
        return processor.partition("(")[0].strip().lower() == self.processor.lower()


def processors_of(record: Record) -> list[str]:
    return _PROCESSOR.findall(record.get("processors", ""))


def stick_reader(asset: Asset, stick: str) -> StickReader | None:
    """Movement if that uses the stick, or else the first action bound to the whole of it."""
    halves = {(stick_half(stick, side),) for side in SIDES}
    moving = [asset.action_of(channel) for channel in asset.input_map.movement.values()]
    for action in (*moving, *asset.actions.values()):
        links = [each for each in action.links if halves.intersection(each.holds.values())]
        if whole := [each for each in links if len(each.holds) == len(SIDES)]:
            return StickReader(action, whole, is_vector=True)
        if links and action in moving:
            return StickReader(action, links, is_vector=False)
    return None


def read_stick(asset: Asset, stick: Stick) -> Stick:
    """The one deadzone that all of a stick's stacked ones amount to."""
    inner, outer = _OWN_MIN, _OWN_MAX
    reader = stick_reader(asset, stick.name)
    if reader:
        stacked = [*processors_of(reader.links[0].record), *processors_of(reader.action.record)]
        for processor in filter(reader.is_deadzone, stacked):
            limits = {key.lower(): float(number) for key, number in _LIMIT.findall(processor)}
            least, most = (
                min(limits.get("min") or _OWN_MIN, 1),
                min(limits.get("max") or _OWN_MAX, 1),
            )
            inner, outer = inner + least * (outer - inner), inner + most * (outer - inner)
            outer = max(outer, inner)
    shape = "scaled_axial" if reader and not reader.is_vector else "scaled_radial"
    outer = max(outer, inner + _NARROWEST)
    return replace(stick, shape=shape, inner=round(inner, 4), outer=round(outer, 4))


def write_stick(asset: Asset, stick: Stick) -> None:
    """Sets the processor that, after the stick's own deadzone, comes nearest to this one."""
    reader = stick_reader(asset, stick.name)
    if reader is None:
        return
    least, most = _limits(stick)
    if (least, most) == _limits(read_stick(asset, stick)):
        return
    is_needed = (least, most) != (_LEAST, 1)
    wanted = [f"{reader.processor}(min={_number(least)},max={_number(most)})"] * is_needed
    *on_links, on_action = reader.records
    action_has_one = any(map(reader.is_deadzone, processors_of(on_action)))
    _set_deadzone(reader, on_action, wanted if action_has_one else [])
    for record in on_links:
        _set_deadzone(reader, record, [] if action_has_one else wanted)


def _limits(stick: Stick) -> tuple[float, float]:
    inner, outer = (0.0, 1.0) if stick.shape == "none" else (stick.inner, stick.outer)
    least, most = ((edge - _OWN_MIN) / (_OWN_MAX - _OWN_MIN) for edge in (inner, outer))
    least = min(max(least, _LEAST), 1 - _NARROWEST)
    return round(least, 5), round(min(max(most, least + _NARROWEST), 1), 5)


def _number(value: float) -> str:
    return f"{value:.5f}".rstrip("0").rstrip(".")


def _set_deadzone(reader: StickReader, record: Record, deadzone: list[str]) -> None:
    """Other processors stay, and the deadzone keeps its place among them, or else goes first."""
    old = processors_of(record)
    new = [each for each in old if not reader.is_deadzone(each)]
    place = next((index for index, each in enumerate(old) if reader.is_deadzone(each)), 0)
    new[place:place] = deadzone
    if new != old:
        record["processors"] = ",".join(new)
