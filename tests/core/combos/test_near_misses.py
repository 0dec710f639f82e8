import json
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.combos.miss import Cause
from core.combos.near_misses import NearMisses, near_misses_of_press
from core.combos.replay import limits_met_by
from core.combos.report import accounts, attempts_report
from core.preset.paths import with_changes
from core.review.reviewer import review_take
from core.ticks import ticks_in
from tests import strategies
from tests.bench.play import fighting_take
from tests.builders import judge, locked, tap
from tests.core.moves.stories import fighter, fired, kick, motion, move, punch
from workbench.preset_files import built_in_preset

FIREBALL = move("fireball", "236 punch", priority=1)
UPPERCUT = move("uppercut", "623 punch", priority=2)


def nearest(preset, *lines):
    review = judge(preset, *lines)
    return near_misses_of_press(review, len(review) - 1)[0]


def near_of_last(preset, *lines):
    return list(accounts(judge(preset, *lines)))[-1].near[0]


def fired_after_fix(preset, miss, *lines):
    return [name for name, _ in fired(with_changes(preset, miss.fix.changes), *lines)]


STORIES = {
    "gap": (
        fighter(FIREBALL, UPPERCUT),
        [motion({0: 6, 250: 2, 280: 3, 310: 6}), punch(330)],
        "uppercut",
        "the gap from → to ↓ was 250 ms (25 frames), 50 ms (5 frames) over the step window.",
        250,
    ),
    "total": (
        fighter({**FIREBALL, "total_ms": 400}),
        [motion({0: 2, 150: 3, 300: 6}), punch(450)],
        "fireball",
        "first step to last took 450 ms (45 frames), 50 ms (5 frames) over the total window.",
        450,
    ),
    "charge": (
        fighter(move("ram", "[4] 6 punch")),
        [motion({0: 4, 620: 6}), punch(650)],
        "ram",
        "[←] was held for 620 ms (62 frames), 80 ms (8 frames) short of the charge time.",
        620,
    ),
    "chord": (
        fighter(move("jab", "punch"), move("throw", "punch+kick", priority=1), chord_ms=20),
        [motion({0: 2, 10: 5}), punch(100), kick(150)],
        "throw",
        "the presses of kick+punch were 50 ms (5 frames) apart, "
        "30 ms (3 frames) over the chord window.",
        50,
    ),
    "reset": (
        fighter(move("rush", "666 punch"), matcher="stock"),
        [*(tap(t, "ArrowRight") for t in (0, 50, 100, 150)), punch(200)],
        "rush",
        "the stock matcher was reset by an extra → after → → →, while it awaited punch.",
        None,
    ),
    "missing": (
        fighter(FIREBALL),
        [motion({0: 2, 50: 6}), punch(100)],
        "fireball",
        "↘ was missing between ↓ and →.",
        None,
    ),
    "button first": (
        fighter(FIREBALL),
        [motion({0: 2, 50: 3, 120: 6}), punch(100)],
        "fireball",
        "→ came 20 ms (2 frames) after punch, and has to come before it.",
        None,
    ),
    "outranked": (
        fighter(FIREBALL, UPPERCUT),
        [motion({0: 6, 50: 2, 100: 3, 150: 6}), punch(200)],
        "fireball",
        "outranked by uppercut, priority 2 against 1.",
        None,
    ),
    "slow and outranked": (
        fighter({**FIREBALL, "priority": 3}, UPPERCUT),
        [motion({0: 6, 250: 2, 280: 3, 310: 6}), punch(330)],
        "uppercut",
        "the gap from → to ↓ was 250 ms (25 frames), 50 ms (5 frames) over the step window; "
        "it is also outranked by fireball, priority 3 against 2.",
        250,
    ),
    "late for a window's own input": (
        fighter(
            move(
                "jab",
                "punch",
                duration_ms=200,
                cancels=[{"into": "knee", "from_ms": 100, "to_ms": 200, "input": "kick"}],
            ),
            move("knee", "22 kick"),
        ),
        [punch(0), kick(230)],
        "knee",
        "late by 40 ms (4 frames); jab's cancel window open to 240 ms would have caught it.",
        240,
    ),
}


@pytest.mark.parametrize("story", STORIES)
def test_a_near_miss_is_explained_and_its_fix_fires_the_move(story):
    preset, lines, name, reason, needed_ms = STORIES[story]
    miss = nearest(preset, *lines)
    assert (miss.move, miss.reason, miss.needed_ms) == (name, f"Not {name}: {reason}", needed_ms)
    assert name not in [name for name, _ in fired(preset, *lines)]
    assert fired_after_fix(preset, miss, *lines)[-1] == name


