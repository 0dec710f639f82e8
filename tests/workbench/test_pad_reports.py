import codecs

import pytest
from msgspec.structs import replace

from core.errors import InputError
from core.sticklab.wear import WORN_PAD
from tests.core.sticklab.rig import measured
from workbench.pad_reports import read_report, reports_folder, save_report, saved_reports


@pytest.fixture
def report():
    return measured(WORN_PAD).report


def test_saving_again_keeps_the_earlier_report(report):
    paths = [save_report(report) for _ in range(3)]
    shelf = saved_reports()
    assert sorted(shelf.reports) == sorted(set(paths))
    assert [replace(each, measured_at="") for each in shelf.reports.values()] == [report] * 3


@pytest.mark.parametrize("name", ["../../up", "手柄", "a/b\\c:d", "x" * 100])
def test_any_name_is_kept_and_stays_in_the_folder(report, name):
    path = save_report(replace(report, name=name))
    assert (path.parent, read_report(path).name) == (reports_folder(), name)


def test_a_report_saved_again_on_windows_reads_the_same(report):
    path = save_report(report)
    clean = read_report(path)
    path.write_bytes(codecs.BOM_UTF8 + path.read_bytes().replace(b"\n", b"\r\n"))
    assert read_report(path) == clean


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('report": 1', 'report": 2', "format 2"),
        ("feelbench_pad_report", "feelbench_preset", "not a pad report"),
        ('"top": 0.9', '"top": NaN', "left_trigger.top"),
        ('"top": 0.9', '"top": -4', "left_trigger.top"),
        ('"left": {', '"left": ' + "[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_a_damaged_report_is_named_and_hides_no_other(report, old, new, cause):
    good, bad = save_report(report), save_report(report)
    bad.write_text(bad.read_text().replace(old, new))
    shelf = saved_reports()
    assert list(shelf.reports) == [good]
    assert shelf.problems[0].startswith(str(bad))
    assert cause in shelf.problems[0]


def test_a_folder_that_cannot_be_made_is_one_line(report):
    reports_folder().write_text("in the way")
    with pytest.raises(InputError, match="pads"):
        save_report(report)
