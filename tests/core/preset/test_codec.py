import codecs
import json
import sys

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError, dump_preset, load_preset
from core.preset.codec import MAX_PRESET_BYTES, dump_schema
from tests.strategies import json_values, presets
from workbench.preset_files import built_in_names, built_in_preset

JUMP = {"name": "jump", "bindings": ["Space"]}
MOVE = {"name": "hop", "input": "2 jump"}


def encoded(**keys):
    return json.dumps({"feelbench_preset": 1, **keys}, indent=1).encode()


def test_every_key_but_the_first_has_its_documented_default():
    filled = json.loads(dump_preset(load_preset(encoded(actions=[JUMP], moves=[MOVE]))))
    assert filled["tick_hz"] == 60
    assert filled["sticks"][0] == {
        "name": "left",
        "shape": "scaled_radial",
        "inner": 0.15,
        "outer": 0.95,
        "exponent": 1,
        "anti": 0,
        "snapback_ms": 0,
        "curve": [],
    }
    assert filled["triggers"] == {"deadzone": 0.05, "press": 0.5, "release": 0.4}
    assert filled["actions"] == [{**JUMP, "buffer_ms": 0, "order": "own", "repeat": False}]
    assert filled["jump"] == {"action": "jump", "coyote_ms": 0, "air_jumps": 0, "reground_ms": 100}
    assert filled["combos"] == {"matcher": "lookback", "chord_ms": 0}
    windows = [filled["moves"][0][key] for key in ("step_ms", "total_ms", "charge_ms", "when")]
    assert windows == [200, 600, 700, "idle"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (encoded(jump={"coyote_ms": -5}), r"jump\.coyote_ms: -5 is negative"),
        (encoded(jump={"coyote_ms": 83.5}), r"jump\.coyote_ms: must be a whole number, not 83\.5"),
        (encoded(jump={"coyote_ms": True}), "must be a whole number, not True"),
        (encoded(jump={"coyote": 5}), "jump: unknown key 'coyote'; did you mean 'coyote_ms'"),
        (encoded(jump={"action": "leap"}), r"jump\.action: unknown action 'leap'"),
        (encoded(tick_hz=0), "tick_hz: 0 is out of range; it must be from 1 to 1000 Hz"),
        (encoded(sticks=[{"inner": 0.9, "outer": 0.5}]), r"inner \(0\.9\) must be below outer"),
        (encoded(sticks=[{"inner": float("nan")}]), r"sticks\.0\.inner: nan is out of range"),
        (encoded(sticks=[{"shape": "round"}]), "'round' is not one of none, axial"),
        (
            encoded(sticks=[{"curve": [{"x": 0.5, "y": 0.6}, {"x": 0.6, "y": 0.5}]}]),
            "must not fall",
        ),
        (encoded(triggers={"release": 0.9}), r"triggers: release \(0\.9\) must not be above"),
        (encoded(actions=[JUMP, {"name": "Jump"}]), "actions: duplicate name 'Jump'"),
        (encoded(actions=[{"bindings": []}]), r"actions\.0: the key 'name' is missing"),
        (encoded(actions=[{"name": "a", "bindings": ["Spacebar"]}]), "did you mean 'Space'"),
        (encoded(actions=[{"name": "a", "bindings": ["W"]}]), "did you mean 'KeyW'"),
        (encoded(actions=[{"name": "a", "bindings": ["Pad:LeftX"]}]), r"add \+ or -"),
        (encoded(actions=[{"name": "a", "bindings": "Space"}]), "must be a list"),
        (encoded(actions=[{"name": "\ud800"}]), "not valid Unicode"),
        (encoded(moves=[MOVE]), r"moves\.hop\.input: .*character 3: unknown action 'jump'"),
        (
            encoded(actions=[JUMP], moves=[{**MOVE, "cancels": [{"into": "hopp"}]}]),
            r"moves\.hop\.cancels\.0: unknown move 'hopp'; did you mean 'hop'",
        ),
        (encoded(moves=[MOVE] * 1001), "moves: has 1001 items; the limit is 1000"),
        (b'{"feelbench_preset": 2, "new": 1}', "format 2 is newer"),
        (b'{"feelbench_preset": 1, "name": "a", "name": "b"}', "'name' is given twice"),
        (b'{"feelbench_preset": 1,\n "name" "a"}', "line 2, column 9: broken JSON"),
        (b'{"feelbench_preset": 1, "name": "caf\xe9"}', "not UTF-8"),
        (b'{"name": "a"}', "is not a Feelbench preset"),
        (b" \n", "is empty"),
        (b'{"feelbench_preset": 1,\n // mine\n}', "line 2, column 2: .*comments are not allowed"),
        (b'{"feelbench_preset": 1,\n}', "trailing comma"),
        (b'{"feelbench_take": 1}\n{"tick": 0}\n', "is a take, where a preset is wanted"),
        (b"[" * 200_000, "nested too deeply"),
        (b'{"feelbench_preset": 1, "tick_hz": ' + b"9" * 5000 + b"}", "too many digits"),
        (b" " * (MAX_PRESET_BYTES + 1), "larger than the limit of 4 MB"),
    ],
    ids=lambda value: value[:40] if isinstance(value, str) else "",
)
def test_a_bad_preset_is_refused_with_its_place_and_cause(data, message):
    with pytest.raises(InputError, match=message):
        load_preset(data)


