from math import erf, sqrt

import pytest

from core.combos.simulation import Player, Simulation
from core.preset.paths import with_value
from tests.core.moves.stories import fighter, move
from workbench.preset_files import built_in_preset

FIGHTER = built_in_preset("fighter")
PRESET = fighter(move("jab", "punch"), move("fireball", "236 punch", priority=1, step_ms=120))


def test_a_steady_player_gets_every_move_of_the_fighter():
    simulation = Simulation(FIGHTER, Player(gap_ms=70, spread_ms=0, tries=5))
    assert {simulation.outcomes(each.name).percent for each in FIGHTER.moves} == {100}


def test_a_player_who_is_too_slow_gets_the_plain_button():
    outcomes = Simulation(PRESET, Player(gap_ms=200, spread_ms=0, tries=7)).outcomes("fireball")
    assert (outcomes.percent, outcomes.instead) == (0, "jab ×7")


def test_the_seed_alone_decides_the_result():
    def result(seed):
        simulation = Simulation(PRESET, Player(seed=seed))
        return simulation.outcomes("fireball"), simulation.mashing()

    assert result(1) == result(1) != result(2)


def test_success_is_the_share_of_gaps_inside_the_window():
    preset = fighter(move("lunge", "6 punch", step_ms=310), tick_hz=1000)
    outcomes = Simulation(preset, Player(gap_ms=300, spread_ms=10, tries=2000)).outcomes("lunge")
    assert outcomes.percent == pytest.approx(50 * (1 + erf(1 / sqrt(2))), abs=3)


def test_each_point_of_the_curve_is_what_that_window_would_give():
    player = Player(tries=40)
    curve = dict(Simulation(PRESET, player).success_curve("fireball", "step_ms"))
    assert list(curve.values()) == sorted(curve.values())
    assert curve[0] == 0 < curve[120] < curve[480] == 100
    wider = with_value(PRESET, ("moves", "fireball", "step_ms"), 160)
    assert Simulation(wider, player).outcomes("fireball").percent == curve[160]


def test_mashing_gets_a_button_far_more_often_than_a_motion():
    a_minute = Simulation(PRESET, Player()).mashing()
    assert a_minute["jab"] > 50 * a_minute["fireball"] > 0


def test_mashing_is_eight_presses_a_second():
    preset = fighter(move("jab", "punch"), tick_hz=1000)
    assert Simulation(preset, Player()).mashing()["jab"] == pytest.approx(8 * 60, rel=0.01)


def test_a_move_with_no_way_in_has_no_rate():
    preset = fighter(move("orphan", "punch", when="cancel"))
    assert Simulation(preset, Player()).outcomes("orphan").percent is None
