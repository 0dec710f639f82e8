import pytest

from core.sticklab.routine import perform
from core.sticklab.wear import WORN_PAD, StickWear, WornStick


def test_a_seed_decides_the_events():
    assert perform(WORN_PAD, seed=1) == perform(WORN_PAD, seed=1) != perform(WORN_PAD, seed=2)


def flicked(frame_us):
    stick = WornStick(StickWear((0.1, 0), reach=0.9, snapback=0.5), report_hz=250)
    times = range(0, 400_001, frame_us)
    return [s for t in times for s in stick.advance(t, (1, 0) if t < 200_000 else None)]


def test_a_stick_let_go_swings_past_its_centre_and_falls_silent():
    samples = flicked(20_000)
    assert max(sample.x for sample in samples) == 0.9
    assert min(sample.x for sample in samples) == pytest.approx(-0.4)
    assert samples[-1] == (260_000, 0.1, 0)
    assert all(sample.t_us % 4000 == 0 for sample in samples)


def test_the_frame_rate_does_not_change_the_reports():
    assert flicked(1000) == flicked(50_000)


def test_a_long_pause_is_not_caught_up():
    stick = WornStick(StickWear(noise=0.01))
    stick.advance(0, None)
    assert len(stick.advance(3_600_000_000, None)) == 1
