import pytest

from core.combos.drill import drill
from core.combos.simulation import Player
from tests.builders import judge, locked, tap
from tests.core.moves.stories import fighter, kick, motion, move, punch

PRESET = fighter(
    move("jab", "punch"),
    move("fireball", "236 punch | 236 ~punch", priority=1),
    move("dash", "66"),
    move("throw", "punch+kick", priority=2),
    chord_ms=20,
)


def fireball(t_ms, first_gap=50):
    rest = t_ms + first_gap
    return [*motion({t_ms: 2, rest: 3, rest + 40: 6, rest + 120: 5}), *punch(rest + 70, 40)]


def came_out(result):
    return [each.fired for each in result.tries]


def test_a_drill_counts_misses_and_their_gaps_too():
    review = judge(PRESET, fireball(0, 50), fireball(1000, 250), punch(2000), fireball(3000, 60))
    result = drill(review, "fireball")
    assert came_out(result) == ["fireball", "jab", "jab", "fireball"]
    assert (result.outcomes.percent, result.outcomes.instead) == (50, "jab ×2")
    assert [each.miss and each.miss.needed_ms for each in result.tries] == [None, 250, None, None]
    assert [gap.lengths_ms for gap in result.gaps()] == [[50, 250, 60], [40] * 3, [30] * 3]
    assert result.gaps()[0].spread_ms == pytest.approx(112.7, abs=0.1)


def test_a_try_is_offered_no_fix_that_would_not_fire_it():
    [slow] = drill(judge(PRESET, locked(0, 900), fireball(0, 250)), "fireball").tries
    assert (slow.miss.fix, len(slow.inputs)) == (None, 4)


def test_it_takes_ten_tries_from_where_it_was_started():
    review = judge(PRESET, punch(0), *(fireball(t_ms) for t_ms in range(1000, 13_000, 1000)))
    assert came_out(drill(review, "fireball", since=50)) == ["fireball"] * 10


def test_a_try_that_ends_on_no_button_is_over_after_a_pause():
    taps = [tap(t_ms, "ArrowRight") for t_ms in (0, 100, 2000, 2300)]
    review = judge(PRESET, *taps)
    assert came_out(drill(review, "dash", now=240)) == ["dash"]
    assert came_out(drill(review, "dash", now=400)) == ["dash", None]


def test_a_chords_presses_are_one_try():
    result = drill(judge(PRESET, punch(0), kick(10), punch(1000), kick(1050)), "throw")
    assert [each.succeeded for each in result.tries] == [True, False]
    assert result.tries[1].miss.needed_ms == 50


def test_a_tap_whose_release_fires_the_move_is_one_try():
    result = drill(judge(PRESET, motion({0: 2, 50: 3, 100: 6}), punch(150, 10)), "fireball")
    assert came_out(result) == ["fireball"]


def test_a_player_is_fitted_to_the_gaps():
    fitted = drill(judge(PRESET, fireball(0)), "fireball").fitted(Player(seed=7))
    assert fitted == Player(gap_ms=40, spread_ms=10, seed=7)
    assert drill(judge(PRESET, punch(0)), "jab").fitted(Player()) is None
