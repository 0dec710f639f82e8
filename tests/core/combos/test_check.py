import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.combos.check import check_preset
from core.combos.findings import Topic
from core.combos.overlaps import MAX_PAIRS
from core.combos.rehearsal import Rehearsal
from core.combos.routes import MAX_CHAIN, Routes
from core.moves.matchers import MATCHERS
from core.preset.paths import with_value
from core.review.reviewer import review_take
from core.take.parser import parse_take
from core.take.writer import dump_take
from tests import strategies
from tests.builders import make_preset
from tests.core.moves.stories import fighter, move

JAB = move("jab", "punch")
FIREBALL = move("fireball", "236 punch", priority=1)
UPPERCUT = move("uppercut", "623 punch", priority=2)
INTO_JAB = {"into": "jab", "from_ms": 100, "to_ms": 200}


def slam(**keys):
    return move("slam", "kick", **{"duration_ms": 300, **keys})


def replayed(finding, preset):
    take = parse_take(b"".join(dump_take(finding.take(preset))))
    return review_take(take, take.header.preset)


@pytest.mark.parametrize(
    ("moves", "topic", "words"),
    [
        ([JAB, move("hook", "punch")], Topic.SAME_INPUT, "jab is listed first, so hook can never"),
        ([{**JAB, "priority": 5}, FIREBALL], Topic.NEVER_FIRES, "also matches jab, which outranks"),
        (
            [JAB, move("double", "punch punch", priority=1)],
            Topic.NEVER_FIRES,
            "fires jab on the way",
        ),
        ([{**JAB, "when": "cancel"}], Topic.NEVER_FIRES, "no cancel window leads into it"),
        (
            [{**JAB, "when": "cancel", "duration_ms": 300, "cancels": [INTO_JAB]}],
            Topic.NEVER_FIRES,
            "only jab, which never fired,",
        ),
        ([JAB, slam(duration_ms=100, cancels=[INTO_JAB])], Topic.DEAD_WINDOW, "over after 100 ms"),
        ([JAB, slam(cancels=[{"into": "jab"}])], Topic.DEAD_WINDOW, "spans no frame"),
        (
            [JAB, slam(cancels=[INTO_JAB], preinputs=[{"from_ms": 50, "to_ms": 200}])],
            Topic.DEAD_WINDOW,
            "cover all of it",
        ),
        (
            [JAB, slam(cancels=[INTO_JAB], preinputs=[{"to_ms": 50, "allow": ["jab"]}])],
            Topic.DEAD_WINDOW,
            "keeps jab for nothing",
        ),
        ([slam(preinputs=[{"from_ms": 300, "to_ms": 400}])], Topic.DEAD_WINDOW, "never opens"),
    ],
)
def test_a_fault_is_found_and_explained(moves, topic, words):
    [fault] = [finding for finding in check_preset(fighter(*moves)) if finding.is_fault]
    assert fault.topic is topic
    assert words in fault.text


@pytest.mark.parametrize(
    "moves",
    [
        [JAB, slam(preinputs=[{"from_ms": 200, "to_ms": 300, "allow": ["jab"]}])],
        [move("hook", "punch", priority=1), {**JAB, "when": "always"}, slam()],
        [move("hook", "punch", priority=1), JAB, slam(cancels=[INTO_JAB])],
        [move("hook", "punch", priority=1), JAB, slam(cancels=[{**INTO_JAB, "input": "8"}])],
        [{**FIREBALL, "name": "perfect", "priority": 2, "total_ms": 200}, FIREBALL],
        [move("ram", "[4] 6 punch", when="cancel"), slam(cancels=[{**INTO_JAB, "into": "ram"}])],
    ],
    ids=["kept to the end", "always", "by cancel", "own input", "slower", "charge cancel"],
)
def test_a_move_that_can_fire_in_only_one_way_is_no_fault(moves):
    assert {finding.topic for finding in check_preset(fighter(*moves))} <= {Topic.SHADOWED}


def test_a_move_that_loses_at_rest_and_fires_as_a_cancel_gets_a_note():
    [note] = check_preset(fighter(move("hook", "punch", priority=1), JAB, slam(cancels=[INTO_JAB])))
    assert (note.is_fault, note.moves) == (False, ("jab", "hook"))


