"""Swings whose peak falls between a pad's reports."""

import pytest

from core.sticklab.phantoms import find_phantoms
from core.sticklab.readings import readings
from core.sticklab.recommend import recommend
from core.sticklab.routine import circle, flick, leave
from tests.builders import make_preset
from tests.core.sticklab.rig import left_worn, measured_between_reports

PHASES = (leave(1.6), circle(1.2), leave(0.4), flick(3))


@pytest.mark.parametrize("first_us", range(0, 16_000, 2000))
@pytest.mark.parametrize(("report_hz", "snapback_ms"), [(60, 16), (60, 40), (125, 24), (250, 16)])
def test_a_size_is_right_or_is_called_a_lower_bound(report_hz, snapback_ms, first_us):
    pad = left_worn(report_hz, snapback=0.6, snapback_ms=snapback_ms)
    swing = measured_between_reports(pad, *PHASES, first_us=first_us).report.left.snapback
    assert swing.at_least or swing.size == pytest.approx(0.6, abs=0.04)
    assert not swing.at_least or report_hz == 60


def test_a_swing_that_reads_low_says_so_and_is_still_filtered():
    pad = left_worn(60, snapback=0.6, snapback_ms=16)
    tests = [measured_between_reports(pad, *PHASES, first_us=us) for us in range(0, 16_000, 2000)]
    lowest = min((each.report for each in tests), key=lambda report: report.left.snapback.size)
    texts = {(row.part, row.what): row.text for row in readings(lowest)}
    assert texts["left stick", "snapback"] == "42% or more for 17 ms"
    assert texts["right stick", "snapback"] == "none"
    advice = recommend([lowest], make_preset(tick_hz=60))
    later = measured_between_reports(pad, leave(2), flick(16), first_us=0)
    assert find_phantoms(later, "left", advice.before).turns_us
    assert not find_phantoms(later, "left", advice.after).turns_us
