import csv
import json
import subprocess
import sys

import pytest

from tests.builders import airborne, locked, take_bytes, tap
from ui.cli import main


@pytest.fixture
def take(tmp_path):
    """Under `strict`: a jump 50 ms late, one 100 ms early, one on time, and a dash under a lock."""
    lines = airborne(1010, 1500), tap(1050), airborne(2000, 3000), tap(2900), tap(4001, hold_ms=5)
    path = tmp_path / "play.jsonl"
    path.write_bytes(take_bytes(*lines, locked(5000, 5200), tap(5150, "KeyK"), tick_hz=60))
    return str(path)


@pytest.fixture
def sweep(take, capsys):
    def sweep(*options):
        assert main(["sweep", take, *options, "--preset", "strict"]) == 0
        return capsys.readouterr().out

    return sweep


def test_the_table_has_both_windows_and_the_advice(sweep):
    lines = [" ".join(line.split()) for line in sweep().splitlines()]
    assert "3 presses counted, 0 left out as uncertain." in lines
    assert "50-300 2 66.7 1 0 0" in lines
    assert "100-434 2 66.7 1 0 1 100.0 100.0" in lines
    assert lines[-1].startswith("Recommended: coyote 50 ms, buffer 100 ms. That rescues 2 of 2")


def test_a_small_grid_is_printed_whole(sweep):
    out = sweep("--coyote", "0:50:50", "--buffer", "0:100:100")
    assert "0 100 0 33.3 66.7 50 66.7 100.0" in " ".join(out.split())


def test_json_has_every_cell_and_the_recommendation(sweep):
    document = json.loads(sweep("--json", "--share", "0.5"))
    assert len(document["cells"]) == 19 * 37
    best = document["recommendation"]
    assert (best["coyote_ms"], best["buffer_ms"], best["interval"]) == (50, 0, [0.0945, 0.9055])


def test_csv_for_another_action(sweep):
    rows = csv.DictReader(sweep("--csv", "--action", "Dash", "--buffer", "30:70").splitlines())
    fired = {row["buffer_ms"]: row["fired"] for row in rows}
    assert fired == {"17": "0", "34": "0", "50": "1", "67": "1"}


def test_a_take_named_twice_counts_once(sweep, take):
    assert json.loads(sweep(take, "--json"))["presses"] == 3


def test_near_misses_follow_the_baseline_and_the_horizon(sweep):
    assert json.loads(sweep("--json", "--baseline", "forgiving"))["recommendation"] is None
    assert json.loads(sweep("--json", "--horizon", "60"))["near_misses"] == 1


def test_rates(sweep):
    rates = json.loads(sweep("--json", "--action", "jump", "--rates", "1000, 60"))["rates"]
    assert [(r["tick_hz"], r["unpolled"], r["estimate"]) for r in rates] == [
        (60, 1, False),
        (1000, 0, True),
    ]
    assert sweep("--rates").count("estimate") == 3
    assert len(sweep("--csv", "--rates").splitlines()) == 5


def test_the_preset_is_the_first_takes_own_or_else_the_default(take, capsys):
    for takes, name in (["order-wait", take], "order-wait"), ([take, "order-wait"], "balanced"):
        assert main(["sweep", *takes, "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["preset"] == name


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--coyote 0-300", "--coyote: '0-300' must be whole ms"),
        ("--buffer 300:0", "must rise"),
        ("--buffer 0:9000", "end by 5000 ms"),
        ("--buffer 0:100:0", "at least 1 ms"),
        ("--buffer 0:5000:1", "cells is past the limit"),
        ("--share 90", "at most 1"),
        ("--share nan", "at most 1"),
        ("--action dahs", "did you mean 'dash'"),
        ("--action dash --coyote 0:100", "is not the jump"),
        ("--rates 0", "--rates: "),
        ("--rates 60 --buffer 0:100", "does not go with --rates"),
    ],
)
def test_bad_options_get_one_line(take, capsys, options, message):
    assert main(["sweep", take, *options.split()]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert message in line


def test_too_many_cells_are_refused_before_any_take_is_read(capsys):
    assert main(["sweep", "absent.jsonl", "--coyote", "0:5000:1", "--buffer", "0:5000:1"]) == 2
    assert "25,010,001 cells" in capsys.readouterr().err


def test_it_loads_no_toolkit(take):
    script = (
        "import sys; from ui.cli import main; main(['sweep', sys.argv[1]]);"
        "print(sorted({'PySide6', 'sdl2'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, take]).split()[-1] == b"[]"
