import pytest

from tests.builders import judge, locked, verdicts
from tests.core.moves.stories import fighter, fired, kick, motion, move, punch

JAB = move("jab", "punch")
THROW = move("throw", "punch+kick", priority=1)


def window(into, from_ms, to_ms, **keys):
    return {"into": into, "from_ms": from_ms, "to_ms": to_ms, **keys}


def keeping(from_ms, to_ms, *allow):
    return {"from_ms": from_ms, "to_ms": to_ms, "allow": list(allow)}


def slam(**keys):
    return move("slam", "kick", duration_ms=500, **keys)


def test_the_highest_priority_fires_and_a_tie_goes_to_the_earlier():
    assert fired(fighter(JAB, move("hook", "punch", priority=1)), punch(0)) == [("hook", 0)]
    assert fired(fighter(JAB, move("hook", "punch")), punch(0)) == [("jab", 0)]


def test_a_fired_move_uses_up_its_inputs():
    preset = fighter(JAB, move("fireball", "236 punch", priority=1))
    lines = motion({0: 2, 20: 3, 40: 6}), punch(60), punch(90)
    assert fired(preset, *lines) == [("fireball", 60), ("jab", 90)]


@pytest.mark.parametrize("presses", [(punch(0), kick(30)), (kick(0), punch(30))])
def test_a_chord_fires_in_either_order_and_not_its_first_button(presses):
    assert fired(fighter(JAB, THROW, chord_ms=30), *presses) == [("throw", 30)]


def test_a_lone_press_waits_out_the_chord_window():
    assert fired(fighter(JAB, THROW, chord_ms=30), punch(0), kick(40)) == [("jab", 30)]
    assert fired(fighter(JAB, chord_ms=30), punch(0)) == [("jab", 0)]


@pytest.mark.parametrize(
    ("when", "expected"), [("idle", [500]), ("always", [100, 500]), ("cancel", [])]
)
def test_when_decides_whether_a_move_fires_during_another_or_at_rest(when, expected):
    preset = fighter(slam(), {**JAB, "when": when})
    assert fired(preset, kick(0), punch(100), punch(500))[1:] == [("jab", t) for t in expected]


@pytest.mark.parametrize(("t_ms", "fires"), [(190, False), (200, True), (290, True), (300, False)])
def test_a_cancel_window_includes_its_start_and_not_its_end(t_ms, fires):
    preset = fighter(slam(cancels=[window("jab", 200, 300)]), JAB)
    assert fired(preset, kick(0), punch(t_ms))[1:] == [("jab", t_ms)] * fires


def test_a_windows_own_input_replaces_the_moves_there_and_nowhere_else():
    preset = fighter(slam(cancels=[window("jab", 100, 400, input="6")]), JAB)
    lines = kick(0), punch(150), motion({200: 6, 220: 5, 900: 6})
    assert fired(preset, *lines) == [("slam", 0), ("jab", 200)]


def test_a_chain_runs_on_one_input():
    parts = [
        move("one", "punch", duration_ms=300, cancels=[window("two", 100, 300)]),
        move("two", "punch", duration_ms=300, cancels=[window("three", 100, 300)], when="cancel"),
        move("three", "punch", duration_ms=300, when="cancel"),
    ]
    presses = [punch(t_ms) for t_ms in (0, 150, 300, 450, 600)]
    assert fired(fighter(*parts), *presses) == [
        ("one", 0),
        ("two", 150),
        ("three", 300),
        ("one", 600),
    ]


def test_overlapping_preinputs_keep_a_match_until_the_last_closes():
    windows = [keeping(50, 150, "jab"), keeping(100, 250)]
    preset = fighter(slam(cancels=[window("jab", 0, 400)], preinputs=windows), JAB)
    assert fired(preset, kick(0), punch(60))[1:] == [("jab", 250)]
    assert fired(preset, kick(0), punch(160))[1:] == []


def test_a_kept_match_needs_a_cancel_window_open_as_the_preinput_closes():
    windows = {"cancels": [window("jab", 210, 400)], "preinputs": [keeping(50, 200, "jab")]}
    assert fired(fighter(slam(**windows), JAB), kick(0), punch(60))[1:] == []


def test_kept_matches_go_by_priority_and_ahead_of_fresh_input():
    others = JAB, move("hop", "8", priority=1), move("duck", "2", priority=9)
    cancels = [window(each["name"], 200, 400) for each in others]
    preset = fighter(slam(cancels=cancels, preinputs=[keeping(50, 200, "jab", "hop")]), *others)
    assert fired(preset, kick(0), punch(60), motion({100: 8, 200: 2}))[1] == ("hop", 200)


def test_nothing_fires_in_a_preinput_window_not_even_an_always_move():
    preset = fighter(slam(preinputs=[keeping(50, 200)]), {**JAB, "when": "always"})
    assert fired(preset, kick(0), punch(100), punch(200))[1:] == [("jab", 200)]


@pytest.mark.parametrize("busy", [kick(0), locked(0, 500)], ids=["recovery", "lock"])
def test_a_match_is_tried_again_for_its_buffer(busy):
    preset = fighter(slam(), JAB, buffer_ms=50)
    assert fired(preset, busy, punch(450))[-1] == ("jab", 500)
    assert verdicts(judge(preset, busy, punch(450)))[-1] == "buffered"
    assert verdicts(judge(preset, busy, punch(440)))[-1] == "early"
    assert verdicts(judge(preset, busy, punch(100)))[-1] == "missed"
