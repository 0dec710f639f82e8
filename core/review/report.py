"""A review as plain data, in the shape that `feelbench review --json` promises."""

from typing import Any

import numpy as np

from core.controls import is_axis
from core.events import JUDGED_FACTS, Kind
from core.playground.game import PRIVATE_PREFIX
from core.preset.model import Preset
from core.review.reasons import reason
from core.review.result import Press, Review
from core.rules.bindings import Bindings
from core.take.model import Take
from core.ticks import tick_time


def review_report(review: Review) -> dict[str, Any]:
    preset = review.preset
    return {
        "preset": preset.name,
        "tick_hz": preset.tick_hz,
        "estimate": review.estimate,
        "baseline": review.baseline,
        "presses": [press_report(review, press) for press in review.all_presses()],
        "moves": [
            {
                "move": preset.moves[run.move].name,
                "fired_ms": _ms(tick_time(run.tick, preset.tick_hz)),
            }
            for run in review.moves.runs
        ],
        "directions": [{"t_ms": _ms(t.t_us), "numpad": t.numpad} for t in review.trace.turns],
    }


def press_report(review: Review, press: Press) -> dict[str, Any]:
    return {
        "action": press.action,
        "t_ms": _ms(press.t_us),
        "tick": press.tick,
        "released_ms": _ms(press.released_us),
        "verdict": press.verdict.word,
        "fired_ms": _ms(press.fired_us),
        "needed_ms": press.needed_ms,
        "move": press.move,
        "change": press.shift.name.lower() if press.shift else None,
        "uncertain": press.uncertain,
        "reason": reason(review, press),
    }


def summary(review: Review) -> str:
    """The counts, what they are compared with, and whether they are an estimate."""
    tally = review.tally()
    text = f"{len(review)} {'press' if len(review) == 1 else 'presses'}: "
    text += f"{tally.fired} fired, {tally.lost} lost"
    text += f", {tally.uncertain} uncertain. " if tally.uncertain else ". "
    if review.baseline:
        text += (
            f"Against {review.baseline}: {tally.rescued} rescued, {tally.newly_lost} newly lost."
        )
    else:
        text += "No baseline, so none is marked as rescued or newly lost."
    if review.estimate:
        text += f" An estimate: the take was not recorded at {review.preset.tick_hz} Hz."
    return text


def unjudged(take: Take, preset: Preset) -> dict[str, list[str]]:
    """What a take holds that the rules pass over, which is often a slip in a name."""
    bindings, actions = Bindings(preset), {action.name.casefold() for action in preset.actions}
    moved = np.flatnonzero(np.bincount(take.columns.channel[take.columns.value != 0]))
    controls = (name for kind, name in (take.channels[i] for i in moved) if kind is Kind.CONTROL)
    return {
        "controls": [c for c in controls if not is_axis(c) and not bindings.targets(c)],
        "facts": [
            name
            for name in take.names(Kind.FACT)
            if name not in JUDGED_FACTS and not name.startswith(PRIVATE_PREFIX)
        ],
        "fired": [name for name in take.names(Kind.FIRED) if name.casefold() not in actions],
    }


def _ms(t_us: int | None) -> float | None:
    if t_us is None:
        return None
    return t_us / 1000 if t_us % 1000 else t_us // 1000