SLOW_FIREBALL = [motion({1000: 2, 1250: 3, 1280: 6}), punch(1300)]
SLOW = "the gap from ↓ to ↘ was 250 ms (25 frames), 50 ms (5 frames) over the step window"
SLAM = move("slam", "kick", duration_ms=2000)
FUTILE = {
    "a rival": (
        fighter(FIREBALL, UPPERCUT),
        [motion({0: 6, 50: 2, 100: 3}), punch(150)],
        "→ was missing between ↘ and punch; but with that allowed, uppercut would fire instead",
    ),
    "no window": (
        fighter(FIREBALL, SLAM),
        [kick(0), *SLOW_FIREBALL],
        f"{SLOW}; besides, slam was running, and has no window for it",
    ),
    "a shut window": (
        fighter(FIREBALL, {**SLAM, "cancels": [{"into": "fireball", "to_ms": 100}]}),
        [kick(0), *SLOW_FIREBALL],
        f"{SLOW}; but with that allowed, slam would still be running",
    ),
    "a lock": (
        fighter(FIREBALL),
        [locked(0, 2000), *SLOW_FIREBALL],
        f"{SLOW}; but with that allowed, it would be under a lock",
    ),
    "an earlier try": (
        fighter({**FIREBALL, "duration_ms": 900}),
        [motion({200: 2, 450: 3, 480: 6, 550: 5}), punch(500), *SLOW_FIREBALL],
        f"{SLOW}; but with that allowed, fireball would have fired 800 ms (80 frames) before it",
    ),
}


@pytest.mark.parametrize("story", FUTILE)
def test_a_fix_that_would_not_fire_the_move_gives_way_to_what_else_is_wrong(story):
    preset, lines, why = FUTILE[story]
    for miss in nearest(preset, *lines), near_of_last(preset, *lines):
        assert (miss.move, miss.why, miss.fix) == ("fireball", why, None)


@pytest.mark.parametrize(
    "preset",
    [
        fighter({**FIREBALL, "when": "always"}, SLAM),
        fighter(FIREBALL, {**SLAM, "duration_ms": 1350}, buffer_ms=50),
        fighter(FIREBALL, {**SLAM, "cancels": [{"into": "fireball", "to_ms": 1400}]}),
        fighter(FIREBALL, {**SLAM, "preinputs": [{"allow": ["fireball"], "to_ms": 2000}]}),
    ],
)
def test_a_fix_is_offered_during_a_move_that_would_let_it_through(preset):
    assert nearest(preset, kick(0), *SLOW_FIREBALL).needed_ms == 250


def test_a_release_is_offered_the_fix_that_fires_its_move_on_the_press():
    fireball = move("fireball", "236 punch | 236 ~punch")
    preset = fighter(fireball, {**SLAM, "duration_ms": 1350}, buffer_ms=100)
    assert near_of_last(preset, kick(0), *SLOW_FIREBALL).needed_ms == 250


def test_a_fix_is_tried_with_the_direction_that_was_already_held():
    lines = [motion({0: 4, 9000: 6}), punch(9250)]
    assert nearest(fighter(move("ram", "[4] 6 punch")), *lines).needed_ms == 250


def test_a_motion_that_fired_is_used_up():
    miss = nearest(fighter(FIREBALL), motion({0: 2, 30: 3, 60: 6}), punch(80), punch(150))
    assert (miss.reason, miss.fix) == ("Not fireball: its ↓ was already used up by fireball.", None)


@pytest.mark.parametrize("matcher", ["stock", "accumulate", "lookback"])
def test_a_step_that_another_move_used_up_is_not_called_missing(matcher):
    preset = fighter(move("dash", "656"), move("ram", "[4] 6 punch"), matcher=matcher)
    miss = nearest(preset, motion({0: 4, 800: 6, 830: 5, 860: 6}), punch(900))
    assert miss.reason == "Not ram: its → was already used up by dash."


def test_a_move_inside_the_winner_is_not_offered_a_higher_priority():
    preset = fighter(move("jab", "punch"), FIREBALL)
    review = judge(preset, motion({0: 2, 30: 3, 60: 6}), punch(80))
    assert near_misses_of_press(review, 0) == []
    [[miss]] = [account.near for account in accounts(review)]
    assert (miss.move, miss.cause, miss.fix) == ("jab", Cause.CONTAINED, None)


def test_a_second_match_says_which_window_it_was_outside():
    window = {"into": "jab", "from_ms": 800, "to_ms": 900}
    slam = move("slam", "kick", duration_ms=1000, cancels=[window])
    preset = fighter(slam, move("jab", "punch"), FIREBALL)
    lines = [kick(0), motion({100: 2, 130: 3, 160: 6}), punch(200)]
    assert near_of_last(preset, *lines).why == (
        "tried on frame 20 of slam, whose cancel window for it is open on frames 80–89"
    )
    assert near_of_last(preset, *lines, locked(50, 2000)).why == "entered under a lock"


def test_a_buffer_is_not_offered_to_a_move_that_would_then_be_outranked():
    preset = fighter(move("slam", "kick", duration_ms=250), move("jab", "punch"), FIREBALL)
    miss = near_of_last(preset, kick(0), motion({100: 2, 130: 3, 160: 6}), punch(200))
    assert (miss.move, miss.fix) == ("jab", None)


