from hypothesis import given
from hypothesis import strategies as st

from core.review.rates import at_rates
from core.ticks import tick_time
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

BRAWLER = make_preset(actions=[JUMP, *FIGHTER_ACTIONS])


def test_a_window_rounds_down_to_the_frames_of_each_rate():
    take = make_take(airborne(100, 1020), tap(940, hold_ms=100))
    results = at_rates({take: None}, jump_preset(0, 80), [10, 100])
    assert [(r.success, r.estimate) for r in results] == [(0, True), (1, False)]


def test_a_press_that_is_uncertain_at_one_rate_is_left_out_at_all():
    preset = jump_preset(80, 0)
    take = make_take(airborne(110, 1000), tap(150), tap(500))
    results = at_rates({take: preset}, preset, [10, 100])
    assert [(r.fired, r.lost, r.uncertain) for r in results] == [(0, 1, 1), (1, 0, 1)]


def test_a_press_is_not_lost_to_the_lock_that_it_began():
    take = make_take(tap(110, "KeyJ"), locked(120, 500), tap(250, "KeyK"))
    results = at_rates({take: None}, BRAWLER, [10, 100])
    assert [(r.fired, r.lost, r.uncertain) for r in results] == [(1, 1, 0), (1, 1, 0)]


def test_takes_are_pooled_and_one_action_can_be_picked():
    pool = {make_take(tap(100), tap(300, "KeyJ")): None, make_take(tap(100, "KeyJ")): None}
    assert [at_rates(pool, BRAWLER, [60], a)[0].fired for a in (None, "punch")] == [3, 2]


def test_progress_only_goes_forward():
    shares = []
    at_rates({make_take(tap(t)): None for t in (1, 2)}, BRAWLER, progress=shares.append)
    assert shares == sorted(shares)
    assert shares[-1] > 7 / 8


@given(
    st.lists(st.tuples(st.integers(1, 60), st.integers(1, 60)), max_size=12),
    st.sampled_from([30, 60, 144]),
)
def test_unpolled_presses_are_those_that_polling_each_frame_misses(gaps_and_holds, tick_hz):
    spans, now = [], 0
    for gap, hold in gaps_and_holds:
        spans.append((now + gap, now := now + gap + hold))
    polls = (tick_time(tick, tick_hz) / 1000 for tick in range(now * tick_hz // 1000 + 2))
    levels = "".join("#" if any(a <= t < b for a, b in spans) else " " for t in polls)
    take = make_take(*(tap(down, hold_ms=up - down) for down, up in spans))
    (result,) = at_rates({take: None}, BRAWLER, [tick_hz])
    assert result.unpolled == len(spans) - len(levels.split())
