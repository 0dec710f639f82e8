"""Changes the bindings of one action in an asset's JSON."""

from collections.abc import Iterator
from itertools import count
from uuid import NAMESPACE_OID, uuid5

from core.preset.model import SIDES
from workbench.formats.input_map import Edit
from workbench.formats.unity.asset import Link, UnityAction
from workbench.formats.unity.document import Document, Record
from workbench.formats.unity.paths import PATHS, WHOLE_CONTROLS, layout_of

_Due = dict[tuple[str, str], None]
"""Parts and their bindings that are still to be added, in order."""


def fresh_ids(document: Document, seed: str) -> Iterator[str]:
    """Ids that the asset does not use yet. They repeat from run to run, and so does an export."""
    used = {
        each.get("id")
        for action_map in document.get("maps", [])
        for each in (action_map, *action_map.get("actions", []), *action_map.get("bindings", []))
    }
    candidates = (str(uuid5(NAMESPACE_OID, f"{seed!a} {number}")) for number in count())
    return (each for each in candidates if each not in used)


class Rebinder:
    def __init__(self, document: Document, action: UnityAction, ids: Iterator[str]) -> None:
        self._schemes = document.get("controlSchemes", [])
        self._action = action
        self._records = action.action_map.setdefault("bindings", [])
        self._ids = ids

    def apply(self, edits: list[Edit]) -> None:
        removed = {(edit.channel.part, each) for edit in edits for each in edit.removed}
        due: _Due = {
            (e.channel.part, each): None for e in edits for each in e.added if each in PATHS
        }
        stale = [link for link in self._action.links if removed.intersection(_pairs(link))]
        due |= {pair: None for link in stale for pair in _pairs(link) if pair not in removed}
        for path, parts in WHOLE_CONTROLS.items():
            if all(pair in due for pair in parts.items()):
                self._bind(path, list(parts.items()), stale)
                due = {pair: None for pair in due if pair not in parts.items()}
        for part, binding in due:
            self._bind(PATHS[binding], [(part, binding)], stale)
        for link in stale:
            self._remove(link)

    def _bind(self, path: str, pairs: list[tuple[str, str]], stale: list[Link]) -> None:
        """Reuses a like binding that was to go, which keeps its id, groups and interactions."""
        for link in stale:
            if _outline(_pairs(link)) == _outline(pairs):
                link.record["path"] = path
                stale.remove(link)
                return
        part, binding = pairs[0]
        record = self._record(path, self._groups(layout_of(binding)))
        link = Link(record)
        if part and len(pairs) == 1:
            link.composite = self._composite(part, layout_of(binding))
            record["name"], record["isPartOfComposite"] = part, True
        self._insert(record, link.composite)
        self._action.links.append(link)

    def _composite(self, part: str, layout: str) -> Record:
        """The action's composite on the same device, which is added if there is none."""
        for link in self._action.links:
            for held_part, binding in _pairs(link):
                alike = (held_part in SIDES) == (part in SIDES) and layout_of(binding) == layout
                if link.composite and alike:
                    return link.composite
        record = self._record("2DVector" if part in SIDES else "1DAxis", "")
        record["name"], record["isComposite"] = layout.strip("<>"), True
        self._insert(record, None)
        return record

    def _insert(self, record: Record, composite: Record | None) -> None:
        """Puts a record last in its composite, or else after the action's other bindings."""
        own = [composite] if composite else [link.record for link in self._action.links]
        wanted = set(map(id, own))
        end = len(self._records)
        places = (place for place in range(end, 0, -1) if id(self._records[place - 1]) in wanted)
        place = next(places, end) if wanted else end
        while place < end and self._records[place].get("isPartOfComposite"):
            place += 1
        self._records.insert(place, record)

    def _remove(self, link: Link) -> None:
        self._action.links.remove(link)
        is_last_part = all(each.composite is not link.composite for each in self._action.links)
        gone = {id(link.record), id(link.composite) if is_last_part else None}
        self._records[:] = [each for each in self._records if id(each) not in gone]

    def _groups(self, layout: str) -> str:
        return ";".join(
            scheme.get("bindingGroup", "")
            for scheme in self._schemes
            if any(device.get("devicePath") == layout for device in scheme.get("devices", []))
        )

    def _record(self, path: str, groups: str) -> Record:
        return {
            "name": "",
            "id": next(self._ids),
            "path": path,
            "interactions": "",
            "processors": "",
            "groups": groups,
            "action": self._action.channel.action,
            "isComposite": False,
            "isPartOfComposite": False,
        }


def _pairs(link: Link) -> list[tuple[str, str]]:
    return [(part, each) for part, bindings in link.holds.items() for each in bindings]


def _outline(pairs: list[tuple[str, str]]) -> set[tuple[str, str]]:
    return {(part, layout_of(binding)) for part, binding in pairs}
