"""A parsed `project.godot`: its actions, and whose deadzones stand for each stick."""

from collections.abc import Mapping
from copy import copy
from statistics import fmean

from core.controls import STICK_AXES, STICK_OF_AXIS, TRIGGERS, split_pad
from core.errors import InputError, quoted
from workbench.formats.godot.events import event_bindings
from workbench.formats.godot.syntax import Value, parse, parse_value
from workbench.formats.input_map import InputMap
from workbench.formats.movement import Channel

DEFAULT_DEADZONE = 0.2
_GODOT_4 = "5"


class Project:
    def __init__(self, data: bytes) -> None:
        # Bytes that are not UTF-8, as in an old comment, pass through a merge untouched.
        self.text = data.decode(errors="surrogateescape")
        self.newline = "\r\n" if "\r\n" in self.text else "\n"
        self.sections = parse(self.text)
        version = self.setting("", "config_version")
        if not version and "input" not in self.sections:
            raise InputError("is not a Godot project: it has no config_version and no [input]")
        if version not in ("", _GODOT_4):
            raise InputError(f"config_version is {quoted(version)}; only Godot 4's, 5, is read")
        self.actions = self.sections["input"].fields if "input" in self.sections else {}
        for name, action in self.actions.items():
            self._check(name, action)
        self.rewritten: dict[str, str] = {}
        """The text of each action that is no longer as in `text`."""
        self.input_map = self._input_map()

    def with_actions(self, texts: Mapping[str, str]) -> "Project":
        """A copy with some actions rewritten or added. Only those are parsed, as that is slow."""
        changed = copy(self)
        changed.rewritten = {**self.rewritten, **texts}
        changed.actions = self.actions | {name: parse_value(text) for name, text in texts.items()}
        changed.input_map = changed._input_map()
        return changed

    def source(self, action: str) -> str:
        """The text that an action's positions count in."""
        return self.rewritten.get(action, self.text)

    def setting(self, section: str, key: str) -> str:
        fields = self.sections[section].fields if section in self.sections else {}
        return fields[key].text if key in fields else ""

    def events(self, action: str) -> list[Value]:
        fields = self.actions[action].fields if action in self.actions else {}
        return fields["events"].items if "events" in fields else []

    def deadzone(self, action: str) -> float:
        return self.actions[action].number("deadzone", DEFAULT_DEADZONE)

    def analog_source(self, action: str) -> str:
        """The stick, or else 'triggers', that an action's deadzone cuts. Empty for neither."""
        parts = [
            split_pad(each)[1] for each in self.input_map.bindings.get(Channel("", action), ())
        ]
        sticks = (STICK_OF_AXIS[part[:-1]] for part in parts if part[:-1] in STICK_OF_AXIS)
        return next(sticks, "triggers" if set(parts) & set(TRIGGERS) else "")

    def readers(self, source: str) -> list[str]:
        """The actions whose deadzones are those of a stick or of 'triggers'."""
        view = self.input_map
        is_moving = source in STICK_AXES and source == view.stick
        channels = view.movement.values() if is_moving else view.actions.values()
        return [each.action for each in channels if self.analog_source(each.action) == source]

    def shared_deadzone(self, source: str) -> float | None:
        """The readers' mean, as `Input.get_vector` takes it."""
        deadzones = [self.deadzone(action) for action in self.readers(source)]
        return round(fmean(deadzones), 6) if deadzones else None

    def _input_map(self) -> InputMap:
        return InputMap({Channel("", name): self._bindings(name) for name in self.actions})

    def _bindings(self, action: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(b for each in self.events(action) for b in event_bindings(each)))

    def _check(self, name: str, action: Value) -> None:
        events = action.fields.get("events")
        if action.text != "{" or (events and events.text != "["):
            cause = 'must look like {"deadzone": 0.2, "events": [...]}'
        elif not 0 <= self.deadzone(name) <= 1:
            cause = "must have a deadzone from 0 to 1"
        else:
            return
        line = self.text.count("\n", 0, action.start) + 1
        raise InputError(f"line {line}: the action {quoted(name)} {cause}")
