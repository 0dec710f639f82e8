"""Damaged files give a preset or one line of error, and what imports merges back unchanged."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import InputError
from tests.workbench.formats.engine_files import GODOT, MUGEN, SAMPLES, UNITY, UNITY_TEXT, imported
from workbench.formats.exporters import implied_format, plan_export
from workbench.formats.results import MAX_FILE_BYTES
from workbench.preset_files import built_in_preset

_TOKEN = re.compile(rb"[\w.]+|.", re.DOTALL)
_AWKWARD = [b"", b"-1", b"0", b"1e999", b"nan", b"9" * 5000, b"null", b"\\ud800", b"\xff", b"left"]
_junk = st.sampled_from(_AWKWARD) | st.binary(max_size=3)
_json = st.recursive(
    st.none() | st.booleans() | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=3,
)


def check(folder, name, content):
    path, preset = folder / name, None
    try:
        preset, left_out = imported(folder, name, content)
        assert all(line.isprintable() for line in left_out)
    except InputError as error:
        assert re.fullmatch(re.escape(f"{path}: ") + r".{5,300}", str(error))  # noqa: PT017
    if preset and name != MUGEN:
        assert not plan_export(preset, implied_format(path), path).changed
        plan_export(built_in_preset("balanced"), implied_format(path), path).write()
        imported(folder, name, path.read_bytes())


@pytest.mark.parametrize("name", SAMPLES)
@given(data=st.data())
def test_damaged_text(tmp_path_factory, name, data):
    tokens = _TOKEN.findall(SAMPLES[name].encode())
    # Mostly words, since a file with broken punctuation gets no further than its parser.
    words = [index for index, token in enumerate(tokens) if token[:1].isalnum()]
    places = st.sampled_from(words) | st.sampled_from(words[::-1]) | st.integers(0, len(tokens) - 1)
    for place in data.draw(st.lists(places, min_size=1, max_size=3)):
        tokens[place] = data.draw(_junk | st.sampled_from(words).map(tokens.__getitem__))
    check(tmp_path_factory.getbasetemp(), name, b"".join(tokens))


@given(data=st.data())
def test_damaged_unity_records(tmp_path_factory, data):
    document = json.loads(UNITY_TEXT)
    player = document["maps"][0]
    player["bindings"] = data.draw(st.permutations(player["bindings"]))
    records = [*document["maps"], *player["actions"], *player["bindings"]]
    for record in data.draw(st.lists(st.sampled_from(records), max_size=4)):
        key = data.draw(st.sampled_from(sorted(record) or ["name"]))
        value = data.draw(_json | st.sampled_from(records).map(lambda other, k=key: other.get(k)))
        record.pop(key, None) if value is None else record.update({key: value})
    check(tmp_path_factory.getbasetemp(), UNITY, json.dumps(document))


@given(st.lists(st.text("~/$>+|,0139 DFBUNabx", max_size=12), min_size=1, max_size=20))
def test_any_command_is_a_move_or_is_named(tmp_path_factory, commands):
    text = "".join(f"[Command]\nname=it\ncommand={each}\n" for each in commands)
    preset, left_out = imported(tmp_path_factory.getbasetemp(), MUGEN, text)
    assert preset.moves or "'it'" in left_out[0]


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("piece", ["[", '"', '"\\', "a(", " ", "\n", "a|", "~", "a"])
def test_long_runs_and_deep_nesting_end(tmp_path, name, piece):
    opening = {UNITY: '{"maps":', GODOT: "[input]\na=", MUGEN: "[Command]\ncommand="}[name]
    check(tmp_path, name, opening + piece * 30_000)


def test_godots_nesting_is_read_up_to_its_limit(tmp_path):
    def nested(depth):
        return f"deep={'[' * depth}{']' * depth}\n{SAMPLES[GODOT]}"

    assert imported(tmp_path, GODOT, nested(100)).preset.name == "Moth"
    with pytest.raises(InputError, match="line 1: is nested past the limit of 100"):
        imported(tmp_path, GODOT, nested(101))


@pytest.mark.parametrize("name", SAMPLES)
def test_a_file_past_the_limit_is_refused(tmp_path, name):
    with pytest.raises(InputError, match="larger than the limit of 4 MB"):
        imported(tmp_path, name, b" " * (MAX_FILE_BYTES + 1))
