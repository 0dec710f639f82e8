"""Planted faults, played in real time through SDL's virtual pad and the capture process."""

from itertools import groupby

import pytest

from core.controls import split_pad
from core.sticklab.measure import measure_pad
from core.sticklab.readings import readings
from core.sticklab.routine import circle, flick, leave, perform, pull, tap
from core.sticklab.wear import PadWear, StickWear, TriggerWear
from tests.core.sticklab.rig import take_of
from tests.xvfb import wait_until
from workbench.capture.client import PadCapture
from workbench.capture.virtual_pad import Step, VirtualPad

PHASES = (circle(), leave(2.5), flick(5), pull(), tap())
PADS = {
    "perfect": PadWear(report_hz=250),
    "worn": PadWear(
        left=StickWear((0.08, -0.05), 0.01, reach=0.85, snapback=0.5, snapback_ms=40),
        right=StickWear(gate="square"),
        left_trigger=TriggerWear(0.1, 0.9),
        bounce_ms=16,
        report_hz=125,
    ),
}


def script(wear):
    return [
        Step(t_us, {split_pad(event.name)[1]: event.value for event in events})
        for t_us, events in groupby(perform(wear, PHASES), lambda event: event.t_us)
    ]


@pytest.fixture(scope="module")
def reports(tmp_path_factory):
    capture, events = PadCapture(), []

    def settled():
        events.extend(capture.poll())
        return all(pad.settled for pad in pads.values())

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000")
        patch.setenv("FEELBENCH_HOME", str(tmp_path_factory.mktemp("home")))
        capture.start()
    try:
        pads = {name: VirtualPad(capture, name) for name in PADS}
        for name, pad in pads.items():
            pad.play(script(PADS[name]))
        wait_until(settled, 60)
        names = {name: pad.pad for name, pad in pads.items()}
    finally:
        capture.stop()
    take = take_of([event._replace(t_us=event.t_us - events[0].t_us) for event in events])
    return {name: measure_pad(take, pad).report for name, pad in names.items()}


def test_planted_faults_are_recovered(reports):
    report = reports["worn"]
    rest, rim, swing = report.left.rest, report.left.rim, report.left.snapback
    assert (rest.x, rest.y) == pytest.approx((0.08, -0.05), abs=0.005)
    assert rest.noise == pytest.approx(0.01, rel=0.1)
    assert (rim.least, rim.most) == pytest.approx((0.85, 0.85), abs=0.05)
    assert report.right.rim.gate == "square"
    assert swing.size == pytest.approx(0.5, abs=0.07)
    trigger = report.left_trigger
    assert (trigger.rest, trigger.top) == pytest.approx((0.1, 0.9), abs=0.001)
    # A busy computer delays polls, so times get more room here than on a modelled take.
    assert swing.duration_ms == pytest.approx(40, abs=25)
    assert report.bounce.bounced >= 3
    assert report.rate.hz == pytest.approx(125, rel=0.1)


def test_a_perfect_pad_raises_no_alarm(reports):
    report = reports["perfect"]
    assert not report.repeats
    assert [row for row in readings(report) if row.alarm] == []
    assert report.rate.hz == pytest.approx(250, rel=0.1)
