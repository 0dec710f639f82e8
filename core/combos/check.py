"""Checks a valid preset for moves and windows that cannot work, and for inputs that clash."""

from collections import defaultdict
from collections.abc import Iterator

from core.combos.findings import Example, Finding, Topic
from core.combos.overlaps import overlaps
from core.combos.rehearsal import Rehearsal
from core.combos.routes import MAX_CHAIN, Routes, Trial
from core.combos.windows import can_fire_at, closing_age, usable_ages
from core.moves.movelist import MoveList, Pattern, Run, Timing
from core.moves.notation import input_text
from core.preset.conflicts import binding_conflicts
from core.preset.model import Preset
from core.progress import Progress, no_progress


def check_preset(preset: Preset, progress: Progress = no_progress) -> list[Finding]:
    """Faults first, then notes."""
    routes = Routes(Rehearsal(preset), progress)
    movelist = routes.rehearsal.movelist
    findings = [
        *_move_findings(routes),
        *_dead_cancels(movelist),
        *_dead_preinputs(movelist),
        *_unbound_actions(preset, movelist),
        *(Finding(Topic.BINDING, False, (), each.text) for each in binding_conflicts(preset)),
        *overlaps(routes),
    ]
    return sorted(findings, key=lambda finding: not finding.is_fault)


def _move_findings(routes: Routes) -> Iterator[Finding]:
    movelist = routes.rehearsal.movelist
    leading_into: dict[int, dict[str, None]] = defaultdict(dict)
    for owner, timing in zip(movelist.moves, movelist.timings, strict=True):
        for span in timing.cancels:
            if usable_ages(timing, span.ages):
                leading_into[span.into][owner.name] = None
    for index, move in enumerate(movelist.moves):
        fires, failures = index in routes.successes, routes.failures[index]
        if ties := [tie for trial in failures if (tie := _tie(movelist, trial, fires))]:
            yield ties[0]
        elif failures:
            yield _not_fired(movelist, failures[0], fires)
        elif not fires and leading_into[index] and routes.is_cut_short:
            text = f"{move.name} was not tried: chains are followed for {MAX_CHAIN} moves only."
            yield Finding(Topic.NEVER_FIRES, False, (move.name,), text)
        elif not fires:
            owners = ", ".join(leading_into[index])
            why = f"only {owners}, which never fired," if owners else "no cancel window"
            text = f"{move.name} can never fire: it is a cancel move, and {why} leads into it."
            yield Finding(Topic.NEVER_FIRES, True, (move.name,), text)


def _example(trial: Trial) -> Example:
    return Example(input_text([trial.pattern.steps]), trial.performance.script)


def _winner(trial: Trial) -> Run | None:
    """What fired in place of a move that matched."""
    found = trial.performance.attempt_matching(trial.pattern)
    return (found[0].run or found[0].robbed_by) if found else None


def _tie(movelist: MoveList, trial: Trial, fires_otherwise: bool) -> Finding | None:
    winner, example = _winner(trial), _example(trial)
    if winner is None or winner.match.pattern.steps != trial.pattern.steps:
        return None
    move, rival = movelist.moves[trial.pattern.move], movelist.moves[winner.move]
    if move.priority != rival.priority:
        return None
    text = (
        f"{rival.name} and {move.name} have the same input, {example.notation}, at the same "
        f"priority, {move.priority}. {rival.name} is listed first, so {move.name} "
    )
    text += "fires only as a cancel or by another input." if fires_otherwise else "can never fire."
    return Finding(Topic.SAME_INPUT, not fires_otherwise, (rival.name, move.name), text, example)


def _not_fired(movelist: MoveList, trial: Trial, fires_otherwise: bool) -> Finding:
    name, example = movelist.moves[trial.pattern.move].name, _example(trial)
    topic = Topic.SHADOWED if fires_otherwise else Topic.NEVER_FIRES
    if winner := _winner(trial):
        rival = movelist.moves[winner.move]
        why = f"also matches {rival.name}, which outranks it"
    elif winner := _interrupter(trial.pattern, trial.performance.runs):
        rival = movelist.moves[winner.move]
        why = f"fires {rival.name} on the way, which uses up its inputs or is still running"
    else:
        text = f"No way was found to fire {name} with {example.notation}."
        return Finding(topic, False, (name,), text, example)
    lot = (
        "fires only as a cancel or by another input"
        if fires_otherwise
        else "can never fire from a clean input"
    )
    text = f"{name} {lot}: {example.notation} {why}."
    return Finding(topic, not fires_otherwise, (name, rival.name), text, example)


def _interrupter(pattern: Pattern, runs: list[Run]) -> Run | None:
    on_the_way = (
        run for run in reversed(runs) if run.match.pattern.steps[-1] in pattern.steps[:-1]
    )
    return next(on_the_way, None)


def _dead_cancels(movelist: MoveList) -> Iterator[Finding]:
    for move, timing in zip(movelist.moves, movelist.timings, strict=True):
        for cancel, span in zip(move.cancels, timing.cancels, strict=True):
            if not usable_ages(timing, span.ages):
                text = (
                    f"{move.name}'s cancel into {cancel.into}, {cancel.from_ms} to {cancel.to_ms} "
                    f"ms, can never be used: {_why_shut(timing, span.ages, move.duration_ms)}."
                )
                yield Finding(Topic.DEAD_WINDOW, True, (move.name, cancel.into), text)


def _why_shut(timing: Timing, ages: range, duration_ms: int) -> str:
    if max(ages.start, 1) >= timing.duration:
        return f"the move is over after {duration_ms} ms"
    if max(ages.start, 1) >= ages.stop:
        return "it spans no frame after the move's first"
    return "pre-input windows, in which nothing fires, cover all of it"


def _dead_preinputs(movelist: MoveList) -> Iterator[Finding]:
    for owner, (move, timing) in enumerate(zip(movelist.moves, movelist.timings, strict=True)):
        for preinput, span in zip(move.preinputs, timing.preinputs, strict=True):
            window = f"{move.name}'s pre-input window, {preinput.from_ms} to {preinput.to_ms} ms,"
            if max(span.ages.start, 1) >= min(span.ages.stop, timing.duration):
                text = f"{window} never opens: {_why_shut(timing, span.ages, move.duration_ms)}."
                yield Finding(Topic.DEAD_WINDOW, True, (move.name,), text)
                continue
            age = closing_age(timing, span.ages)
            for kept in sorted(span.allow):
                if not can_fire_at(movelist, kept, owner, age):
                    name = movelist.moves[kept].name
                    text = (
                        f"{window} keeps {name} for nothing: no cancel window for it is open on "
                        f"frame {age}, when it is tried."
                    )
                    yield Finding(Topic.DEAD_WINDOW, True, (move.name, name), text)


def _unbound_actions(preset: Preset, movelist: MoveList) -> Iterator[Finding]:
    used = movelist.actions
    for action in preset.actions:
        if action.name in used and not action.bindings:
            text = (
                f"{action.name} has no binding, so the moves that need it cannot be entered here."
            )
            yield Finding(Topic.BINDING, False, (), text)
