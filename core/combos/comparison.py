"""The same take under each of the matchers."""

from collections import defaultdict
from typing import NamedTuple

from msgspec.structs import replace

from core.moves.matchers import MATCHERS
from core.moves.notation import Step
from core.preset.model import MatcherName, Preset
from core.progress import Progress, no_progress, part_of
from core.review.move_log import MoveLog
from core.rules.moment import Moment
from core.ticks import NEVER


class Row(NamedTuple):
    """An input on which at least one matcher fired a move."""

    t_us: int
    fired: dict[MatcherName, str]

    @property
    def differs(self) -> bool:
        return len({self.fired.get(matcher) for matcher in MATCHERS}) > 1


def compare_matchers(
    preset: Preset, moments: list[Moment], progress: Progress = no_progress
) -> list[Row]:
    """`moments` are those of a review's trace, which no matcher has any bearing on."""
    fired: dict[tuple[int, Step], dict[MatcherName, str]] = defaultdict(dict)
    for count, matcher in enumerate(MATCHERS):
        log = MoveLog(replace(preset, combos=replace(preset.combos, matcher=matcher)))
        share = count / len(MATCHERS), (count + 1) / len(MATCHERS)
        log.advance(moments, NEVER, part_of(progress, *share))
        for run in log.runs:
            last = run.match.inputs[-1]
            fired[last.t_us, last.step][matcher] = preset.moves[run.move].name
    return [Row(t_us, moves) for (t_us, _), moves in sorted(fired.items())]
