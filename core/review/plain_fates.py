"""The fate of a press that ends no move, from what it did under each setting of a `Cross`."""

from collections.abc import Sequence

from core.review.fates import NONE, Fate, near_miss
from core.review.settings import PRESENT, Cross
from core.rules.actions import Outcome
from core.rules.moment import Verdict
from core.rules.windows import COYOTE

Shortfalls = set[int]
"""Windows whose exact length decided a verdict, as their shortfalls were compared."""


def plain_fate(
    outcomes: Sequence[tuple[Outcome, int]],
    cross: Cross,
    buffer: int,
    is_jump: bool,
    compared: Shortfalls,
) -> Fate:
    fires = on_coyote = 0
    for outcome, settings in outcomes:
        fires |= settings if outcome.verdict <= Verdict.AIR else 0
        on_coyote |= settings if outcome.verdict is Verdict.COYOTE else 0
    if happened := [outcome for outcome, settings in outcomes if settings & PRESENT]:
        # Being blocked for a while is the fate only of a press that nothing else befell.
        final = min(happened, key=lambda each: (each.verdict is Verdict.BLOCKED, each.tick))
        if not final.verdict.fired:
            return Fate(final.verdict, by=final.by)
        needed = None
        if final.verdict is Verdict.BUFFERED:
            needed = cross.shortest(fires, buffer)
        elif final.verdict is Verdict.COYOTE:
            needed = cross.shortest(on_coyote, COYOTE)
        return Fate(final.verdict, final.tick, NONE if needed is None else needed)
    late, early = _remedy(cross, fires, COYOTE) if is_jump else None, _remedy(cross, fires, buffer)
    if late and early:
        compared |= {COYOTE, buffer}
    verdict, needed = near_miss(late, early)
    return Fate(verdict, needed_ticks=needed)


def _remedy(cross: Cross, fires: int, window: int) -> tuple[int, int] | None:
    present = cross.present[window]
    needed = cross.shortest(fires, window, present + 1)
    return None if needed is None else (needed, present)
