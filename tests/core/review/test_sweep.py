import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from core.errors import InputError
from core.events import Event, Kind
from core.preset.paths import with_changes
from core.review.reviewer import review_take
from core.review.sweep import axes_of, frame_steps, sweep_pool
from core.review.sweep_result import Place
from core.ticks import ticks_in
from tests.builders import (
    FIGHTER_ACTIONS,
    JUMP,
    airborne,
    jump_preset,
    locked,
    make_preset,
    make_take,
    tap,
)
from tests.strategies import plays

STRICT = jump_preset()


def late(second, by_ms):
    """The last grounded tick is on the second."""
    return [*airborne(second * 1000 + 10, second * 1000 + 900), *tap(second * 1000 + by_ms)]


def early(second, by_ms):
    return [*airborne(second * 1000, second * 1000 + 900), *tap(second * 1000 + 900 - by_ms)]


def swept(*takes, preset=STRICT, baseline=None, action=None, coyotes=None, buffers=None, **keys):
    axes = axes_of(preset, action, coyotes, buffers)
    return sweep_pool(dict.fromkeys(takes, baseline), preset, axes, **keys)


def windows(recommendation):
    return recommendation.cell.coyote_ms, recommendation.cell.buffer_ms


def test_gain_and_cost_in_each_cell():
    take = make_take(late(1, 50), early(3, 40), early(5, 100), tap(7000))
    result = swept(take, coyotes=[0, 50], buffers=[0, 40, 100])
    assert result.fired.tolist() == [[1, 2, 3], [2, 3, 4]]
    assert result.cell(Place(1, 2)) == (50, 100, 4, 1.0, 3, 0, 2, 70.0, 100.0)
    assert result.sample_text == "4 presses counted, 0 left out as uncertain."


def test_the_least_windows_for_a_share_are_pooled_over_takes():
    result = swept(make_take(late(1, 20), late(3, 120)), make_take(early(1, 30), early(3, 200)))
    assert [windows(result.recommend(share)) for share in (0.5, 0.75, 1)] == [
        (20, 30),
        (120, 30),
        (120, 200),
    ]
    assert result.advice(0.75) == (
        "Recommended: coyote 120 ms, buffer 30 ms. That rescues 3 of 4 near misses "
        "(75%; 95% interval 30% to 95%). The stalest press waits 30 ms."
    )


def test_a_recommendation_keeps_what_already_fired():
    take = make_take(late(1, 120), early(3, 80))
    assert windows(swept(take, preset=jump_preset(100, 100)).recommend(1)) == (120, 80)


def test_of_equal_windows_the_shorter_buffer_is_recommended():
    take = make_take(airborne(1010, 1200), tap(1100))
    assert windows(swept(take).recommend(1)) == (100, 0)


def test_advice_owns_up_to_what_it_loses():
    take = make_take(late(1, 120), early(3, 80))
    result = swept(take, preset=jump_preset(100, 100), buffers=[0])
    assert "and loses 1 that had fired" in result.advice(1)


def test_a_miss_past_the_horizon_is_not_near():
    take = make_take(early(1, 250), early(3, 260))
    assert swept(take).near_misses == 1
    assert swept(take, horizon_ms=100).recommend(0.9) is None


def test_the_horizon_is_measured_from_a_named_baseline():
    take = make_take(early(1, 400))
    assert swept(take, baseline=jump_preset(0, 200)).near_misses == 1
    assert swept(take, preset=jump_preset(0, 200), baseline=STRICT).near_misses == 0


def test_a_long_window_tried_later_does_not_make_an_earlier_miss_near():
    take = make_take(early(1, 400), airborne(2000, 2100), early(3, 400))
    take.header = replace(take.header, preset=STRICT)
    take.append([Event(2_500_000, Kind.PRESET, detail=jump_preset(0, 300))])
    assert swept(take).near_misses == 1


def test_a_jump_after_one_that_may_change_is_left_out():
    result = swept(make_take(late(1, 50), tap(1850)), baseline=STRICT)
    assert (result.presses, result.uncertain) == (1, 1)


def test_another_action_has_only_a_buffer():
    preset = make_preset(actions=[JUMP, *FIGHTER_ACTIONS])
    result = swept(make_take(locked(100, 300), tap(240, "KeyJ")), preset=preset, action="PUNCH")
    assert result.fired.shape == (1, 61)
    changed = with_changes(preset, result.changes(*windows(result.recommend(1))))
    assert (changed.action("punch").buffer_ms, changed.jump) == (60, preset.jump)


def test_presses_that_end_a_move_are_reported_as_left_out():
    preset = make_preset(actions=FIGHTER_ACTIONS, moves=[{"name": "jab", "input": "punch"}])
    result = swept(make_take(tap(100, "KeyJ")), preset=preset)
    assert result.sample_text.endswith("and 1 as part of a move.")


def test_another_tick_rate_is_an_estimate():
    assert "estimate" in swept(make_take(tap(100), tick_hz=60)).sample_text


def test_the_axes_reach_the_presets_own_windows():
    preset = jump_preset(425, 1000)
    result = swept(make_take(), preset=preset)
    assert result.cell(result.place_of(preset))[:2] == (420, 1000)
    assert result.cell(result.place_of(jump_preset(19, 0)))[:2] == (10, 0)


@given(st.integers(0, 5000), st.integers(0, 5000), st.integers(1, 1000))
def test_frame_steps_rise_from_end_to_end(one, other, tick_hz):
    least, most = sorted((one, other))
    ticks = [ticks_in(ms, tick_hz) for ms in frame_steps(most, tick_hz, least)]
    assert (ticks[0], ticks[-1]) == (ticks_in(least, tick_hz), ticks_in(most, tick_hz))
    assert ticks == sorted(set(ticks))
    assert len(ticks) <= 91


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((STRICT, "jmup"), "did you mean 'jump'"),
        ((make_preset(),), "no actions"),
        ((STRICT, None, range(200), range(200)), "40,000 cells is past the limit"),
    ],
)
def test_bad_axes_are_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        axes_of(*arguments)


@settings(max_examples=settings().max_examples // 3)
@given(plays(with_moves=False))
def test_any_actions_staleness_agrees_with_a_review_for_each_cell(play):
    preset, take = play
    result = swept(take, preset=preset, action="punch", buffers=[0, 34, 100, 300])
    for column in range(4):
        cell = result.cell(Place(0, column))
        review = review_take(take, with_changes(preset, result.changes(*cell[:2])))
        fired = [p for p in review.all_presses() if p.action == "punch" and p.verdict.fired]
        waits = [(p.fired_tick - p.tick) * 1000 / preset.tick_hz for p in fired]
        assert cell.fired == len(fired)
        assert cell.mean_stale_ms * cell.buffered == pytest.approx(sum(waits))
        assert cell.worst_stale_ms == pytest.approx(max(waits, default=0))
