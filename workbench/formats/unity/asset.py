"""An asset's flat lists, put together into actions and what each of their bindings holds."""

from dataclasses import dataclass, field

from core.preset.model import SIDES
from workbench.formats.input_map import InputMap
from workbench.formats.movement import AXIS_PARTS, Bindings, Channel
from workbench.formats.unity.document import ActionMap, Document, Record
from workbench.formats.unity.paths import path_bindings

_COMPOSITES = {"2dvector": SIDES, "dpad": SIDES, "1daxis": AXIS_PARTS, "axis": AXIS_PARTS}
_VECTOR_TYPES = ("vector2", "stick", "dpad")
_BUTTON_TYPES = ("", "button", "key", "any")


@dataclass(eq=False)
class Link:
    """A binding to a control, with the composite that it is a part of, if any."""

    record: Record
    composite: Record | None = None

    @property
    def path(self) -> str:
        return self.record.get("path", "")

    @property
    def holds(self) -> dict[str, tuple[str, ...]]:
        """Bindings by the part of the action's value that they give."""
        bindings = path_bindings(self.path)
        if self.composite is None:
            return bindings
        kind = self.composite.get("path", "").partition("(")[0].strip().lower()
        part = self.record.get("name", "").lower()
        return {part: bindings[""]} if part in _COMPOSITES.get(kind, ()) and "" in bindings else {}


@dataclass(eq=False)
class UnityAction:
    action_map: ActionMap
    record: Record
    links: list[Link] = field(default_factory=list)

    @property
    def channel(self) -> Channel:
        return Channel(self.action_map["name"], self.record.get("name", ""))

    def parts(self) -> tuple[str, ...]:
        """The parts of its value. A position, say, has none that can be held down."""
        bound = {part for link in self.links for part in link.holds}
        for parts in (SIDES, AXIS_PARTS, ("",)):
            if bound.intersection(parts):
                return parts
        expected = self.record.get("expectedControlType", "").lower()
        if expected in _BUTTON_TYPES or self.record.get("type", "").lower() == "button":
            return ("",)
        return SIDES if expected in _VECTOR_TYPES else AXIS_PARTS if expected == "axis" else ()


class Asset:
    def __init__(self, document: Document) -> None:
        self.document = document
        self.actions: dict[Channel, UnityAction] = {}
        self.strays: list[tuple[ActionMap, Record]] = []
        """Bindings whose action does not exist, and actions whose name is already used."""
        for action_map in document.get("maps", []):
            self._read_map(action_map)
        self.input_map = InputMap(self._bindings())

    def action_of(self, channel: Channel) -> UnityAction:
        return self.actions[channel._replace(part="")]

    def _read_map(self, action_map: ActionMap) -> None:
        known: dict[str, UnityAction] = {}
        for record in action_map.get("actions", []):
            action = UnityAction(action_map, record)
            name = action.channel.action.casefold()
            if name in known or action.channel in self.actions:
                self.strays.append((action_map, record))
                continue
            self.actions[action.channel] = known[name] = action
            if "id" in record:
                known.setdefault(record["id"].casefold(), action)
        composite = None
        for record in action_map.get("bindings", []):
            if not record.get("isPartOfComposite"):
                composite = record if record.get("isComposite") else None
            owner = (composite or record).get("action", "").casefold()
            if found := known.get(owner) or known.get(owner.strip("{}")):
                if record is not composite:
                    found.links.append(Link(record, composite))
            else:
                self.strays.append((action_map, record))

    def _bindings(self) -> Bindings:
        return {
            channel._replace(part=part): tuple(
                dict.fromkeys(each for link in action.links for each in link.holds.get(part, ()))
            )
            for channel, action in self.actions.items()
            for part in action.parts()
        }