def test_a_lost_press_that_waited_for_a_chord_says_so():
    moves = move("jab", "punch", duration_ms=900), move("throw", "punch+kick")
    _, lost = accounts(judge(fighter(*moves, chord_ms=20), punch(0), punch(100)))
    assert lost.reason.endswith("first tried after waiting 2 frames for a chord.")


def test_inputs_nothing_like_a_move_have_no_near_miss():
    review = judge(fighter(FIREBALL, move("ram", "[4] 6 punch")), motion({0: 6}), punch(50))
    assert near_misses_of_press(review, 0) == []
    assert near_misses_of_press(judge(fighter(), punch(0)), 0) == []


def test_the_report_lists_attempts_and_near_things_in_time_order():
    preset = fighter(FIREBALL, move("dash", "66"))
    lines = [motion({0: 2, 30: 3, 60: 6, 90: 5, 2000: 6, 2050: 5, 2230: 6}), punch(80), kick(900)]
    fireball, slow_dash = json.loads(json.dumps(attempts_report(judge(preset, *lines))))
    assert fireball == {
        "t_ms": 80,
        "press": 0,
        "fired": "fireball",
        "reason": "Fired fireball.",
        "near": [],
    }
    assert (slow_dash["press"], slow_dash["fired"]) == (None, None)
    assert [(near["move"], near["needed_ms"]) for near in slow_dash["near"]] == [("dash", 230)]


def fired_on(review, t_us):
    """The moves that the input at one time fired, or was part of."""
    return {
        review.preset.moves[run.move].name
        for attempt in review.moves.attempts
        if (run := attempt.run or attempt.robbed_by)
        and t_us in [each.t_us for each in (attempt.last, *attempt.presses)]
    }


class Applied(NamedTuple):
    fires: bool
    changes_earlier_moves: bool


def every_fix_applied(take, preset):
    """Each to the whole take."""
    review = review_take(take, preset)
    for account in accounts(review):
        for miss in (each for each in account.near if each.fix):
            fixed = review_take(take, with_changes(preset, miss.fix.changes))
            last = (account.last, *miss.inputs)[-1]
            before, after = (
                [run[:2] for run in each.moves.runs if run.tick < last.tick]
                for each in (review, fixed)
            )
            yield Applied(miss.move in fired_on(fixed, last.t_us), before != after)


@st.composite
def plays_with_moves(draw):
    moves = draw(strategies.moves())
    for each in moves:
        each["cancels"] = [{**cancel, "input": ""} for cancel in each["cancels"]]
    preset = draw(strategies.presets(with_moves=False))
    return with_changes(preset, [(("moves",), moves)]), draw(strategies.takes(preset.tick_hz))


@settings(max_examples=2 * settings().max_examples)
@given(plays_with_moves())
def test_only_its_effect_on_earlier_moves_can_undo_a_fix(play):
    preset, take = play
    assert Applied(False, False) not in every_fix_applied(take, preset)


@pytest.mark.parametrize("matcher", ["stock", "lookback"])
def test_every_fix_fires_its_move_in_a_long_fight(matcher):
    preset = with_changes(built_in_preset("fighter"), [(("combos", "matcher"), matcher)])
    fires = [each.fires for each in every_fix_applied(fighting_take(4, preset, seed=5), preset)]
    assert all(fires)
    assert len(fires) >= 8


@given(
    st.lists(st.integers(1, 35), min_size=3, max_size=3),
    st.sampled_from(["stock", "accumulate", "lookback"]),
)
def test_the_windows_offered_are_the_smallest_that_fire_the_move(gaps, matcher):
    preset = fighter({**FIREBALL, "total_ms": 550}, matcher=matcher)
    first, second, third = (10 * sum(gaps[: count + 1]) for count in range(3))
    lines = [motion({0: 2, first: 3, second: 6}), punch(third)]
    if not fired(preset, *lines):
        fix = nearest(preset, *lines).fix
        fixed = with_changes(preset, fix.changes)
        assert fired(fixed, *lines) == [("fireball", third)]
        for path, ms in fix.changes:
            assert not fired(with_changes(fixed, [(path, ms - 1)]), *lines)


@given(plays_with_moves())
def test_a_timing_sentence_gives_the_lengths_that_were_really_played(play):
    preset, take = play
    review = review_take(take, preset)
    untried = NearMisses(review)
    for account in accounts(review):
        offered = (miss for miss in account.near if miss.fix)
        for miss in (*untried.at(account.last), *offered):
            if miss.cause is Cause.TIMING:
                played = limits_met_by(miss.inputs)._asdict()
                for (*_, key), ms in miss.fix.changes:
                    assert (
                        key in ("matcher", "priority")
                        or ticks_in(ms, preset.tick_hz) == played[key.removesuffix("_ms")]
                    )


@given(strategies.plays())
def test_any_play_can_be_reported(play):
    preset, take = play
    review = review_take(take, preset)
    report = attempts_report(review)
    assert sorted(row["fired"] for row in report if row["fired"]) == sorted(
        preset.moves[run.move].name for run in review.moves.runs
    )
    assert all(near["move"] != row["fired"] for row in report for near in row["near"])
