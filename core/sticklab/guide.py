"""The guided test, which moves on when the measurements find that a step is done."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from core.controls import STICK_AXES, split_pad
from core.events import Event, Kind
from core.sticklab.measure import measure_pad
from core.sticklab.report import Step
from core.take.model import Header, Take
from core.ticks import US_PER_SECOND

LONGEST_TEST_US = 300 * US_PER_SECOND
_CHECK_EVERY_US = 400_000
_REST_SECONDS = 3


class Instruction(NamedTuple):
    title: str
    text: str


STEPS: dict[Step, Instruction] = {
    "leave": Instruction("Leave it", "Nudge both sticks, then put the pad down for 3 seconds."),
    "circle": Instruction("Circle it", "Roll each stick slowly round its rim, pressing outwards."),
    "flick": Instruction("Flick it", "Push each stick to its rim and let it slip off your thumb."),
    "pull": Instruction("Pull the triggers", "Pull each trigger to its stop, then let go."),
    "tap": Instruction("Tap the buttons", "Tap the buttons that your game uses most."),
}


class Guide:
    """Keeps a take of its own, of one pad, from `start_us` on its caller's clock."""

    def __init__(
        self, header: Header, pad: str, name: str, levels: Mapping[str, float], start_us: int
    ) -> None:
        self.pad = pad
        self.skipped: set[Step] = set()
        self.cut_short = ""
        """Why it ended early, if it did."""
        self._name, self._start_us, self._checked_us = name, start_us, 0
        held = (Event(0, Kind.CONTROL, control, level) for control, level in levels.items())
        self._take = Take(header, filter(self._is_of_pad, held))
        self.measurement = measure_pad(self._take, pad, name)

    @property
    def step(self) -> Step | None:
        """None once it is over. It goes back if a later step shows an earlier one was wrong."""
        waiting = (step for step in STEPS if step not in self.skipped and self.advice(step))
        return None if self.cut_short else next(waiting, None)

    def advice(self, step: Step) -> dict[str, str]:
        """For each part that a step has not measured yet, what to do."""
        report = self.measurement.report
        advice = {each.part: each.advice for each in report.repeats if each.step == step}
        for stick in STICK_AXES:
            if step == "leave" and (rest := report.stick(stick).rest):
                if rest.silent:
                    advice[f"{stick} stick"] = "Nudge it first, so that small drift is not hidden."
                elif rest.seconds < _REST_SECONDS:
                    advice[f"{stick} stick"] = "Leave it a little longer."
        return advice

    def feed(self, events: Iterable[Event], now_us: int) -> bool:
        """Takes in a frame's events, and says whether `measurement` is new."""
        fresh = [
            event._replace(t_us=max(event.t_us - self._start_us, 1))
            for event in filter(self._is_of_pad, events)
        ]
        self._take.append(fresh)
        elapsed_us = now_us - self._start_us
        if any(event.kind is Kind.UNPLUG for event in fresh):
            self.cut_short = "The pad was unplugged."
        elif elapsed_us > LONGEST_TEST_US:
            self.cut_short = f"A test ends after {LONGEST_TEST_US // US_PER_SECOND // 60} minutes."
        elif elapsed_us - self._checked_us < _CHECK_EVERY_US:
            return False
        self._checked_us = elapsed_us
        self.measurement = measure_pad(self._take, self.pad, self._name, elapsed_us)
        return True

    def _is_of_pad(self, event: Event) -> bool:
        if event.kind is Kind.UNPLUG:
            return event.name == self.pad
        return event.kind is Kind.CONTROL and split_pad(event.name)[0] == self.pad
