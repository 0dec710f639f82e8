"""A report in words: each measurement with its unit, and whether it is a fault."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.controls import STICK_AXES
from core.sticklab.report import PadReport, StickReport, Travel
from core.sticklab.rim import POLL_HZ

SDL_FILTER = 409 / 32767
UNSEEN = (
    f"Drift under {SDL_FILTER:.1%} before a stick first moves: SDL hides an axis until it has "
    "moved 409 counts.",
    f"Report rates near or above {POLL_HZ} Hz, which is how often pads are read.",
    "The delay from thumb to screen, which takes a camera or a wired probe.",
)
NOT_MEASURED = "not measured"


class Reading(NamedTuple):
    part: str
    what: str
    text: str = NOT_MEASURED
    alarm: str = ""
    """What a player would notice, if this is a fault."""


def readings(report: PadReport) -> list[Reading]:
    """The same rows in the same order for every report, so that reports line up."""
    rows = [row for name in STICK_AXES for row in _stick(f"{name} stick", report.stick(name))]
    for side, travel in report.triggers.items():
        rows += _trigger(f"{side} trigger", travel)
    return [*rows, _bounce(report), *_rate(report)]


def side_by_side(reports: Sequence[PadReport]) -> list[tuple[Reading, ...]]:
    return list(zip(*map(readings, reports), strict=True))


def _stick(part: str, stick: StickReport) -> Iterator[Reading]:
    offset, noise = Reading(part, "centre offset"), Reading(part, "noise")
    if rest := stick.rest:
        length = math.hypot(rest.x, rest.y)
        offset = _filled(offset, f"{length:.1%}", length > 0.05, "Drifts under a small deadzone.")
        text = f"under {SDL_FILTER:.1%}" if rest.silent else f"{rest.noise:.2%}"
        noise = _filled(noise, text, rest.noise > 0.01, "Fine aim trembles.")
    reach, error = Reading(part, "reach"), Reading(part, "circularity error")
    if rim := stick.rim:
        text = f"{rim.least:.0%} to {rim.most:.0%}"
        reach = _filled(reach, text, rim.least < 0.9, "May never reach full speed.")
        text, is_wide = f"{rim.circularity_pct:.1f}%, {rim.gate}", rim.circularity_pct > 15
        error = _filled(error, text, is_wide, "Speed depends on direction, unless it is limited.")
    snapback = Reading(part, "snapback")
    if swing := stick.snapback:
        text = f"{swing.size_text} for {swing.duration_ms:.0f} ms" if swing.size else "none"
        snapback = _filled(snapback, text, swing.size > 0.25, "Letting go moves the other way.")
    yield from (offset, noise, reach, error, snapback)


def _trigger(part: str, travel: Travel | None) -> Iterator[Reading]:
    rest, top = Reading(part, "rest"), Reading(part, "full pull")
    if travel:
        rest = _filled(rest, f"{travel.rest:.1%}", travel.rest > 0.05, "Reads as slightly pulled.")
        top = _filled(top, f"{travel.top:.1%}", travel.top < 0.95, "Never reads as fully pulled.")
    yield from (rest, top)


def _bounce(report: PadReport) -> Reading:
    row = Reading("buttons", "bounce")
    if not (bounce := report.bounce):
        return row
    text = f"{bounce.bounced} in {bounce.presses} presses"
    text += f", up to {bounce.longest_ms:.0f} ms" if bounce.bounced else ""
    alarm = f"One press of {', '.join(bounce.buttons)} can count twice."
    return _filled(row, text, bounce.bounced > 0, alarm)


def _rate(report: PadReport) -> Iterator[Reading]:
    hz, jitter = Reading("reports", "rate"), Reading("reports", "jitter")
    if (rate := report.rate) and rate.at_limit:
        hz = hz._replace(text=f"{rate.hz:.0f} Hz or more")
        jitter = jitter._replace(text="cannot be seen")
    elif rate:
        hz = _filled(hz, f"{rate.hz:.0f} Hz", rate.hz < 100, "Some frames get no new position.")
        jitter = _filled(jitter, f"{rate.jitter_ms:.1f} ms", rate.jitter_ms > 2, "Motion stutters.")
    yield from (hz, jitter)


def _filled(row: Reading, text: str, is_fault: bool, alarm: str) -> Reading:
    return row._replace(text=text, alarm=alarm if is_fault else "")
