import json
from pathlib import Path

import pytest

from core.preset.codec import preset_from
from core.review.report import review_report
from tests.builders import judge

CASES = json.loads((Path(__file__).parents[2] / "cases" / "review.json").read_bytes())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_review_case(case):
    report = review_report(judge(preset_from(case["preset"]), case["take"]))
    expect = dict(case["expect"])
    if "numpad" in expect:
        assert [turn["numpad"] for turn in report["directions"]] == expect.pop("numpad")
    for section, rows in expect.items():
        assert len(report[section]) == len(rows)
        for found, wanted in zip(report[section], rows, strict=True):
            assert {key: found[key] for key in wanted} == pytest.approx(wanted, abs=0.01)
