"""Keeps SDL's devices open as they come and go, and turns each poll into events."""

import sdl2

from core.controls import REAL_PADS
from core.events import Event, Kind
from workbench.capture.child.devices import Joystick, Pad
from workbench.capture.child.sdl import EventPump, text
from workbench.clock import now_us

_STICK_CHECK_US = 250_000


class Poller:
    """Devices are keyed by instance id, since their indexes shift when one is unplugged."""

    def __init__(self) -> None:
        self.pads: dict[int, Pad] = {}
        self.joysticks: dict[int, Joystick] = {}
        self.scans = 0
        """Counts the times that `pads` and `joysticks` may have changed."""
        self._pump = EventPump()
        self._remapped = False
        self._stick_check_us = 0

    def add_mappings(self, mappings: list[str]) -> None:
        for mapping in mappings:
            sdl2.SDL_GameControllerAddMapping(mapping.encode())
        self._remapped = True

    def poll(self) -> tuple[int, list[Event]]:
        """The time of the poll, and its events. SDL's own stamps are only whole milliseconds."""
        changes, plugged = self._pump.read()
        t_us = now_us()
        if t_us >= self._stick_check_us:
            self._stick_check_us = t_us + _STICK_CHECK_US
            for instance, pad in self.pads.items():
                changes[instance] = changes.get(instance, []) + pad.sticks()
        events = []
        if plugged or self._remapped:
            # SDL recentres a pad as it goes, which can half press its triggers. Closing it first
            # leaves those changes unread.
            for instance, name in self._scan().items():
                changes.pop(instance, None)
                events.append(Event(t_us, Kind.UNPLUG, name))
        for instance, pad_changes in changes.items():
            if instance in self.pads:
                events += self.pads[instance].events(t_us, pad_changes)
        return t_us, events

    def _scan(self) -> dict[int, str]:
        """Opens and closes devices to match SDL's list, and returns the pads that it closed."""
        sdl2.SDL_LockJoysticks()
        try:
            indexes = range(sdl2.SDL_NumJoysticks())
            present = {sdl2.SDL_JoystickGetDeviceInstanceID(index): index for index in indexes}
            closed = self._close_stale(present)
            for instance, index in present.items():
                if instance not in self.pads and instance not in self.joysticks:
                    self._open(instance, index)
        finally:
            sdl2.SDL_UnlockJoysticks()
        self._remapped = False
        self._stick_check_us = 0
        self.scans += 1
        return closed

    def _close_stale(self, present: dict[int, int]) -> dict[int, str]:
        closed = {}
        for instance, pad in list(self.pads.items()):
            index = present.get(instance)
            if index is None or (self._remapped and _mapping(index) != pad.mapping):
                closed[instance] = pad.name
                self.pads.pop(instance).close()
        for instance in list(self.joysticks):
            if instance not in present or sdl2.SDL_IsGameController(present[instance]):
                self.joysticks.pop(instance).close()
        return closed

    def _open(self, instance: int, index: int) -> None:
        if not sdl2.SDL_IsGameController(index):
            if handle := sdl2.SDL_JoystickOpen(index):
                self.joysticks[instance] = Joystick(handle)
            return
        taken = {pad.name for pad in self.pads.values()}
        name = next((name for name in REAL_PADS if name not in taken), "")
        if name and (controller := sdl2.SDL_GameControllerOpen(index)):
            self.pads[instance] = Pad(name, controller, _mapping(index))


def _mapping(index: int) -> str:
    return text(sdl2.SDL_GameControllerMappingForDeviceIndex(index))
