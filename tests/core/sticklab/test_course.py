import pytest

from core.preset.model import Stick
from core.sticklab.course import LEGS, Attempt
from core.sticks import shape_stick


def played(stick, push=0.7, lag_steps=0):
    """By a player who points at the target as it was seen some steps ago."""
    attempt, seen = Attempt(), [0j] * (lag_steps + 1)
    while not attempt.finished and attempt.seconds < 120:
        seen.append(attempt.at)
        way = LEGS[attempt.leg].target - seen[-1 - lag_steps]
        thumb = way / abs(way) * min(push, 0.3 + 2 * abs(way)) if way else 0j
        attempt.advance(10_000, *shape_stick(stick, thumb.real, thumb.imag))
    assert attempt.finished
    return attempt.score


def test_the_clock_waits_for_the_first_move():
    attempt = Attempt()
    attempt.advance(5_000_000, 0, 0)
    attempt.advance(100_000, 1, 0)
    attempt.advance(100_000, 0, 0)
    assert (attempt.seconds, attempt.at) == pytest.approx((0.2, 0.16))


def test_a_careful_player_has_no_overshoot_and_keeps_to_the_lane():
    score = played(Stick())
    assert score.overshoot == 0
    assert score.stray < 0.1


def test_a_late_player_overshoots_and_a_gentle_one_is_slower():
    assert played(Stick(), push=1, lag_steps=17).overshoot > 0
    assert played(Stick(), push=0.4).aim_seconds > played(Stick()).aim_seconds


def test_a_shape_that_snaps_leaves_the_lane():
    assert played(Stick(shape="axial", inner=0.2)).stray > 2 * played(Stick()).stray
