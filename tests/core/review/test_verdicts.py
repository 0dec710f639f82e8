import pytest

from core.preset.paths import with_changes
from core.review.reasons import fix, reason
from core.review.report import summary
from core.review.result import Shift
from core.review.reviewer import Reviewer, review_take
from core.review.spans import lifetime
from tests.builders import (
    FIGHTER_ACTIONS,
    JUMP,
    airborne,
    control,
    fact,
    fired,
    judge,
    jump_preset,
    locked,
    make_preset,
    make_take,
    tap,
    verdicts,
)
from tests.stepping import step_every_tick


def test_a_late_press_gets_its_sentence_and_its_fix():
    lines = (
        {"tick": 61, "fact": "ground", "value": False},
        {"tick": 68, "control": "Space", "value": 1},
    )
    review = judge(jump_preset(coyote_ms=120, tick_hz=60), *lines)
    press = review.press(0)
    assert (
        reason(review, press)
        == "Late by 17 ms (1 frame): a coyote time of 134 ms would have caught it."
    )
    assert verdicts(judge(with_changes(review.preset, fix(review, press).changes), *lines)) == [
        "coyote"
    ]


@pytest.mark.parametrize(("press_ms", "verdict"), [(130, "late"), (140, "late"), (150, "early")])
def test_with_both_remedies_the_smaller_shortfall_wins_and_a_tie_is_late(press_ms, verdict):
    assert verdicts(judge(jump_preset(), airborne(100, 190), tap(press_ms))) == [verdict]


@pytest.mark.parametrize(("horizon_ms", "verdict"), [(249, "missed"), (250, "late")])
def test_the_horizon_counts_from_the_present_window(horizon_ms, verdict):
    take = make_take(fact(100, "ground", False), tap(440))
    assert verdicts(review_take(take, jump_preset(coyote_ms=100), horizon_ms=horizon_ms)) == [
        verdict
    ]


def test_a_press_is_not_late_if_an_earlier_one_would_take_the_coyote_time():
    review = judge(jump_preset(), fact(100, "ground", False), tap(120), tap(150))
    assert verdicts(review) == ["late", "missed"]


def test_landing_restores_air_jumps():
    preset = jump_preset(jump={"air_jumps": 1})
    lines = airborne(100, 1000), tap(200), airborne(1100, 2000), tap(1200)
    assert verdicts(judge(preset, *lines)) == ["air", "air"]


def test_the_jump_is_found_in_any_letter_case():
    preset = make_preset(actions=[{**JUMP, "name": "Jump"}])
    assert verdicts(judge(preset, fact(10, "ground", False), tap(500))) == ["missed"]


def test_a_blocked_press_fires_once_its_blocker_expires():
    actions = [
        {**JUMP, "buffer_ms": 150, "order": "wait"},
        {"name": "dash", "bindings": ["KeyX"], "buffer_ms": 100, "order": "wait"},
    ]
    review = judge(
        make_preset(actions=actions), fact(0, "ground", False), tap(500), tap(600, "KeyX")
    )
    assert (review.press(1).verdict.word, review.press(1).fired_us) == ("buffered", 660_000)


def test_holding_repeats_a_jump_on_landing_but_spends_no_air_jump():
    preset = make_preset(actions=[{**JUMP, "repeat": True}], jump={"air_jumps": 1})
    take = make_take(
        control(100, "Space", 1), airborne(110, 500), airborne(510, 900), control(600, "Space", 0)
    )
    assert [o.tick for result in step_every_tick(take, preset) for o in result.outcomes] == [10, 50]


def test_at_another_rate_a_press_made_on_the_ground_stays_grounded():
    lines = (
        {"tick": 9, "control": "Space", "value": 1},
        {"tick": 10, "fact": "ground", "value": False},
    )
    review = review_take(make_take(*lines, tick_hz=120), jump_preset(tick_hz=30))
    assert verdicts(review) == ["direct"]
    assert "An estimate" in summary(review)


def test_at_another_rate_a_press_is_not_lost_to_the_lock_that_it_began():
    take = make_take(tap(75), locked(84, 300), tap(140), tick_hz=120)
    assert verdicts(review_take(take, jump_preset(tick_hz=30))) == ["direct", "early"]


def test_a_live_press_is_pending_until_its_buffer_runs_out():
    reviewer = Reviewer(make_take(locked(0, 2000)[0], tap(500)))
    preset = jump_preset(buffer_ms=100)
    assert verdicts(reviewer.review(preset, 55, live=True)) == ["pending"]
    assert verdicts(reviewer.review(preset, 60, live=True)) == ["missed"]


