"""A simulated person who takes a modelled pad through the test."""

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from core.controls import STICK_AXES, TRIGGERS
from core.events import Event, Kind
from core.sticklab.wear import PadWear, Position, WornStick
from core.ticks import US_PER_SECOND

_FLICK_S, _PULL_S, _TAP_S = 0.6, 0.7, 0.2
_FLICK_DEGREES = (0, 180, 90, 270, 45, 225)


class Hands(NamedTuple):
    """Both thumbs do the same, and so do both trigger fingers."""

    thumb: Position | None = None
    pull: float = 0.0
    pressed_ms: float | None = None
    """How long the A button has been down."""


class Phase(NamedTuple):
    seconds: float
    hands_at: Callable[[float], Hands]


def leave(seconds: float = 3.0) -> Phase:
    return Phase(seconds, lambda _: Hands())


def circle(turns: float = 2.0, push: float = 1.0, seconds_a_turn: float = 1.1) -> Phase:
    def hands_at(t: float) -> Hands:
        return Hands(_polar(push * min(t / 0.08, 1.0), math.tau * t / seconds_a_turn))

    return Phase(turns * seconds_a_turn, hands_at)


def flick(count: int = 4) -> Phase:
    def hands_at(t: float) -> Hands:
        # Each is let go a little later, as a person does not keep time with the reports.
        number, into = divmod(t, _FLICK_S)
        angle = math.radians(_FLICK_DEGREES[int(number) % len(_FLICK_DEGREES)])
        held = into < 0.2 + 0.003 * (number % 8)
        return Hands(_polar(min(into / 0.06, 1.0), angle) if held else None)

    return Phase(count * _FLICK_S, hands_at)


def pull(count: int = 2, depth: float = 1.0) -> Phase:
    def hands_at(t: float) -> Hands:
        into = t % _PULL_S
        return Hands(pull=depth * max(min(into / 0.1, 1.0, (0.4 - into) / 0.06), 0.0))

    return Phase(count * _PULL_S, hands_at)


def tap(count: int = 6) -> Phase:
    def hands_at(t: float) -> Hands:
        return Hands(pressed_ms=t % _TAP_S * 1000 if t % _TAP_S < _TAP_S / 2 else None)

    return Phase(count * _TAP_S, hands_at)


WHOLE_TEST = (leave(), circle(), leave(0.4), flick(), pull(), tap())


def perform(
    wear: PadWear, phases: Sequence[Phase] = WHOLE_TEST, seed: int = 0, pad: str = "Pad0"
) -> list[Event]:
    """What the pad reports, from time 0. The same seed gives the same events."""
    sticks = {
        axes: WornStick(getattr(wear, name), seed=2 * seed + number)
        for number, (name, axes) in enumerate(STICK_AXES.items())
    }
    events: list[Event] = []
    levels: dict[str, float] = {}
    for t_us, hands in _reports(wear, phases, Random(seed)):
        report = {"ButtonA": float(_is_closed(hands.pressed_ms, wear.bounce_ms))}
        for axes, stick in sticks.items():
            report.update(zip(axes, stick.reading(t_us), strict=True))
            stick.hold(t_us, hands.thumb)
        for name, trigger in zip(TRIGGERS, (wear.left_trigger, wear.right_trigger), strict=True):
            report[name] = trigger.reading(hands.pull)
        events += (
            Event(t_us, Kind.CONTROL, f"{pad}:{part}", value)
            for part, value in report.items()
            if value != levels.get(part, 0.0)
        )
        levels = report
    return events


def _reports(wear: PadWear, phases: Sequence[Phase], random: Random) -> Iterator[tuple[int, Hands]]:
    period_us = US_PER_SECOND / wear.report_hz
    t_us = start_us = 0
    for seconds, hands_at in phases:
        end_us = start_us + round(seconds * US_PER_SECOND)
        while t_us < end_us:
            yield t_us, hands_at((t_us - start_us) / US_PER_SECOND)
            t_us += max(round(random.gauss(period_us, wear.jitter_ms * 1000)), 1)
        start_us = end_us


def _is_closed(pressed_ms: float | None, bounce_ms: float) -> bool:
    return pressed_ms is not None and not bounce_ms / 2 <= round(pressed_ms, 3) < bounce_ms


def _polar(length: float, angle: float) -> Position:
    return length * math.cos(angle), length * math.sin(angle)
