from unittest.mock import patch

from hypothesis import given
from hypothesis import strategies as st

from core.events import Event, Kind
from core.preset.paths import with_value
from core.review.reviewer import Reviewer, review_take
from core.take.model import Header, Take
from tests.bench.play import platformer_take
from tests.builders import make_preset
from tests.strategies import presets, windows
from workbench.preset_files import built_in_preset

MOVE_KEYS = ("step_ms", "total_ms", "charge_ms", "duration_ms", "priority")
short_bouts = patch.multiple("core.review.move_log", _SHORTEST_BOUT=1, _SPARE_SILENCE=1)


def halting_play(random):
    """Few controls, so that moves match, and pauses around the length that ends a bout."""
    controls = ["KeyJ", "KeyJ", "KeyK", "KeyK", "ArrowRight", "ArrowDown", "ArrowLeft"]
    events, t_us, facts = [], 0, {"ground": 1.0, "lock": 0.0}
    for _ in range(150):
        t_us += random.choice([2, 2, 20, 20, 40, 70, 120, 250]) * 1000
        if random.random() < 0.1:
            fact = random.choice(list(facts))
            facts[fact] = 1 - facts[fact]
            events.append(Event(t_us, Kind.FACT, fact, facts[fact]))
        control, held_us = random.choice(controls), random.choice([1_000, 1_000, 150_000])
        events.append(Event(t_us, Kind.CONTROL, control, 1.0))
        events.append(Event(t_us + held_us, Kind.CONTROL, control, 0.0))
    return Take(Header(1, 60), events)


def story(log):
    def told(match):
        return match.pattern, [each.order for each in match.inputs]

    return (
        [(i.step, i.tick, i.order, i.held, i.used_at) for i in log.inputs],
        [(a.ready, a.settled, list(map(told, a.matches))) for a in log.attempts],
        [(run.move, run.tick, told(run.match)) for run in log.runs],
        log.beats,
    )


@short_bouts
@given(presets().filter(lambda preset: preset.moves), st.randoms(use_true_random=True), st.data())
def test_keeping_bouts_gives_what_playing_them_again_gives(preset, random, data):
    for move in preset.moves:
        preset = with_value(preset, ("moves", move.name, "step_ms"), 34)
    take = halting_play(random)
    reviewer = Reviewer(take)
    reviewer.review(preset)
    paths = [("moves", move.name, key) for move in preset.moves for key in MOVE_KEYS]
    paths += [("moves", move.name, "step_ms") for move in preset.moves]
    paths += [("actions", action.name, "buffer_ms") for action in preset.actions]
    for _ in range(5):
        value = data.draw(windows)
        preset = with_value(preset, data.draw(st.sampled_from(paths)), value)
        kept, fresh = reviewer.review(preset), review_take(take, preset)
        assert story(kept.moves) == story(fresh.moves)
        assert kept.fates.tolist() == fresh.fates.tolist()


def before_and_after(moves, chord_ms, taps, path, value):
    keys = {"punch": "KeyJ", "kick": "KeyK", "slash": "KeyL"}
    actions = [{"name": name, "bindings": [key]} for name, key in keys.items()]
    preset = make_preset(tick_hz=100, actions=actions, combos={"chord_ms": chord_ms}, moves=moves)
    events = [
        Event(ms * 1000 + after_us, Kind.CONTROL, key, level)
        for ms, key in taps.items()
        for after_us, level in ((0, 1.0), (10_000, 0.0))
    ]
    reviewer = Reviewer(Take(Header(1, 100), events))
    return [reviewer.review(each).moves for each in (preset, with_value(preset, path, value))]


@short_bouts
def test_a_longer_step_joins_two_bouts():
    lunge = {"name": "lunge", "input": "6 punch", "step_ms": 50}
    taps = {0: "ArrowRight", 200: "KeyJ", 900: "KeyK"}
    before, after = before_and_after([lunge], 0, taps, ("moves", "lunge", "step_ms"), 200)
    assert (len(before.runs), len(after.runs)) == (0, 1)


@short_bouts
def test_inputs_are_numbered_anew_after_a_bout_that_gains_a_chord():
    # While the throw runs a second one cannot fire, so its punch is free to join another kick.
    throw = {"name": "throw", "input": "punch+kick", "step_ms": 0, "duration_ms": 100}
    taps = {0: "KeyJ", 20: "KeyK", 300: "KeyJ", 320: "KeyK", 360: "KeyK"}
    taps |= {2000: "KeyK", 3000: "KeyK"}
    before, after = before_and_after([throw], 100, taps, ("moves", "throw", "duration_ms"), 500)
    assert len(after.inputs) == len(before.inputs) + 1
    assert [each.order for each in after.inputs] == list(range(len(after.inputs)))


@short_bouts
def test_a_bout_does_not_end_while_a_press_can_still_join_a_chord():
    throw = {"name": "throw", "input": "punch+kick", "step_ms": 0, "when": "cancel"}
    burst = throw | {"name": "burst", "input": "punch+slash"}
    taps = {0: "KeyJ", 20: "KeyK", 60: "KeyL", 2000: "KeyK"}
    _, after = before_and_after([throw, burst], 100, taps, ("moves", "burst", "when"), "idle")
    assert [run[:2] for run in after.runs] == [(1, 6)]


def test_a_moves_slider_leaves_alone_the_play_that_lacks_its_steps():
    preset = built_in_preset("balanced")
    reviewer = Reviewer(platformer_take(2, preset))
    before = reviewer.review(preset).moves.inputs
    changed = with_value(preset, ("moves", "fireball", "step_ms"), 250)
    assert reviewer.is_quick(changed)
    after = reviewer.review(changed).moves.inputs
    assert sum(old is new for old, new in zip(before, after, strict=True)) > 0.7 * len(before)
