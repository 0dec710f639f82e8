"""An engine's bindings seen as a preset's, and the edits that would make them match another's.

Import and merge share this one view, so whatever a preset leaves as imported is left in the file.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from core.controls import STICK_AXES, on_any_pad
from core.errors import InputError, quoted
from core.preset.model import FORMAT_VERSION, MAX_ACTIONS, SIDES, Action, Directions, Jump, Preset
from core.preset.params import params_of
from workbench.formats.movement import (
    Bindings,
    Channel,
    find_movement,
    sibling,
    stick_half,
    words_of,
)
from workbench.formats.names import unique_name, valid_name
from workbench.formats.results import Notes

_MAX_BINDINGS = int(params_of(Action)["bindings"].most)


class Edit(NamedTuple):
    channel: Channel
    """It may be new to the file."""
    removed: tuple[str, ...]
    added: tuple[str, ...]


class InputMap:
    def __init__(self, bindings: Bindings) -> None:
        self.bindings = bindings
        self.movement = find_movement(bindings)
        self.stick = next(filter(self._moves_by, STICK_AXES), "none")
        """The stick that gives directions."""
        self._buttons = [each for each in bindings if not each.part]
        self._others = [each for each in self._buttons if each not in self.movement.values()]
        self.actions: dict[str, Channel] = {}
        """By the name that each has in a preset."""
        taken: set[str] = set()
        for channel in self._others[:MAX_ACTIONS]:
            name = unique_name(channel.action, taken, channel.group)
            taken.add(name.casefold())
            self.actions[name] = channel

    def preset(self, name: str) -> Preset:
        names = sorted(self.actions, key=lambda each: each.casefold() != Jump().action)
        jump = next((each for each in names if Jump().action in words_of(each)), Jump().action)
        return Preset(
            FORMAT_VERSION,
            name=valid_name(name),
            directions=self._directions(),
            actions=tuple(Action(name, self._kept(each)) for name, each in self.actions.items()),
            jump=Jump(jump),
        )

    def explain(self, notes: Notes) -> None:
        """Notes where `preset` departs from the file. Refuses a file with nothing to import."""
        if not self.actions and not self.movement:
            raise InputError("has no input actions to import")
        for channel in self.movement.values():
            notes.add("Read as directions, not as actions", quoted(channel.action))
        if not self.movement:
            notes.add("No action looks like movement, so these keep their defaults", "directions")
        elif self.stick != "none":
            for side in SIDES:
                if stick_half(self.stick, side) not in self._on_stick(side):
                    notes.add(f"Any pad's {self.stick} stick gives these, unlike in the file", side)
        for name, channel in self.actions.items():
            if name != channel.action:
                notes.add("Renamed", f"{quoted(channel.action)} to {quoted(name)}")
        for channel in self._others[MAX_ACTIONS:]:
            notes.add(f"Past the limit of {MAX_ACTIONS} actions", quoted(channel.action))
        for channel in (*self.movement.values(), *self.actions.values()):
            for binding in self.bindings[channel][_MAX_BINDINGS:]:
                notes.add(f"{quoted(channel.action)} is past {_MAX_BINDINGS} bindings", binding)

    def edits(self, preset: Preset, first_left: Channel) -> list[Edit]:
        """What to change for the file to read as `preset`.

        `first_left` is what to call the channel for left if the file has no movement yet.
        """
        group = self.movement.get("left", first_left).group
        known = {each.action.casefold(): each for each in reversed(self._buttons)}
        known |= {name.casefold(): channel for name, channel in self.actions.items()}
        wanted = {
            known.get(action.name.casefold(), Channel(group, action.name)): action.bindings
            for action in preset.actions
        }
        taken = {(each.group, each.action.casefold()) for each in (*wanted, *self.bindings)}
        sides = {
            channel: bindings
            for channel, bindings in self._wanted_sides(preset.directions, first_left)
            if channel in self.bindings or (channel.group, channel.action.casefold()) not in taken
        }
        edits = (self._edit(channel, bindings) for channel, bindings in (sides | wanted).items())
        return [e for e in edits if e.removed or e.added or e.channel not in self.bindings]

    def _skips_directions(self, directions: Directions) -> bool:
        """Whether these are just the defaults that stood in for movement the file does not have."""
        usual = Directions()
        unchanged = all(getattr(directions, k) == getattr(usual, k) for k in ("stick", *SIDES))
        return unchanged and bool(self.actions) and not self.movement

    def _wanted_sides(
        self, directions: Directions, first_left: Channel
    ) -> Iterator[tuple[Channel, tuple[str, ...]]]:
        if self._skips_directions(directions):
            return
        same_stick = directions.stick == self.stick
        for side in SIDES:
            own: tuple[str, ...] = getattr(directions, side)
            half = () if directions.stick == "none" else (stick_half(directions.stick, side),)
            if side in self.movement:
                yield self.movement[side], own + (self._on_stick(side) if same_stick else half)
            elif own or not self.movement or (half and not same_stick):
                yield sibling(self.movement.get("left", first_left), side), own + half

    def _edit(self, channel: Channel, wanted: Sequence[str]) -> Edit:
        removed = tuple(each for each in self._kept(channel) if each not in wanted)
        present = self.bindings.get(channel, ())
        return Edit(channel, removed, tuple(b for b in dict.fromkeys(wanted) if b not in present))

    def _kept(self, channel: Channel) -> tuple[str, ...]:
        return self.bindings.get(channel, ())[:_MAX_BINDINGS]

    def _side(self, side: str) -> tuple[str, ...]:
        return self._kept(self.movement[side]) if side in self.movement else ()

    def _moves_by(self, stick: str) -> bool:
        return all(
            stick_half(stick, side) in map(on_any_pad, self._side(side))
            for side in ("left", "right")
        )

    def _on_stick(self, side: str) -> tuple[str, ...]:
        """A side's bindings that `directions.stick` stands for."""
        half = "" if self.stick == "none" else stick_half(self.stick, side)
        return tuple(each for each in self._side(side) if on_any_pad(each) == half)

    def _directions(self) -> Directions:
        if not self.movement:
            return Directions()
        sides = {
            side: tuple(each for each in self._side(side) if each not in self._on_stick(side))
            for side in SIDES
        }
        return replace(Directions(), stick=self.stick, **sides)
