"""Measures one pad in a take, finding each step of the test by what the controls did."""

from typing import NamedTuple, TypeVar

from core.controls import PAD_BUTTONS, SIMULATED_PADS, STICK_AXES, TRIGGERS
from core.events import Kind
from core.sticklab.fingers import measure_bounce, measure_trigger
from core.sticklab.flicks import Flick, find_flicks, measure_snapback
from core.sticklab.report import (
    FORMAT_VERSION,
    LONGEST_NAME,
    Again,
    PadReport,
    Repeat,
    Step,
    StickReport,
)
from core.sticklab.rest import find_home, find_still, is_home, measure_rest
from core.sticklab.rim import find_circling, measure_rate, measure_rim
from core.sticklab.track import Span, Track, control_track, stick_track
from core.take.model import Take

_AFTER_LAST_LINE_US = 300_000
"""A control that has come to rest sends no more, so the last values are taken to hold this long."""

_Found = TypeVar("_Found")


class HandsOff(NamedTuple):
    """When nobody touched a stick, so that whatever the game saw of it was false."""

    track: Track
    lying: list[Span]
    springing: list[Span]


class Measurement(NamedTuple):
    report: PadReport
    take: Take
    pad: str
    hands_off: dict[str, HandsOff]


def measure_pad(take: Take, pad: str, name: str = "", now_us: int = 0) -> Measurement:
    """`now_us` is how far a take has got that is still being recorded."""
    end_us = max(now_us, take.end_us + 1) if now_us else take.end_us + _AFTER_LAST_LINE_US
    repeats: list[Repeat] = []

    def kept(step: Step, part: str, found: _Found | Again) -> _Found | None:
        if isinstance(found, Again):
            repeats.append(Repeat(step, part, found.advice))
            return None
        return found

    sticks, hands_off, circled = [], {}, []
    for stick in STICK_AXES:
        track, part = stick_track(take, pad, stick, end_us), f"{stick} stick"
        circling, (rests, flicks) = find_circling(track), _rests_and_flicks(track)
        settled = [flick.settled for flick in flicks]
        rest = kept("leave", part, measure_rest(track, rests, settled))
        rim = kept("circle", part, measure_rim(track, circling))
        sticks.append(StickReport(rest, rim, kept("flick", part, measure_snapback(flicks))))
        hands_off[stick] = HandsOff(track, _joined(rests + settled), [f.free for f in flicks])
        circled.append((track, circling))
    left_trigger, right_trigger = (
        kept("pull", f"{side} trigger", measure_trigger(control_track(take, pad, trigger, end_us)))
        for side, trigger in zip(STICK_AXES, TRIGGERS, strict=True)
    )
    used = [part for part in PAD_BUTTONS if f"{pad}:{part}" in take.names(Kind.CONTROL)]
    buttons = {part: control_track(take, pad, part, end_us) for part in used}
    report = PadReport(
        FORMAT_VERSION,
        name[:LONGEST_NAME] or pad,
        simulated=take.header.source == "simulated" or pad in SIMULATED_PADS,
        left=sticks[0],
        right=sticks[1],
        left_trigger=left_trigger,
        right_trigger=right_trigger,
        bounce=kept("tap", "buttons", measure_bounce(buttons)),
        rate=measure_rate(circled, take.header.tick_hz),
        repeats=tuple(repeats),
    )
    return Measurement(report, take, pad, hands_off)


def _rests_and_flicks(track: Track) -> tuple[list[Span], list[Flick]]:
    still, flicks = list(find_still(track)), find_flicks(track)
    home = find_home(track, still, [flick.settled for flick in flicks])
    rests = [span for span in still if is_home(track, span, home)]
    return rests, [flick for flick in flicks if is_home(track, flick.settled, home)]


def _joined(spans: list[Span]) -> list[Span]:
    """In time order, with those that overlap made one."""
    joined: list[Span] = []
    for span in sorted(spans):
        if joined and span.start_us <= joined[-1].end_us:
            joined[-1] = Span(joined[-1].start_us, max(joined[-1].end_us, span.end_us))
        else:
            joined.append(span)
    return joined
