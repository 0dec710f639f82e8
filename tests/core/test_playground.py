import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.playground import level
from core.playground.body import HALF_WIDTH, TALL, Body, Intent, Physics, Pose
from core.playground.game import BODY
from core.playground.ghost import ghost_path
from core.preset.paths import with_value
from core.review.reviewer import review_take
from core.take.index import TakeIndex
from core.take.writer import dump_take
from tests.builders import verdicts
from tests.examples import DASH, EXAMPLES, JUMP, LEFT, RIGHT, Player
from workbench.preset_files import built_in_preset
from workbench.take_files import find_take, read_take


def jump_height(physics, tick_hz, held):
    body, top = Body(), level.START_Y
    for tick in range(2 * tick_hz):
        body.step(Intent(jump=not tick, jump_held=held), physics, 1 / tick_hz)
        top = min(top, body.y)
    return level.START_Y - top


@pytest.mark.parametrize("tick_hz", [30, 60, 144, 1000])
@pytest.mark.parametrize("physics", [Physics(), Physics(gravity=120, jump_height=4)])
def test_a_held_jump_reaches_its_height_at_any_rate_and_a_tap_hops(physics, tick_hz):
    assert jump_height(physics, tick_hz, True) == pytest.approx(physics.jump_height, abs=0.03)
    assert jump_height(physics, tick_hz, False) == pytest.approx(physics.jump_height / 4, abs=0.03)


@given(st.randoms(use_true_random=True), st.sampled_from([5, 30, 60, 240]))
def test_the_player_is_never_inside_a_wall(random, tick_hz):
    body, physics = Body(), Physics(run_speed=20, gravity=random.choice([15, 150]), jump_height=6)
    run = 1
    for _ in range(150):
        run = random.choice([run] * 12 + [1, 0, -1])
        body.step(
            Intent(run, True, *(random.random() < 0.06 for _ in range(3))), physics, 1 / tick_hz
        )
        box = (
            body.x - HALF_WIDTH + 1e-4,
            body.y - TALL + 1e-4,
            body.x + HALF_WIDTH - 1e-4,
            body.y - 1e-4,
        )
        assert not level.touches(level.SOLID, *box)


def test_the_whole_level_can_be_run_round_with_the_default_physics():
    player = Player(built_in_preset("balanced"))

    def leap(key, from_x, to_x):
        return player.leap(key, from_x, to_x).body.y

    floor = [leap(RIGHT, 8, 12.5), leap(RIGHT, 21.2, 25)]
    climb = [leap(RIGHT, 26, 27.3), leap(RIGHT, 28, 29.5), leap(LEFT, 29, 26), leap(LEFT, 23.5, 20)]
    ledges = [leap(LEFT, 16.9, 12.5), leap(LEFT, 10, 6)]
    drop = player.set(LEFT, 1).until_airborne().until_grounded().body.y
    assert [*floor, *climb, *ledges, drop] == [14, 14, 13, 11, 9, 7, 7, 6, 14]


def test_a_dash_and_the_hazard_both_lock_control():
    player = Player(built_in_preset("strict"), x=21.0).press(DASH).wait(2)
    assert player.body.pose is Pose.DASH
    player.until(lambda body: body.pose is Pose.HURT).press(JUMP).wait(60)
    assert verdicts(review_take(player.take("", ""), player.game.engine.preset)) == [
        "direct",
        "missed",
    ]


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_shipped_examples_are_what_their_scripts_play(name):
    assert (
        find_take(name).read_bytes().splitlines()
        == b"".join(dump_take(EXAMPLES[name]())).splitlines()
    )


@pytest.mark.parametrize(
    ("name", "preset", "expected"),
    [
        ("late-jump", "strict", ["late"]),
        ("late-jump", "forgiving", ["late"]),
        ("late-jump", "deepnight", ["coyote"]),
        ("before-landing", None, ["direct", "early"]),
        ("under-lock", None, ["early"]),
        ("order-wait", None, ["direct", "buffered", "blocked"]),
        ("order-skip", None, ["direct", "discarded", "direct"]),
        ("order-own", None, ["direct", "buffered", "direct"]),
    ],
)
def test_each_example_shows_what_it_says(name, preset, expected):
    take = read_take(find_take(name))
    assert (
        verdicts(review_take(take, built_in_preset(preset) if preset else take.header.preset))
        == expected
    )


def test_the_first_example_has_two_eaten_jumps_under_the_default_preset():
    review = review_take(read_take(find_take("first-run")), built_in_preset("balanced"))
    assert [p.verdict.word for p in review.all_presses() if p.verdict.lost] == ["late", "early"]


def test_under_the_recorded_preset_the_ghost_goes_where_the_player_went():
    index = TakeIndex(read_take(find_take("first-run")))
    preset = index.take.header.preset
    for press in review_take(index.take, preset).all_presses():
        path = ghost_path(index, preset, press.t_us)
        assert len(path) > 5
        for t_us, x, y in path[:30]:
            really = index.fact(BODY).event_at(t_us)
            assert (x, y) == pytest.approx((really.x, really.y), abs=1e-3)


def test_with_more_coyote_time_the_ghost_clears_the_gap():
    index = TakeIndex(read_take(find_take("first-run")))
    preset = index.take.header.preset
    late = review_take(index.take, preset).press(0)
    assert ghost_path(index, preset, late.t_us)[-1].y > level.HEIGHT
    kinder = with_value(preset, ("jump", "coyote_ms"), late.needed_ms)
    assert ghost_path(index, kinder, late.t_us)[-1].y == level.START_Y
