import json
import os

import jsonschema
import pytest

from core.errors import InputError
from core.preset.codec import dump_preset
from core.preset.paths import with_value
from tests.workbench.formats.engine_files import GODOT, GODOT_TEXT, SAMPLES, UNITY, exported
from workbench.formats.exporters import (
    EXPORTERS,
    Exporter,
    UnrelatedFileError,
    implied_format,
    plan_export,
)
from workbench.formats.results import Rendered
from workbench.preset_files import built_in_preset, read_preset

PRESET = built_in_preset("balanced")
TAKE = json.dumps({"feelbench_take": 1, "preset": json.loads(dump_preset(PRESET))})


def render_two_files(preset, path, existing):
    files = {path / "a.txt": b"ours", path / "deep" / "b.txt": preset.name.encode()}
    return Rendered(files, may_replace=lambda content: content.startswith(b"ours"))


def test_json_is_the_whole_preset_and_fits_the_schema_beside_it(tmp_path):
    plan = exported(PRESET, tmp_path / "feel.json")
    assert (plan.merges, plan.left_out) == (False, [])
    assert read_preset(tmp_path / "feel.json") == PRESET
    schema = json.loads((tmp_path / "feel.schema.json").read_bytes())
    jsonschema.validate(json.loads((tmp_path / "feel.json").read_bytes()), schema)


def test_only_files_that_differ_are_written(tmp_path):
    path = tmp_path / "feel.json"
    exported(PRESET, path)
    assert plan_export(PRESET, "json", path).write() == []
    plan = plan_export(with_value(PRESET, ("jump", "coyote_ms"), 150), "json", path)
    assert '-    "coyote_ms": 100,\n+    "coyote_ms": 150,\n' in plan.diff
    assert plan.write() == [path]


@pytest.mark.parametrize(
    ("name", "expected"),
    [("a.json", "json"), ("A.InputActions", "unity"), (GODOT, "godot"), ("feel", "json")],
)
def test_a_name_implies_its_format(tmp_path, name, expected):
    assert implied_format(tmp_path / name) == expected


@pytest.mark.parametrize("format_name", ["json", "unity", "godot"])
@pytest.mark.parametrize("content", [TAKE, *SAMPLES.values(), "[ini]\na=1\n"], ids=range(5))
def test_a_file_of_another_kind_is_refused(tmp_path, format_name, content):
    (path := tmp_path / "file").write_text(content)
    if content == {"unity": SAMPLES[UNITY], "godot": GODOT_TEXT}.get(format_name):
        assert plan_export(PRESET, format_name, path).merges
    else:
        with pytest.raises(InputError, match="file: "):
            plan_export(PRESET, format_name, path)


def test_an_unrelated_file_in_the_schemas_place_is_replaced_only_on_request(tmp_path):
    (schema := tmp_path / "feel.schema.json").write_text('{"type": "object"}')
    with pytest.raises(UnrelatedFileError, match=r"feel\.schema\.json"):
        plan_export(PRESET, "json", tmp_path / "feel.json")
    assert schema in plan_export(PRESET, "json", tmp_path / "feel.json", replace=True).write()


def test_a_file_that_changed_after_the_plan_is_left_alone(tmp_path):
    (path := tmp_path / GODOT).write_text(GODOT_TEXT)
    plan = plan_export(PRESET, "godot", path)
    path.write_text(GODOT_TEXT + "saved=true\n")
    with pytest.raises(InputError, match="has changed since"):
        plan.write()
    assert path.read_text() == GODOT_TEXT + "saved=true\n"


def test_a_failed_write_leaves_the_file_whole(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(28, "No space left on device")

    (path := tmp_path / GODOT).write_text(GODOT_TEXT)
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(InputError, match="No space left"):
        exported(PRESET, path)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], GODOT_TEXT)


def test_a_folder_given_for_a_file_gets_the_suggested_name(tmp_path):
    assert plan_export(PRESET, "godot", tmp_path).write() == [tmp_path / GODOT]


def test_a_format_may_fill_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.setitem(
        EXPORTERS, "two", Exporter("two", "Two", "Out/", f"{__name__}:render_two_files")
    )
    assert len(plan_export(PRESET, "two", tmp_path / "out").write()) == 2
    assert (tmp_path / "out" / "deep" / "b.txt").read_text() == "balanced"
    (tmp_path / "out" / "a.txt").write_text("theirs")
    with pytest.raises(UnrelatedFileError):
        plan_export(PRESET, "two", tmp_path / "out")


def test_the_difference_spells_out_terminal_codes(tmp_path):
    (path := tmp_path / GODOT).write_text("config_version=5 ; \x1b[2J\n")
    assert " config_version=5 ; \\x1b[2J\n" in plan_export(PRESET, "godot", path).diff
