from itertools import combinations, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.moves.inputs import Input
from core.moves.matchers import MATCHERS, Lookback
from core.moves.movelist import Pattern
from core.moves.notation import Step
from tests.builders import control, fact, tap
from tests.core.moves.stories import fighter, fired, kick, motion, move, punch

every_matcher = pytest.mark.parametrize("matcher", MATCHERS)
FIREBALL = move("fireball", "236 punch", total_ms=400)


def fires(each, matcher, *lines, **keys):
    return bool(fired(fighter(each, matcher=matcher, **keys), *lines))


@every_matcher
@pytest.mark.parametrize(("gap", "expected"), [(200, True), (210, False)])
def test_the_step_window_bounds_each_gap_inclusively(matcher, gap, expected):
    lines = motion({0: 2, 10: 3, 10 + gap: 6}), punch(20 + gap)
    assert fires(FIREBALL, matcher, *lines) is expected


@every_matcher
def test_the_total_window_binds_all_but_the_stock_matcher(matcher):
    quarter_circle = motion({0: 2, 150: 3, 300: 6})
    assert fires(FIREBALL, matcher, quarter_circle, punch(400))
    assert fires(FIREBALL, matcher, quarter_circle, punch(410)) is (matcher == "stock")


@every_matcher
def test_only_the_stock_matcher_swallows_a_fourth_forward(matcher):
    taps = [tap(t_ms, "ArrowRight") for t_ms in (0, 50, 100, 150)]
    assert fires(move("rush", "666 punch"), matcher, *taps, punch(200)) is (matcher != "stock")


@every_matcher
def test_a_stray_step_of_its_own_resets_a_counter_and_other_inputs_do_not(matcher):
    wobble = motion({0: 2, 20: 3, 40: 6, 60: 3})
    assert fires(FIREBALL, matcher, wobble, punch(80)) is (matcher == "lookback")
    assert fires(FIREBALL, matcher, motion({0: 2, 20: 3, 40: 6, 60: 9}), kick(70), punch(80))


@every_matcher
@pytest.mark.parametrize(("held", "expected"), [(700, True), (690, False)])
def test_a_charge_counts_diagonals_and_is_timed_from_when_it_is_left(matcher, held, expected):
    lines = motion({0: 4, 200: 1, 400: 7, held: 5, held + 150: 6}), punch(held + 300)
    assert fires(move("ram", "[4] 6 punch", total_ms=300), matcher, *lines) is expected


@every_matcher
def test_a_release_step_fires_on_the_negative_edge(matcher):
    preset = fighter(move("fireball", "236 ~punch"), matcher=matcher)
    assert fired(preset, punch(0, 900), motion({800: 2, 830: 3, 860: 6})) == [("fireball", 900)]


@every_matcher
def test_either_alternative_fires_the_move(matcher):
    preset = fighter(move("sweep", "2 kick | 6 punch"), matcher=matcher)
    lines = motion({0: 2, 1000: 6}), kick(50), punch(60), punch(1050)
    assert fired(preset, *lines) == [("sweep", 50), ("sweep", 1050)]


@every_matcher
def test_facing_left_mirrors_a_motion(matcher):
    left = fact(0, "facing", -1)
    assert fires(FIREBALL, matcher, left, motion({10: 2, 40: 1, 70: 4}), punch(90))
    assert not fires(FIREBALL, matcher, left, motion({10: 2, 40: 3, 70: 6}), punch(90))


def test_a_direction_counts_before_a_press_of_the_same_time():
    assert fires(FIREBALL, "lookback", punch(60), motion({0: 2, 30: 3, 60: 6}))


@pytest.mark.parametrize(
    ("axis", "first", "second", "rule", "expected"),
    [
        ("socd_x", "ArrowLeft", "ArrowRight", "neutral", "5"),
        ("socd_x", "ArrowLeft", "ArrowRight", "last", "6"),
        ("socd_x", "ArrowLeft", "ArrowRight", "first", "4"),
        ("socd_x", "ArrowRight", "ArrowLeft", "right", "6"),
        ("socd_y", "ArrowDown", "ArrowUp", "neutral", "5"),
        ("socd_y", "ArrowDown", "ArrowUp", "up", "8"),
        ("socd_y", "ArrowDown", "ArrowUp", "down", "2"),
    ],
)
def test_each_axis_resolves_opposite_directions_by_its_own_rule(
    axis, first, second, rule, expected
):
    preset = fighter(*(move(digit, digit) for digit in "24568"), directions={axis: rule})
    assert fired(preset, control(0, first, 1), control(50, second, 1))[-1][0] == expected


def pattern_of(numpads, step, total):
    steps = tuple(Step("direction", numpad) for numpad in numpads)
    return Pattern(0, steps, step, total, 0, None, 0, None)


def fits(pattern, chosen):
    return (
        tuple(each.step for each in chosen) == pattern.steps
        and all(b.tick - a.tick <= pattern.step_ticks for a, b in pairwise(chosen))
        and chosen[-1].tick - chosen[0].tick <= pattern.total_ticks
        and not any(each.spent for each in chosen)
    )


@given(
    st.builds(
        pattern_of,
        st.lists(st.integers(1, 2), min_size=1, max_size=5),
        st.integers(0, 5),
        st.integers(0, 14),
    ),
    st.lists(
        st.tuples(st.integers(1, 2), st.integers(0, 3), st.integers(0, 5)), min_size=6, max_size=13
    ),
)
def test_lookback_agrees_with_trying_every_choice_of_inputs(pattern, entries):
    matcher, inputs, tick = Lookback([pattern]), [], 0
    for order, (numpad, gap, luck) in enumerate(entries):
        tick += gap
        latest = Input(Step("direction", numpad), tick, 0, order)
        choices = combinations(inputs, len(pattern.steps) - 1)
        expected = any(fits(pattern, (*earlier, latest)) for earlier in choices)
        matches = matcher.feed(latest)
        assert bool(matches) == expected
        assert all(fits(pattern, match.inputs) for match in matches)
        inputs.append(latest)
        if not luck:
            latest.use(tick)


def test_lookback_tries_each_input_once_a_step_however_many_choices_there_are(monkeypatch):
    pattern, mashed, tries = pattern_of([1] + [2] * 20 + [3], 99, 99), 60, []
    monkeypatch.setattr(Pattern, "accepts", lambda *arguments: not tries.append(arguments))
    matcher = Lookback([pattern])
    for order, numpad in enumerate([2] * mashed + [3]):
        assert not matcher.feed(Input(Step("direction", numpad), order, 0, order))
    assert mashed <= len(tries) <= mashed * len(pattern.steps)
