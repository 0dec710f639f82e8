import json
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from core.events import Event, Kind
from core.firings import FiringReporter
from core.preset.paths import with_value
from core.review.disagreement import first_disagreement
from core.review.reviewer import review_take
from core.ticks import tick_at, tick_time
from tests.csharp import dotnet
from tests.csharp.presets import odd_preset, random_presets
from tests.stepping import step_every_tick
from tests.strategies import random_events
from workbench.formats.vectors.answers import play
from workbench.formats.vectors.chance import between_ticks, queue_run, random_play
from workbench.formats.vectors.writer import dump_vectors, vectors
from workbench.preset_files import built_in_names, built_in_preset
from workbench.take_files import read_take

QUEUE_CASES = Path(__file__).parents[1] / "cases" / "controller_queue.jsonl"


@pytest.fixture(scope="module")
def presets():
    return random_presets(60)


@pytest.fixture
def check(built, tmp_path):
    """Runs a command of the Checks program on some vector files, and gives its faults."""

    def run(command, documents):
        paths = [tmp_path / f"{number}.json" for number in range(len(documents))]
        for path, document in zip(paths, documents, strict=True):
            path.write_bytes(dump_vectors(document))
        *faults, summary = dotnet.run([*dotnet.program(built, "Checks"), command, *paths])
        assert summary == f"{len(paths)} files, {len(faults)} faults"
        return faults

    return run


def only(preset, *plays, **parts):
    empty = {"sticks": [], "triggers": [], "queue": {"keep_us": {}, "frames": []}}
    return {**empty, "preset": msgspec.to_builtins(preset), "plays": plays, **parts}


def crowded_play(preset, seed):
    return play("crowded", preset, random_events(Random(seed), 400))


@pytest.mark.parametrize("name", built_in_names())
def test_a_built_in_preset_gets_the_cores_answers(check, name):
    assert check("verify", [vectors(built_in_preset(name))]) == []


def test_random_presets_get_the_cores_answers(check, presets):
    assert check("verify", [vectors(preset) for preset in [odd_preset(), *presets]]) == []


def test_crowded_play_gets_the_cores_answers(check, presets):
    documents = [only(preset, crowded_play(preset, seed)) for seed, preset in enumerate(presets)]
    assert check("verify", documents) == []


def test_a_preset_changed_in_play_gets_the_cores_answers(check, presets):
    documents = []
    for seed, preset in enumerate(presets):
        random, tick_hz = Random(seed), preset.tick_hz
        events = random_events(random, 300)
        for event in random.sample(events, 12):
            other = random.choice([random.choice(presets), preset, preset])
            other = with_value(other, ("actions", "jump", "buffer_ms"), random.choice([0, 50, 200]))
            if not other.moves and random.random() < 0.5:
                other = replace(other, actions=other.actions[:-1])
            t_us = tick_time(tick_at(event.t_us, tick_hz), tick_hz)
            events.append(Event(t_us, Kind.PRESET, detail=replace(other, tick_hz=tick_hz)))
        events.sort(key=lambda event: event.t_us)
        documents.append(only(preset, play("retuned", preset, events)))
    assert check("verify", documents) == []


def test_the_queue_answers_as_the_original_does(check):
    documents = []
    for run in map(json.loads, QUEUE_CASES.read_bytes().splitlines()):
        queue = {
            "keep_us": {action: ms * 1000 for action, ms in run["keep_ms"].items()},
            "frames": [[t_ms * 1000, *rest] for t_ms, *rest in run["frames"]],
        }
        documents.append(only(built_in_preset("balanced"), queue=queue))
    assert check("verify", documents) == []


def test_a_game_with_other_settings_is_caught(check):
    preset = built_in_preset("balanced")
    changes = {
        ("jump", "coyote_ms"): (117, "after the last on the ground"),
        ("sticks", "right", "inner"): (0.16, '"stick":"right"'),
        ("triggers", "deadzone"): (0.06, "trigger: "),
    }
    for path, (value, fault) in changes.items():
        other = msgspec.to_builtins(with_value(preset, path, value))
        assert fault in "\n".join(check("verify", [{**vectors(preset), "preset": other}]))


def test_no_tick_allocates_even_while_logging(check, presets):
    chosen = [*map(built_in_preset, built_in_names()), *presets[-20:]]
    documents = [
        only(
            preset,
            play("long", preset, random_play(preset, seed, 600)),
            crowded_play(preset, seed),
            queue=queue_run(preset, seed, 200),
        )
        for seed, preset in enumerate(chosen)
    ]
    assert check("allocations", documents) == []


def test_a_logged_take_holds_the_preset_and_replays_to_its_own_fired_lines(
    check, presets, tmp_path
):
    chosen = [odd_preset(), *presets[-20:]]
    documents = [
        only(p, play("log", p, between_ticks(random_play(p, 1, 200), 1, p.tick_hz))) for p in chosen
    ]
    check("log", documents)
    for number, preset in enumerate(chosen):
        take = read_take(tmp_path / f"{number}.json.log.jsonl")
        assert take.header.logs_fired
        assert take.header.preset == preset
        reporter = FiringReporter(preset.tick_hz)
        replayed = [f for tick in step_every_tick(take, preset) for f in reporter.firings(tick)]
        logged = [event for event in take.events() if event.kind is Kind.FIRED]
        assert logged
        assert logged == [firing for firing in replayed if firing.t_us <= take.end_us]
        assert first_disagreement(review_take(take, preset)) is None