def test_a_preset_as_people_save_and_type_it_reads_the_same():
    clean = encoded(actions=[{**JUMP, "order": "wait", "buffer_ms": 120}], moves=[MOVE])
    typed = clean.replace(b'"Space"', b'" space"').replace(b'"wait"', b'"Wait"')
    typed = typed.replace(b"buffer_ms", b"Buffer_MS").replace(b"120", b"120.0")
    saved = codecs.BOM_UTF8 + b"\r\n" + typed.replace(b"\n", b"\r\n\r\n")
    assert load_preset(saved) == load_preset(clean)
    assert load_preset(clean.decode().encode("utf-16")) == load_preset(clean)


@given(presets())
def test_an_export_loads_again_and_is_stable(preset):
    assert load_preset(dump_preset(preset)) == preset
    assert dump_preset(load_preset(dump_preset(preset))) == dump_preset(preset)


@pytest.mark.parametrize("name", built_in_names())
def test_the_schema_accepts_each_built_in_preset_and_not_a_spoilt_one(name):
    schema, preset = json.loads(dump_schema()), json.loads(dump_preset(built_in_preset(name)))
    jsonschema.validate(preset, schema)
    preset["jump"]["coyote_ms"] = -1
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(preset, schema)


@given(presets(), json_values, st.randoms(use_true_random=True))
def test_any_value_anywhere_loads_or_is_refused_in_one_line(preset, junk, random):
    document = node = json.loads(dump_preset(preset))
    while True:
        key = random.choice(list(node) if isinstance(node, dict) else range(len(node)))
        if not (isinstance(node[key], dict | list) and node[key]) or random.random() < 0.2:
            break
        node = node[key]
    node[key] = junk
    try:
        loaded = load_preset(json.dumps(document).encode())
    except InputError as error:
        message = str(error)
    else:
        message = ""
        assert load_preset(dump_preset(loaded)) == loaded
    assert "\n" not in message


@pytest.mark.parametrize(
    ("name", "coyote_ms", "buffer_ms", "air_jumps", "order"),
    [
        ("strict", 0, 0, 0, "own"),
        ("forgiving", 120, 120, 0, "own"),
        ("deepnight", 150, 600, 1, "wait"),
        ("celeste", 100, 80, 0, "own"),
    ],
)
def test_built_in_presets_hold_their_games_values(name, coyote_ms, buffer_ms, air_jumps, order):
    preset = built_in_preset(name)
    found = preset.jump.coyote_ms, preset.jump_action.buffer_ms, preset.jump.air_jumps
    assert (*found, preset.jump_action.order) == (coyote_ms, buffer_ms, air_jumps, order)


def test_a_value_nested_just_short_of_the_recursion_limit_is_refused():
    for depth in range(sys.getrecursionlimit() - 200, sys.getrecursionlimit()):
        with pytest.raises(InputError):
            load_preset(b'{"feelbench_preset": 1, "name": %b}' % (b"[" * depth + b"]" * depth))
