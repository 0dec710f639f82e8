"""The least change of limits with which a pattern would have matched, and its wording."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from core.combos.replay import Limits, Replay, limits_met_by
from core.moves.movelist import Match, Pattern
from core.moves.notation import step_glyph
from core.preset.model import MAX_WINDOW_MS, MatcherName, Preset
from core.preset.paths import Change
from core.ticks import smallest_ms, span_text, ticks_in

_CHORD_SLACK_MS = 100
"""Presses further outside the chord window than this were not meant together."""
_TITLES = {
    "step": "step window",
    "total": "total window",
    "charge": "charge time",
    "chord": "chord window",
}


class Fit(NamedTuple):
    limits: Limits
    match: Match


class Overrun(NamedTuple):
    """One limit that was not kept."""

    clause: str
    setting: str
    """Such as 'step window to 250 ms'."""
    change: Change


def loosest(replay: Replay, pattern: Pattern) -> Limits:
    """The limits beyond which inputs are no longer taken for a try at the pattern."""
    present, preset = replay.limits(pattern), replay.review.preset
    slack, chord_slack, most = (
        ticks_in(ms, preset.tick_hz)
        for ms in (replay.review.horizon_ms, _CHORD_SLACK_MS, MAX_WINDOW_MS)
    )
    step = min(present.step + slack, most)
    total = step * len(pattern.steps) if preset.combos.matcher == "stock" else 2 * slack
    has_chord = any(each.kind == "chord" for each in pattern.steps)
    chord = present.chord + chord_slack * has_chord
    return Limits(step, min(present.total + total, most), present.charge // 2, min(chord, most))


def tightest_fit(replay: Replay, pattern: Pattern, matcher: MatcherName) -> Fit | None:
    """Draws each limit in towards the present one for as long as the matcher still matches."""

    def fit_under(limits: Limits) -> Fit | None:
        match = replay.match(pattern, limits, matcher)
        return Fit(limits, match) if match else None

    fit, present = fit_under(loosest(replay, pattern)), replay.limits(pattern)
    if fit is None:
        return None
    for name in reversed(Limits._fields):
        if unchanged := fit_under(fit.limits._replace(**{name: getattr(present, name)})):
            fit = unchanged
            continue
        tighter = 1 if name == "charge" else -1
        while True:
            met = getattr(limits_met_by(fit.match.inputs), name)
            closer = fit_under(fit.limits._replace(**{name: met + tighter}))
            if closer is None or getattr(limits_met_by(closer.match.inputs), name) == met:
                break
            fit = closer
        if (met - getattr(present, name)) * tighter < 0:
            fit = fit_under(fit.limits._replace(**{name: met})) or fit
    return fit


def overruns(preset: Preset, fit: Fit, present: Limits) -> Iterator[Overrun]:
    move = preset.moves[fit.match.pattern.move].name
    owner = f"{move}'s"
    for name, needed, had in zip(Limits._fields, fit.limits, present, strict=True):
        if needed != had:
            ms, title = smallest_ms(needed, preset.tick_hz), _TITLES[name]
            took, off = (span_text(ticks, preset.tick_hz) for ticks in (needed, abs(needed - had)))
            side = "short of" if name == "charge" else "over"
            clause = f"{_measure(name, fit.match, took)}, {off} {side} the {title}"
            section = ("combos",) if name == "chord" else ("moves", move)
            whose = "the" if name == "chord" else owner
            owner = "its"
            change = Change((*section, f"{name}_ms"), ms)
            yield Overrun(clause, f"{whose} {title} to {ms} ms", change)


def _measure(limit: str, match: Match, took: str) -> str:
    inputs = match.inputs
    if limit == "step":
        before, after = max(pairwise(inputs), key=lambda pair: pair[1].tick - pair[0].tick)
        return f"the gap from {step_glyph(before.step)} to {step_glyph(after.step)} was {took}"
    if limit == "charge":
        charge = min((each for each in inputs if each.step.kind == "charge"), key=lambda i: i.held)
        return f"{step_glyph(charge.step)} was held for {took}"
    if limit == "chord":
        chord = max((each for each in inputs if each.parts), key=lambda i: i.tick - i.parts[0].tick)
        return f"the presses of {step_glyph(chord.step)} were {took} apart"
    return f"first step to last took {took}"
