"""The polling loop: obeys a command, polls, posts what it found and sleeps."""

import time
from queue import Empty, SimpleQueue

from msgspec.structs import replace

from workbench.capture.child.gaps import PollGaps
from workbench.capture.child.outbox import Outbox
from workbench.capture.child.poller import Poller
from workbench.capture.child.virtual_device import VirtualDevice
from workbench.capture.messages import (
    AddMappings,
    Attach,
    Command,
    Detach,
    Play,
    Rumble,
    State,
    VirtualState,
)
from workbench.clock import now_us

_POLL_US = 1_000
_RAW_US = 8_000
"""Joysticks with no mapping are only shown, so twice a frame is enough."""
_IDLE_US = 100_000
_SECOND_US = 1_000_000


def run(commands: SimpleQueue[Command | None], outbox: Outbox) -> None:
    """Polls until the command is `None`. One command a poll, so that each one's effect is seen."""
    capture = _Capture(outbox)
    due_us = now_us()
    while True:
        period_us, t_us = capture.period_us(), now_us()
        # After a late poll the schedule starts anew, rather than catching up in a burst.
        due_us = due_us + period_us if t_us - period_us < due_us <= t_us else t_us + period_us
        wait = (due_us - t_us) / _SECOND_US
        if period_us == _POLL_US:
            # On Windows only `sleep` has a timer finer than 15 ms.
            time.sleep(wait)
        if period_us != _POLL_US or not commands.empty():
            try:
                command = commands.get(timeout=wait)
            except Empty:
                pass
            else:
                if command is None:
                    return
                capture.obey(command)
        capture.poll()


class _Capture:
    def __init__(self, outbox: Outbox) -> None:
        self._outbox = outbox
        self._poller = Poller()
        self._gaps = PollGaps()
        self._virtual: dict[int, VirtualDevice] = {}
        self._state = State()
        self._scans = self._second_ends_us = self._raw_due_us = 0

    def period_us(self) -> int:
        if self._poller.pads or any(device.scripts for device in self._virtual.values()):
            return _POLL_US
        return _RAW_US if self._poller.joysticks else _IDLE_US

    def obey(self, command: Command) -> None:
        match command:
            case AddMappings():
                self._poller.add_mappings(command.mappings)
            case Rumble():
                for pad in self._poller.pads.values():
                    if pad.name == command.pad:
                        pad.rumble(command)
            case Attach():
                self._virtual[command.key] = VirtualDevice(command)
            case Play() if command.key in self._virtual:
                self._virtual[command.key].scripts.append(command)
            case Detach() if command.key in self._virtual:
                self._virtual.pop(command.key).detach()

    def poll(self) -> None:
        for device in self._virtual.values():
            device.advance(now_us())
        t_us, events = self._poller.poll()
        events += self._gaps.polled(t_us, bool(self._poller.pads))
        before, self._state = self._state, self._state_at(t_us)
        changed = self._state is not before and self._state != before
        self._outbox.post(t_us, events, self._state if changed else None)

    def _state_at(self, t_us: int) -> State:
        """Looks again at only those parts of the state that are due or may have changed."""
        state, poller = self._state, self._poller
        devices_changed = poller.scans != self._scans or self._virtual_changed()
        second_ended = t_us >= self._second_ends_us
        if second_ended:
            self._second_ends_us = t_us + _SECOND_US
            state = replace(state, health=self._gaps.end_second(self._outbox.dropped_motion))
        if devices_changed or second_ended:
            self._scans = poller.scans
            state = replace(
                state,
                pads={pad.name: pad.info() for pad in poller.pads.values()},
                joysticks={key: joystick.info for key, joystick in poller.joysticks.items()},
                virtual={key: self._describe(device) for key, device in self._virtual.items()},
            )
        if devices_changed or (poller.joysticks and t_us >= self._raw_due_us):
            self._raw_due_us = t_us + _RAW_US - _POLL_US
            state = replace(state, raw={key: one.raw() for key, one in poller.joysticks.items()})
        return state

    def _virtual_changed(self) -> bool:
        for key, device in self._virtual.items():
            told = self._state.virtual.get(key)
            if not told or told.scripts_played != device.scripts_played:
                return True
            if told.rumble != device.rumble:
                return True
        return False

    def _describe(self, device: VirtualDevice) -> VirtualState:
        pad = self._poller.pads.get(device.instance)
        name = pad.name if pad else ""
        return VirtualState(device.instance, name, device.scripts_played, device.rumble)
