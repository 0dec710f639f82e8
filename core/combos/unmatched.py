"""Why a pattern did not match an input that could have ended it."""

from dataclasses import replace

from core.combos.miss import Cause, NearMiss
from core.combos.replay import Replay
from core.combos.timing import Fit, loosest, overruns, tightest_fit
from core.combos.words import glyphs
from core.moves.matchers import Counter
from core.moves.movelist import Match, Pattern
from core.moves.notation import MAX_ALTERNATIVES, Step, input_text, step_glyph
from core.preset.model import MatcherName
from core.preset.paths import Change, ParamPath, param_at, value_at
from core.review.reasons import Fix
from core.ticks import span_text

_MORE_FORGIVING: dict[MatcherName, tuple[MatcherName, ...]] = {
    "stock": ("accumulate", "lookback"),
    "accumulate": ("lookback",),
    "lookback": (),
}


class Unmatched:
    def __init__(self, replay: Replay, pattern: Pattern) -> None:
        self._replay, self._pattern = replay, pattern
        self._review, self._preset = replay.review, replay.review.preset
        self._present, self._matcher = replay.limits(pattern), self._preset.combos.matcher
        self._move = self._preset.moves[pattern.move].name

    def explain(self) -> NearMiss | None:
        """None if the inputs were nothing like the pattern."""
        widest = loosest(self._replay, self._pattern)
        if not self._replay.match(self._pattern, widest, "lookback", reusing=True):
            return self._missing_step()
        miss = self._used_up(self._matcher) or self._mendable()
        # A step that was used up is not missing, even where it also reset a counter.
        return miss or self._used_up("lookback") or self._missing_step()

    def _used_up(self, matcher: MatcherName) -> NearMiss | None:
        match = self._replay.match(self._pattern, self._present, matcher, reusing=True)
        inputs = self._review.moves.inputs
        for each in match.inputs if match else ():
            for part in each.parts or (each,):
                tick = inputs[part.order].used_at
                in_time = tick is not None and tick < self._replay.last.tick
                if in_time and (run := self._review.move_judge.run_before((tick or 0) + 1)):
                    user = self._preset.moves[run.move].name
                    why = f"its {step_glyph(part.step)} was already used up by {user}"
                    return NearMiss(self._move, Cause.USED_UP, why)
        return None

    def _mendable(self) -> NearMiss | None:
        others = _MORE_FORGIVING[self._matcher]
        for matcher in others:
            if match := self._replay.match(self._pattern, self._present, matcher):
                return self._mended(Fit(self._present, match), matcher)
        for matcher in (self._matcher, *others):
            if fit := tightest_fit(self._replay, self._pattern, matcher):
                return self._mended(fit, matcher)
        return None

    def _mended(self, fit: Fit, matcher: MatcherName) -> NearMiss | None:
        found = list(overruns(self._preset, fit, self._present))
        clauses = [overrun.clause for overrun in found]
        settings = [overrun.setting for overrun in found]
        changes = [overrun.change for overrun in found]
        if matcher != self._matcher:
            clauses.append(self._reset(fit))
            settings.append(f"the matcher to {matcher}")
            changes.append(Change(("combos", "matcher"), matcher))
        fix = Fix(f"Set {' and '.join(settings)}", tuple(changes))
        cause = Cause.TIMING if found else Cause.RESET
        return NearMiss(self._move, cause, "; ".join(clauses), fix, fit.match.inputs)

    def _reset(self, fit: Fit) -> str:
        """Names the input at which the counter lost the most of its count."""
        limits, name = fit.limits, f"the {self._matcher} matcher"
        counter = Counter(limits.applied_to(self._pattern), self._matcher == "accumulate")
        lost_most, why = 0, f"{name} had counted these inputs towards an earlier match"
        for each in self._replay.inputs(self._pattern, limits, self._matcher):
            count = len(counter.reached)
            was_reset = not counter.feed(each) and len(counter.reached) < count
            if was_reset and count >= lost_most and each.order >= fit.match.inputs[0].order:
                lost_most, why = count, f"{name} {self._reset_by(each.step, count)}"
        return why

    def _reset_by(self, step: Step, count: int) -> str:
        steps = self._pattern.steps
        if step == steps[count]:
            return f"had counted an earlier {glyphs(steps[:count])}, and started again"
        extra = "an extra " if step in steps[:count] else ""
        return (
            f"was reset by {extra}{step_glyph(step)} after {glyphs(steps[:count])}, "
            f"while it awaited {step_glyph(steps[count])}"
        )

    def _missing_step(self) -> NearMiss | None:
        steps = self._pattern.steps
        for position in reversed(range(len(steps) - 1) if len(steps) > 2 else ()):
            if steps[position].kind == "charge":
                continue
            shorter = replace(self._pattern, steps=steps[:position] + steps[position + 1 :])
            if match := self._replay.match(shorter, self._present, "lookback"):
                fix = self._shortcut(shorter) if position else None
                return NearMiss(self._move, Cause.MISSING_STEP, self._absence(position, match), fix)
        return None

    def _absence(self, position: int, match: Match) -> str:
        steps, following = self._pattern.steps, match.inputs[position]
        step, after = step_glyph(steps[position]), step_glyph(steps[position + 1])
        inputs = self._review.moves.inputs
        if position == len(steps) - 2:
            for order in range(following.order + 1, len(inputs)):
                if (late := inputs[order].tick - following.tick) > self._present.step:
                    break
                if inputs[order].step == steps[position]:
                    span = span_text(late, self._preset.tick_hz)
                    return f"{step} came {span} after {after}, and has to come before it"
        if position:
            return f"{step} was missing between {step_glyph(steps[position - 1])} and {after}"
        return f"{step} was missing before {after}"

    def _shortcut(self, shorter: Pattern) -> Fix | None:
        """Accepts the input without the step, unless that is some move's input already."""
        patterns, via = self._review.moves.movelist.patterns, shorter.via
        path: ParamPath = ("moves", self._move, "input")
        if via:
            owner = self._preset.moves[via.owner].name
            path = ("moves", owner, "cancels", str(via.position), "input")
        text = f"{value_at(self._preset, path)} | {input_text([shorter.steps])}"
        has_room = text.count("|") < MAX_ALTERNATIVES
        has_room &= len(text) <= param_at(self._preset, path).most
        is_free = all(pattern.steps != shorter.steps for pattern in patterns)
        if has_room and is_free and self._replay.match(shorter, self._present, self._matcher):
            label = f"Let {self._move} accept {glyphs(shorter.steps)} too"
            return Fix(label, (Change(path, text),))
        return None