@pytest.mark.parametrize("matcher", MATCHERS)
@pytest.mark.parametrize("tick_hz", [1, 30, 1000])
@pytest.mark.parametrize(
    "notation",
    ["66", "656", "5", "55 kick", "[2] kick", "[4] 1 kick", "~kick", "kick ~kick", "2 punch+kick"],
)
def test_every_kind_of_input_can_be_performed(notation, tick_hz, matcher):
    assert check_preset(fighter(move("it", notation), matcher=matcher, tick_hz=tick_hz)) == []


def test_an_overlap_comes_with_inputs_that_match_both_moves():
    preset = fighter(JAB, FIREBALL, UPPERCUT)
    [overlap] = check_preset(preset)
    assert not overlap.is_fault
    assert overlap.text == "6236 punch matches both fireball and uppercut; uppercut fires."
    [attempt] = replayed(overlap, preset).moves.attempts
    assert ({match.pattern.move for match in attempt.matches}, attempt.run.move) == ({0, 1, 2}, 2)


def test_an_overlap_that_the_matcher_rules_out_is_not_reported():
    assert check_preset(fighter(FIREBALL, UPPERCUT, matcher="stock")) == []


def test_an_example_binds_a_spare_key_for_an_action_without_one():
    preset = make_preset(actions=[{"name": "punch"}], moves=[FIREBALL, UPPERCUT])
    unbound, overlap = check_preset(preset)
    assert (unbound.topic, unbound.is_fault) == (Topic.BINDING, False)
    assert [run.move for run in replayed(overlap, preset).moves.runs] == [1]


def test_it_says_so_when_there_are_too_many_pairs_to_try():
    motions = [f"{a}{b}236 punch" for a in "12346789" for b in "13456789"]
    moves = [move(text, text, total_ms=1000) for text in motions]
    moves += [move(f"{text} too", f"8{text}", total_ms=1000, priority=1) for text in motions]
    assert f"first {MAX_PAIRS} pairs" in check_preset(fighter(*moves))[-1].text


def test_the_end_of_a_very_long_chain_is_left_untried_and_is_no_fault():
    count = MAX_CHAIN + 1
    chain = [
        move(
            f"part {index}",
            "punch",
            when="cancel" if index else "idle",
            duration_ms=300,
            cancels=[{**INTO_JAB, "into": f"part {(index + 1) % count}"}],
        )
        for index in range(count)
    ]
    [note] = check_preset(fighter(*chain))
    assert (note.is_fault, note.moves) == (False, (f"part {MAX_CHAIN}",))


with_moves = st.builds(
    with_value, strategies.presets(False), st.just(("moves",)), strategies.moves()
)


@given(with_moves)
def test_each_example_replays_from_its_file_as_the_finding_says(preset):
    for finding in check_preset(preset):
        if finding.example:
            review = replayed(finding, preset)
            names = [each.name for each in preset.moves]
            matched = [{names[m.pattern.move] for m in a.matches} for a in review.moves.attempts]
            if finding.topic in (Topic.OVERLAP, Topic.SAME_INPUT):
                assert any(each >= set(finding.moves) for each in matched), finding.text
            elif finding.is_fault:
                assert finding.moves[0] not in {names[run.move] for run in review.moves.runs}


@given(with_moves)
def test_each_move_either_has_a_route_or_a_finding(preset):
    routed = {preset.moves[index].name for index in Routes(Rehearsal(preset)).successes}
    findings = check_preset(preset)
    reported = {f.moves[0] for f in findings if f.topic is Topic.NEVER_FIRES}
    reported |= {f.moves[1] for f in findings if f.topic is Topic.SAME_INPUT and f.is_fault}
    assert reported == {each.name for each in preset.moves} - routed


def test_a_window_shorter_than_the_wait_for_a_chord_still_leads_into_its_move():
    window = {"into": "knee", "from_ms": 100, "to_ms": 120}
    preset = fighter(
        move("jab", "punch", duration_ms=300, cancels=[window]),
        move("knee", "kick", when="cancel"),
        move("throw", "punch+kick", priority=1),
        chord_ms=40,
    )
    assert check_preset(preset) == []


def test_a_twin_that_only_an_uneven_pace_fires_is_not_said_never_to_fire():
    brisk = move("brisk", "236 punch", step_ms=100, total_ms=600)
    halting = move("halting", "236 punch", step_ms=200, total_ms=300)
    assert check_preset(fighter(brisk, halting)) == []
