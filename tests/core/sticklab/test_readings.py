import pytest

from core.sticklab.readings import readings
from core.sticklab.wear import PadWear, TriggerWear
from tests.core.sticklab.rig import left_worn, measured

# For each measurement, a pad just inside its threshold and one just outside.
THRESHOLDS = {
    "centre offset": (left_worn(offset=(0.048, 0)), left_worn(offset=(0.052, 0))),
    "noise": (left_worn(noise=0.009), left_worn(noise=0.011)),
    "reach": (left_worn(reach=0.91), left_worn(reach=0.89)),
    "circularity error": (left_worn(reach=0.86), left_worn(reach=0.84)),
    "snapback": (left_worn(snapback=0.24), left_worn(snapback=0.26)),
    "rest": tuple(PadWear(left_trigger=TriggerWear(rest=rest)) for rest in (0.05, 0.06)),
    "full pull": tuple(PadWear(left_trigger=TriggerWear(top=top)) for top in (0.95, 0.94)),
    "rate": (PadWear(report_hz=100), PadWear(report_hz=95)),
}


@pytest.mark.parametrize("what", THRESHOLDS)
def test_a_fault_begins_at_its_documented_threshold(what):
    inside, outside = (
        {row.what for row in readings(measured(pad).report) if row.alarm}
        for pad in THRESHOLDS[what]
    )
    assert what in outside - inside