class TestBaseline:
    LINES = (airborne(100, 1000), tap(150), tap(700), tap(1200))

    def shifts(self, take, named=None):
        review = review_take(take, jump_preset(coyote_ms=100), named)
        return [(p.shift, p.uncertain) for p in review.all_presses()], review.baseline

    def test_with_none_nothing_is_marked_and_the_review_says_so(self):
        assert self.shifts(make_take(*self.LINES)) == ([(Shift.SAME, False)] * 3, None)
        assert "No baseline" in summary(judge(jump_preset(), *self.LINES))

    def test_a_rescued_jump_counts_and_leaves_the_rest_of_its_flight_uncertain(self):
        marks, name = self.shifts(make_take(*self.LINES), jump_preset(name="old"))
        assert marks == [(Shift.RESCUED, False), (Shift.SAME, True), (Shift.SAME, False)]
        assert name == "the preset old"

    def test_the_recorded_preset_comes_before_a_named_one_and_its_changes_count(self):
        strict = {"feelbench_preset": 1, "tick_hz": 100, "actions": [JUMP]}
        change = {
            "t_ms": 1500,
            "signal": "preset",
            "preset": {**strict, "jump": {"coyote_ms": 100}},
        }
        take = make_take(
            airborne(100, 1000), tap(150), change, airborne(2000, 3000), tap(2050), preset=strict
        )
        marks, name = self.shifts(take, jump_preset(coyote_ms=100))
        assert ([shift for shift, _ in marks], name) == (
            [Shift.RESCUED, Shift.SAME],
            "the recorded preset",
        )

    def test_fired_lines_come_first(self):
        marks, name = self.shifts(make_take(*self.LINES, fired(700), fired(1200)), jump_preset(100))
        assert [shift for shift, _ in marks] == [Shift.RESCUED, Shift.LOST, Shift.SAME]
        assert name == "what the game fired"

    def test_an_air_jump_in_only_one_run_is_a_difference(self):
        take = make_take(*self.LINES[:2])
        marks, _ = self.shifts(take, jump_preset(jump={"air_jumps": 1}))
        assert marks == [(Shift.AIR_JUMP, False)]

    def test_a_game_that_logs_only_jumps_has_not_lost_its_other_actions(self):
        preset = make_preset(actions=[JUMP, *FIGHTER_ACTIONS])
        assert not judge(preset, tap(100), fired(100, "JUMP"), tap(300, "KeyJ")).shifts.any()

    def test_a_firing_that_names_no_press_may_be_the_older_of_two(self):
        lines = airborne(100, 1000), tap(920), tap(960), fired(1000), fact(1010, "ground", False)
        assert not judge(jump_preset(buffer_ms=100), *lines).shifts.any()


class TestMoves:
    def preset(self, buffer_ms=0, **first):
        actions = [{**action, "buffer_ms": buffer_ms} for action in FIGHTER_ACTIONS]
        cancels = [{"into": "second", "from_ms": 200, "to_ms": 400}]
        return make_preset(
            actions=actions,
            moves=[
                {
                    "name": "first",
                    "input": "punch",
                    "duration_ms": 1000,
                    "cancels": cancels,
                    **first,
                },
                {"name": "second", "input": "kick", "when": "cancel"},
            ],
        )

    @pytest.mark.parametrize(
        ("first", "kick_ms", "verdict", "needed_ms"),
        [
            ({}, 250, "early", 50),
            ({}, 520, "late", 430),
            ({"duration_ms": 400}, 520, "late", 430),
            (
                {"preinputs": [{"from_ms": 100, "to_ms": 200, "allow": ["second"]}]},
                170,
                "early",
                30,
            ),
        ],
    )
    def test_a_lost_cancel_is_measured_and_its_fix_saves_it(
        self, first, kick_ms, verdict, needed_ms
    ):
        lines = tap(100, "KeyJ"), tap(kick_ms, "KeyK")
        review = judge(self.preset(**first), *lines)
        press = review.press(1)
        assert (press.verdict.word, press.needed_ms, press.move) == (verdict, needed_ms, "second")
        assert (
            judge(with_changes(review.preset, fix(review, press).changes), *lines)
            .press(1)
            .verdict.fired
        )

    def test_far_from_any_window_it_is_missed(self):
        assert verdicts(judge(self.preset(), tap(100, "KeyJ"), tap(900, "KeyK"))) == [
            "direct",
            "missed",
        ]

    def test_a_match_under_a_lock_is_tried_again_for_the_buffer(self):
        review = judge(self.preset(buffer_ms=100), locked(0, 200), tap(120, "KeyJ"))
        press = review.press(0)
        assert (press.verdict.word, press.fired_us, press.needed_ms) == ("buffered", 200_000, 80)
        assert reason(review, press) == "Entered under a lock; first fired 80 ms (8 frames) later."


def chord_preset():
    actions = [{"name": "punch", "bindings": ["KeyJ"]}, {"name": "kick", "bindings": ["KeyK"]}]
    throw = {"name": "throw", "input": "punch+kick"}
    return make_preset(actions=actions, combos={"chord_ms": 30}, moves=[throw])


def test_a_plain_press_that_waited_for_a_chord_is_buffered():
    review = judge(chord_preset(), tap(500, "KeyK"))
    press = review.press(0)
    assert (press.verdict.word, press.fired_us, press.needed_ms) == ("buffered", 530_000, 0)
    assert reason(review, press) == "Fired after waiting 30 ms (3 frames) for a chord."


def test_a_plain_presss_buffer_starts_when_its_wait_for_a_chord_ends():
    review = judge(chord_preset(), tap(500, "KeyK"), locked(510, 600))
    press = review.press(0)
    assert reason(review, press).endswith("70 ms would have kept it until the lock ended.")
    assert lifetime(review, press) == (53, 53, 60)


@pytest.mark.parametrize(("days", "after_ms", "fired_after_ms"), [(0, 1030, 1100), (100, 30, 100)])
def test_a_jump_held_on_the_ground_keeps_its_beat_however_long(days, after_ms, fired_after_ms):
    jump = {"name": "jump", "bindings": ["Space"], "buffer_ms": 100, "repeat": True}
    held_ms = days * 86_400_000
    lines = tap(0, hold_ms=held_ms + after_ms - 20), tap(held_ms + after_ms)
    review = judge(make_preset(actions=[jump]), *lines)
    assert review.press(1).fired_us == (held_ms + fired_after_ms) * 1000
