import pytest

from core.combos.training import input_history, steps_reached
from core.moves.matchers import MATCHERS
from tests.builders import judge
from tests.core.moves.stories import fighter, motion, move, punch

LINES = motion({0: 2, 50: 3, 100: 6, 1000: 2, 1050: 3}), punch(130, 40)


def test_history_has_the_frames_that_each_state_was_held_up_to_now():
    history = input_history(judge(fighter(), *LINES), now=19, most=4)
    assert [held[1:] for held in history] == [
        (3, 6, ()),
        (4, 6, ("punch",)),
        (3, 6, ()),
        (5, 3, ()),
    ]


@pytest.mark.parametrize("matcher", MATCHERS)
def test_progress_rises_is_used_up_and_runs_out(matcher):
    review = judge(fighter(move("fireball", "236 punch"), matcher=matcher), *LINES)
    [pattern] = review.moves.movelist.patterns
    expected = {0: 1, 5: 2, 12: 3, 13: 0, 100: 1, 125: 2, 126: 0}
    assert {now: steps_reached(review, pattern, now) for now in expected} == expected
