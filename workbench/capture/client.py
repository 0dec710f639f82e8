"""The application's side of pad capture."""

import signal
from pathlib import Path

from core.errors import InputError
from core.events import Event, Kind
from workbench.capture import mappings
from workbench.capture.link import Link
from workbench.capture.messages import (
    AddMappings,
    Command,
    Health,
    JoystickInfo,
    Motor,
    PadInfo,
    RawState,
    Report,
    Rumble,
    State,
)
from workbench.clock import now_us

_PATIENCE_US = 250_000
"""How long a silent child may hold `read_until_us` back."""
_QUIET_LAG_US = 2_000
"""The time allowed for the first event after a quiet spell to arrive."""
_HUNG_US = 15_000_000
_LONGEST_COUNTED_WAIT_US = 50_000
"""A longer wait between polls is the caller's own stall or the computer's sleep."""


class PadCapture:
    """Starts, reads and ends the process that polls pads. For one thread, which it never blocks.

    What it knows changes only inside its own methods, and news of the pads comes in `poll`.
    """

    def __init__(self) -> None:
        self.read_until_us = now_us()
        """Every pad event up to this time has been returned by `poll`."""
        self.problem = ""
        """One sentence for the user, or '' when all is well."""
        self.revision = 0
        """Changes when `pads`, `joysticks` or `problem` does."""
        self.state = State()
        self._link: Link | None = None
        self._events: list[Event] = []
        self._received_us = self._polled_us = self.read_until_us
        self._silent_us = 0
        self._child_is_quiet = self._is_quiet = False

    @property
    def pads(self) -> dict[str, PadInfo]:
        return self.state.pads

    @property
    def joysticks(self) -> dict[int, JoystickInfo]:
        """The devices that need a mapping before they count as pads."""
        return self.state.joysticks

    @property
    def raw(self) -> dict[int, RawState]:
        """The buttons, axes and hats of each of `joysticks`."""
        return self.state.raw

    @property
    def health(self) -> Health:
        return self.state.health

    @property
    def pid(self) -> int | None:
        """The capture process, while there is one."""
        return self._link.pid if self._link else None

    def start(self) -> None:
        if self._link:
            return
        self._set_problem("")
        self._silent_us = 0
        self._child_is_quiet = self._is_quiet = False
        try:
            self._link = Link()
            self.send(AddMappings(mappings.remembered()))
        except OSError as error:
            self._set_problem(f"Pad capture could not start: {error.strerror or error}.")
        except InputError as error:
            self._set_problem(f"Your pad mappings are not in use: {error}.")

    def stop(self) -> None:
        """Ends capture. The next `poll` unplugs every pad."""
        if not self._link:
            return
        link, self._link = self._link, None
        for report in link.close():
            self._take_in(report)
        self._add([Event(now_us(), Kind.UNPLUG, pad) for pad in self.pads])
        self._set_state(State())

    def restart(self) -> None:
        self.stop()
        self.start()

    def poll(self) -> list[Event]:
        """The events received since the last call, in time order."""
        if self._link:
            self._listen(self._link)
        may_have_pads = self._link and (self.pads or self._link.behind)
        if not may_have_pads or self._silent_us > _PATIENCE_US:
            self._received_us = now_us()
        elif self._is_quiet:
            self._received_us = max(self._received_us, now_us() - _QUIET_LAG_US)
        self.read_until_us = self._received_us
        events, self._events = self._events, []
        return events

    def send(self, command: Command) -> None:
        """Passes a command to the capture process, if there is one."""
        if self._link:
            self._link.send(command)

    def rumble(self, pad: str, motor: Motor, strength: float = 1.0, duration_ms: int = 400) -> None:
        """Runs one of a pad's `motors` alone, at a strength from 0 to 1."""
        self.send(Rumble(pad, motor, min(max(strength, 0.0), 1.0), max(duration_ms, 1)))

    def apply_mapping(self, mapping: str) -> None:
        """Uses one SDL mapping from now on. Raises `InputError` if it is bad or cannot be saved."""
        self._adopt([mappings.checked(mapping)])

    def load_mappings(self, path: Path) -> mappings.Database:
        """Uses the good lines of a `gamecontrollerdb.txt` from now on, and names the bad ones."""
        database = mappings.load(path)
        self._adopt(database.mappings)
        return database

    def forget_mapping(self, guid: str) -> None:
        """Drops the user's mapping of a device. SDL cannot unlearn one, so capture restarts."""
        if mappings.forget(guid) and self._link:
            self.restart()

    def _adopt(self, lines: list[str]) -> None:
        self.send(AddMappings(lines))
        mappings.remember(lines)

    def _listen(self, link: Link) -> None:
        reports = link.receive()
        for report in reports:
            self._take_in(report)
        before, self._polled_us = self._polled_us, now_us()
        waited = min(self._polled_us - before, _LONGEST_COUNTED_WAIT_US)
        self._silent_us = 0 if reports else self._silent_us + waited
        self._child_is_quiet = reports[-1].quiet if reports else self._child_is_quiet
        # After a stall of our own, the news that the quiet is over may still be in the pipe.
        self._is_quiet = self._child_is_quiet and waited < _LONGEST_COUNTED_WAIT_US
        if reports and reports[-1].problem:
            self._give_up(reports[-1].problem)
        elif link.exit_code is not None:
            self._give_up(f"Pad capture {_ending(link.exit_code)}.")
        elif self._silent_us > _HUNG_US:
            self._give_up("Pad capture stopped answering.")

    def _give_up(self, problem: str) -> None:
        self.stop()
        self._set_problem(problem)

    def _take_in(self, report: Report) -> None:
        self._add(report.events)
        self._received_us = max(self._received_us, report.until_us)
        if report.state:
            self._set_state(report.state)

    def _add(self, events: list[Event]) -> None:
        # Time runs on without the child while it has no pad, so a new pad's news can be late.
        earliest = self._received_us + 1
        if events and events[0].t_us < earliest:
            events = [event._replace(t_us=max(event.t_us, earliest)) for event in events]
        self._events += events

    def _set_state(self, state: State) -> None:
        self.revision += (state.pads, state.joysticks) != (self.pads, self.joysticks)
        self.state = state

    def _set_problem(self, problem: str) -> None:
        self.revision += problem != self.problem
        self.problem = problem


def _ending(exit_code: int) -> str:
    if exit_code < 0:
        return f"was ended by signal {-exit_code} ({signal.strsignal(-exit_code)})"
    return f"ended unexpectedly, with exit code {exit_code}"
