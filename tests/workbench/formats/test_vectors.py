import json
import os
import subprocess
import sys

import pytest
from hypothesis import given, settings

from core.preset.codec import preset_from
from core.preset.paths import value_at, with_value
from core.ticks import smallest_ms, ticks_in
from tests import strategies
from tests.builders import FIGHTER_ACTIONS, JUMP, make_preset, make_take
from workbench.formats.exporters import UnrelatedFileError, implied_format, plan_export
from workbench.formats.vectors.answers import answers
from workbench.formats.vectors.writer import dump_vectors, vectors
from workbench.preset_files import built_in_names, built_in_preset


def every_window(matcher):
    """Each window here makes a difference that play can show."""
    jab = {
        "name": "jab",
        "input": "punch",
        "duration_ms": 900,
        "cancels": [
            {"into": "fireball", "from_ms": 100, "to_ms": 200},
            {"into": "ender", "from_ms": 500, "to_ms": 600, "input": "~kick"},
        ],
        "preinputs": [{"from_ms": 400, "to_ms": 520, "allow": ["ender"]}],
    }
    return make_preset(
        tick_hz=60,
        sticks=[{"name": "left", "snapback_ms": 50}],
        actions=[{**action, "buffer_ms": 50} for action in (JUMP, *FIGHTER_ACTIONS)],
        jump={"coyote_ms": 100, "air_jumps": 0, "reground_ms": 150},
        combos={"matcher": matcher, "chord_ms": 34},
        moves=[
            jab,
            {"name": "fireball", "input": "236 punch", "total_ms": 400, "priority": 1},
            {"name": "boom", "input": "[4] 6 kick", "priority": 1},
            {"name": "throw", "input": "punch+kick", "priority": 2},
            {"name": "ender", "input": "22 kick", "when": "cancel", "step_ms": 100},
        ],
    )


WINDOWS = [
    *("sticks.left.snapback_ms", "jump.coyote_ms", "jump.reground_ms", "combos.chord_ms"),
    *("actions.jump.buffer_ms", "actions.punch.buffer_ms", "actions.kick.buffer_ms"),
    *("moves.fireball.step_ms", "moves.fireball.total_ms", "moves.boom.charge_ms"),
    *("moves.jab.duration_ms", "moves.jab.cancels.0.from_ms", "moves.jab.cancels.0.to_ms"),
    *("moves.jab.cancels.1.to_ms", "moves.jab.preinputs.0.from_ms", "moves.jab.preinputs.0.to_ms"),
]


def edge_plays(preset):
    return [play for play in vectors(preset)["plays"] if not play["name"].startswith("random")]


def replayed(play, preset):
    lines = [
        {**line, "t_ms": line["t_us"] / 1000} if "t_us" in line else line for line in play["lines"]
    ]
    events = make_take(lines, tick_hz=preset.tick_hz).events()
    return list(answers(preset, events, play["ticks"]))


def notices(plays, preset):
    return any(replayed(play, preset) != play["answers"] for play in plays)


@pytest.mark.parametrize("matcher", ["lookback", "accumulate"])
def test_any_window_that_is_a_tick_too_long_or_short_is_caught_without_luck(matcher):
    preset = every_window(matcher)
    plays, unnoticed = edge_plays(preset), []
    assert not notices(plays, preset)
    for path in (tuple(window.split(".")) for window in WINDOWS):
        for change in (-1, 1):
            ms = smallest_ms(ticks_in(value_at(preset, path), 60) + change, 60)
            if not notices(plays, with_value(preset, path, ms)):
                unnoticed.append((path, change))
    assert unnoticed == []


@pytest.mark.parametrize(
    ("path", "values"),
    [
        ("directions.press", (0.499, 0.501)),
        ("directions.release", (0.399, 0.401)),
        ("directions.diagonal_deg", (44.9, 45.1)),
        ("directions.socd_x", ("last", "first", "left", "right")),
        ("directions.socd_y", ("last", "first", "up", "down")),
        ("triggers.press", (0.499, 0.501)),
        ("triggers.release", (0.399, 0.401)),
    ],
)
def test_another_threshold_or_rule_is_caught_without_luck(path, values):
    preset = built_in_preset("balanced")
    plays = edge_plays(preset)
    for value in values:
        assert notices(plays, with_value(preset, tuple(path.split(".")), value)), value


@pytest.mark.parametrize("name", built_in_names())
def test_a_built_in_presets_file_is_small_and_fires_every_move(name):
    preset = built_in_preset(name)
    content = dump_vectors(vectors(preset))
    assert len(content) < 500_000
    fired = {row.get("move") for play in edge_plays(preset) for row in play["answers"]}
    assert fired >= {move.name for move in preset.moves}


@settings(max_examples=15)
@given(strategies.presets())
def test_the_file_holds_all_that_is_needed_to_get_its_answers(preset):
    document = json.loads(dump_vectors(vectors(preset)))
    assert preset_from(document["preset"]) == preset
    assert not notices(document["plays"], preset)


def test_a_preset_with_nothing_in_it_has_vectors():
    document = json.loads(dump_vectors(vectors(make_preset())))
    assert document["sticks"]
    assert any(play["answers"] for play in document["plays"])


def test_a_changed_window_changes_few_lines():
    preset = built_in_preset("balanced")
    before, after = (
        dump_vectors(vectors(each)).splitlines()
        for each in (preset, with_value(preset, ("jump", "coyote_ms"), 117))
    )
    assert 0 < len(set(after) - set(before)) < 30


def test_every_run_of_the_command_writes_the_same_bytes(tmp_path):
    for seed in "12":
        command = ["export", "fighter", "--to", "vectors", "-o", tmp_path / f"{seed}.json"]
        environment = {**os.environ, "PYTHONHASHSEED": seed}
        subprocess.run([sys.executable, "-m", "ui", *command], env=environment, check=True)
    assert (tmp_path / "1.json").read_bytes() == (tmp_path / "2.json").read_bytes()


@pytest.mark.parametrize(
    ("format_name", "target", "file"),
    [("vectors", "a.vectors.json", "a.vectors.json"), ("csharp", ".", "FeelEngine.cs")],
)
def test_an_export_replaces_an_earlier_one_and_nothing_else(tmp_path, format_name, target, file):
    for name in ("strict", "balanced"):
        assert plan_export(built_in_preset(name), format_name, tmp_path / target).write()
    (tmp_path / file).write_text("someone's work")
    with pytest.raises(UnrelatedFileError):
        plan_export(built_in_preset("strict"), format_name, tmp_path / target)


def test_the_suffix_implies_the_format(tmp_path):
    assert implied_format(tmp_path / "game.vectors.json") == "vectors"
