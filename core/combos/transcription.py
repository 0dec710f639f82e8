"""Turns what a player performed into a move's notation."""

from collections.abc import Iterable

from core.moves.inputs import Input, InputStream, charging_directions
from core.moves.notation import MAX_STEPS, Step, Steps
from core.rules.moment import NEUTRAL, Moment
from core.ticks import ticks_in

_CHARGE_MS = 500
_TOGETHER_US = 50_000
_CHARGES = [Step("charge", numpad) for numpad in (4, 2, 6, 8)]
"""Down-back charges two ways. The one opposite to the next direction is meant, else the earlier."""


def transcribe(moments: Iterable[Moment], tick_hz: int) -> Steps:
    """Neutrals, releases and the directions after the last button are taken to be unmeant."""
    stream = InputStream(_CHARGES, 0, tick_hz)
    inputs = [each for moment in moments for each in stream.read(moment)]
    presses = [each.order for each in inputs if each.step.kind == "press"]
    kept: list[Input] = []
    for each in inputs[: presses[-1] + 1] if presses else inputs:
        step = each.step
        if step.kind == "charge":
            if each.held >= ticks_in(_CHARGE_MS, tick_hz):
                _keep_charge(kept, each, inputs)
        elif step.kind == "press" and kept and _joins(kept[-1], each):
            kept[-1].step = Step("chord", 0, kept[-1].step.actions + step.actions)
        elif step.kind != "release" and step.numpad != NEUTRAL:
            kept.append(each)
    return tuple(each.step for each in kept[:MAX_STEPS])


def _joins(before: Input, press: Input) -> bool:
    actions = before.step.actions
    is_another = bool(actions) and press.step.actions[0] not in actions
    return is_another and press.t_us - before.t_us <= _TOGETHER_US


def _keep_charge(kept: list[Input], charge: Input, inputs: list[Input]) -> None:
    """A charge takes the place of the directions that made it up."""
    later = (each.step.numpad for each in inputs[charge.order :] if each.step.kind == "direction")
    entered = next((numpad for numpad in later if numpad != NEUTRAL), NEUTRAL)
    is_opposite = entered in charging_directions(2 * NEUTRAL - charge.step.numpad)
    if kept and kept[-1].step.kind == "charge" and not is_opposite:
        return
    began = charge.tick - charge.held
    kept[:] = [each for each in kept if each.tick < began or each.step.actions]
    kept.append(charge)
