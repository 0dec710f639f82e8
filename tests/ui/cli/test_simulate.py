import json

import pytest

from ui.cli import main


def report(capsys, *words):
    assert main(["simulate", "fighter", "--json", "--tries", "20", *words]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_table_is_labelled_as_simulated(capsys):
    assert main(["simulate", "balanced", "--tries", "10", "--move", "FIREBALL"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[0].startswith("Simulated: 90 ms between steps")
    assert [line.split()[0] for line in lines if line.endswith("now")] == ["200"]


def test_every_try_at_every_move_is_accounted_for(capsys):
    result = report(capsys)
    assert result["simulated"] is True
    assert [sum(each["tries"] for each in row["fired"]) for row in result["moves"]] == [20] * 20


def test_the_player_can_be_fitted_to_a_take(capsys):
    result = report(capsys, "--move", "fireball", "--fit", "overlap", "--window", "total_ms")
    assert result["player"]["gap_ms"] == pytest.approx(57.4, abs=0.1)
    assert result["window"] == "moves.fireball.total_ms"
    assert result["curve"][-1]["success_percent"] > result["curve"][0]["success_percent"]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("celeste", "celeste: has no moves"),
        ("fighter --move firebal", "did you mean 'fireball'?"),
        ("fighter --gap-ms 0", "--gap-ms: must be from 1 to"),
        ("fighter --tries 99999999", "--tries: must be from 1 to"),
        ("fighter --fit overlap", "--fit: add --move"),
        ("fighter --fit overlap --move stomp", "too few tries"),
    ],
)
def test_bad_input_gets_one_line(words, message, capsys):
    assert main(["simulate", *words.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert message in line
