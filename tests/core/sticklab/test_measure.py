import math

import numpy as np
import pytest
from hypothesis import example as example_of
from hypothesis import given, settings
from hypothesis import strategies as st

from core.events import Event, Kind
from core.sticklab.measure import measure_pad
from core.sticklab.readings import readings
from core.sticklab.routine import Hands, Phase, circle, flick, leave, perform, pull, tap
from core.sticklab.wear import WORN_PAD, PadWear, TriggerWear
from core.take.writer import dump_take
from core.ticks import tick_at, tick_time
from tests.core.sticklab import example
from tests.core.sticklab.rig import left_worn, measured, take_of


def advice(report, step, part="left stick"):
    return next(each.advice for each in report.repeats if (each.step, each.part) == (step, part))


@pytest.mark.parametrize("report_hz", [125, 250, 1000])
def test_a_perfect_pad_raises_no_alarm(report_hz):
    report = measured(PadWear(report_hz=report_hz)).report
    assert not report.repeats
    assert [row for row in readings(report) if row.alarm] == []
    assert (report.left.rest.radius, report.left.rim.circularity_pct) == (0, 0)
    assert report.left.snapback.size == 0


@settings(max_examples=40)
@given(
    offset=st.tuples(st.floats(-0.15, 0.15), st.floats(-0.15, 0.15)),
    noise=st.floats(0, 0.02),
    reach=st.floats(0.75, 1),
    snapback=st.floats(0.2, 0.65),
    snapback_ms=st.floats(24, 60),
    report_hz=st.sampled_from([125, 250]),
    seed=st.integers(0, 999),
)
def test_planted_stick_faults_are_recovered_together(seed, **faults):
    report = measured(left_worn(**faults), seed=seed).report
    rest, rim, swing = report.left.rest, report.left.rim, report.left.snapback
    noise, period_ms = faults["noise"], 1000 / faults["report_hz"]
    assert not report.repeats
    assert (rest.x, rest.y) == pytest.approx(faults["offset"], abs=0.005)
    assert rest.noise == pytest.approx(noise, rel=0.1, abs=0.0005)
    assert (rim.least, rim.most) == pytest.approx([faults["reach"]] * 2, abs=0.01 + 4 * noise)
    assert swing.size == pytest.approx(faults["snapback"], abs=0.04 + 3 * noise)
    assert swing.duration_ms == pytest.approx(faults["snapback_ms"], abs=period_ms + 1, rel=0.25)
    assert report.rate.hz == pytest.approx(faults["report_hz"], rel=0.02)


@pytest.mark.parametrize("gate", ["round", "octagon", "square"])
def test_a_gate_is_named_and_its_circularity_matches_its_geometry(gate):
    # The furthest point of each of 48 bins is its edge, or a corner that lies inside it.
    degrees = np.arange(48)[:, None] * 7.5 + [-3.75, 0, 3.75]
    radii = {
        "round": np.ones_like(degrees),
        "octagon": math.cos(math.pi / 8) / np.cos(np.radians(degrees % 45 - 22.5)),
        "square": 1 / np.cos(np.radians((degrees + 45) % 90 - 45)),
    }[gate].max(axis=1)
    rim = measured(left_worn(gate=gate), circle()).report.left.rim
    assert rim.gate == gate
    assert rim.circularity_pct == pytest.approx(100 * np.sqrt(np.mean((radii - 1) ** 2)), abs=1)


@pytest.mark.parametrize(("hz", "jitter_ms"), [(60, 0), (125, 1.0), (250, 0.5), (500, 0)])
def test_report_rate_and_jitter(hz, jitter_ms):
    rate = measured(PadWear(report_hz=hz, jitter_ms=jitter_ms), circle()).report.rate
    assert rate.hz == pytest.approx(hz, rel=0.02)
    assert rate.jitter_ms == pytest.approx(jitter_ms, abs=0.2)
    assert not rate.at_limit


def test_a_rate_near_the_poll_rate_or_a_games_tick_rate_is_only_a_lower_bound():
    assert measured(PadWear(report_hz=1000), circle()).report.rate.at_limit
    events = perform(PadWear(), [circle()])
    logged = [event._replace(t_us=tick_time(tick_at(event.t_us, 60), 60)) for event in events]
    rate = next(
        r for r in readings(measure_pad(take_of(logged), "Pad0").report) if r.what == "rate"
    )
    assert (rate.text, rate.alarm) == ("60 Hz or more", "")


@pytest.mark.parametrize("hz", [125, 250, 1000])
def test_an_eight_bit_stick_is_not_taken_for_a_slower_one(hz):
    levels, events = {}, []
    for event in perform(left_worn(hz, noise=0.002), [circle(seconds_a_turn=2)]):
        if levels.get(event.name) != (level := round(event.value * 127) / 127):
            levels[event.name] = level
            events.append(event._replace(value=level))
    rate = measure_pad(take_of(events), "Pad0").report.rate
    assert rate.at_limit if hz == 1000 else rate.hz == pytest.approx(hz, rel=0.02)


def test_a_very_noisy_stick_is_still_found_at_rest():
    rest = measured(left_worn(125, noise=0.05, offset=(0.1, 0))).report.left.rest
    assert (rest.x, rest.noise) == pytest.approx((0.1, 0.05), rel=0.1)


def test_axes_logged_a_moment_apart_are_one_report():
    events = [
        event._replace(t_us=event.t_us + 50 * event.name.endswith("Y"))
        for event in perform(PadWear(report_hz=125), [circle()])
    ]
    assert measure_pad(take_of(events), "Pad0").report.rate.hz == pytest.approx(125, rel=0.02)


def test_trigger_rest_and_range():
    report = measured(PadWear(left_trigger=TriggerWear(0.12, 0.83)), pull()).report
    assert (report.left_trigger.rest, report.left_trigger.top) == (0.12, 0.83)
    assert (report.right_trigger.rest, report.right_trigger.top) == (0, 1)


@pytest.mark.parametrize("bounce_ms", [0, 4, 12])
def test_bounce(bounce_ms):
    bounce = measured(PadWear(bounce_ms=bounce_ms, report_hz=1000), tap(6)).report.bounce
    assert (bounce.presses, bounce.bounced) == (6, 6 if bounce_ms else 0)
    assert bounce.longest_ms == pytest.approx(bounce_ms, abs=1)


def test_steps_are_found_in_any_order():
    report = measured(WORN_PAD, tap(), flick(), pull(), circle(), leave()).report
    assert not report.repeats
    assert (report.left.rest.x, report.left.rest.y) == pytest.approx((0.14, -0.07), abs=0.005)


def thumb(path, seconds=3):
    return Phase(seconds, lambda t: Hands(path(t)))


@pytest.mark.parametrize(
    ("phases", "step", "words"),
    [
        ([leave(0.8), circle()], "leave", "never still"),
        ([thumb(lambda t: (0.2 * math.sin(3 * t), 0))], "leave", "never still"),
        ([thumb(lambda t: (0.06 * t, 0))], "leave", "never still"),
        ([thumb(lambda t: (0.8, 0))], "leave", "never still"),
        ([leave(), flick()], "circle", "not circled"),
        ([circle(0.6)], "circle", "of the rim"),
        ([circle(push=0.55)], "circle", "away from the rim"),
        ([circle(push=0.7), flick()], "circle", "away from the rim"),
        ([flick(2)], "flick", "2 of 3"),
        ([thumb(lambda t: (max(math.sin(6 * t), 0), 0), 5)], "flick", "0 of 3"),
        ([thumb(lambda t: (1 if t % 1 < 0.5 else -1, 0), 5)], "flick", "0 of 3"),
    ],
)
def test_a_stick_step_done_wrongly_asks_for_a_repeat(phases, step, words):
    measurement = measured(left_worn(noise=0.003), *phases)
    stick = measurement.report.left
    assert {"leave": stick.rest, "circle": stick.rim, "flick": stick.snapback}[step] is None
    assert words in advice(measurement.report, step)


def test_a_finger_step_done_wrongly_asks_for_a_repeat():
    report = measured(PadWear(), pull(depth=0.5), tap(3)).report
    assert (report.left_trigger, report.bounce) == (None, None)
    assert "all the way" in advice(report, "pull", "left trigger")
    assert "3 of 5" in advice(report, "tap", "buttons")
    jab = Phase(1, lambda t: Hands(pull=max(0.8 - abs(t - 0.2) * 4, 0)))
    assert "not clear" in advice(measured(PadWear(), jab).report, "pull", "left trigger")
    held = Phase(1, lambda t: Hands(pull=1))
    assert "never left" in advice(measured(PadWear(), held).report, "pull", "left trigger")


def test_a_stick_that_has_not_moved_yet_may_hide_its_noise():
    assert measured(left_worn(offset=(0.1, 0)), leave(), circle()).report.left.rest.silent
    assert not measured(left_worn(offset=(0.1, 0)), circle(), leave()).report.left.rest.silent


def test_time_before_the_pad_came_or_after_it_went_is_no_rest():
    events = perform(left_worn(offset=(0.1, 0)), [leave(2), circle()])
    late = [event._replace(t_us=event.t_us + 60_000_000) for event in events]
    gone = [Event(65_000_000, Kind.UNPLUG, "Pad0"), Event(99_000_000, Kind.CONTROL, "KeyA", 1)]
    assert measure_pad(take_of(late + gone), "Pad0").report.left.rest.x == 0.1


def test_a_thumb_that_keeps_still_does_not_widen_the_rest():
    phases = circle(), thumb(lambda t: (0.3, 0), 2), leave(4)
    assert measured(PadWear(), *phases).report.left.rest.radius == 0


def test_a_long_hold_away_from_where_flicks_settle_is_no_rest():
    phases = leave(2), thumb(lambda t: (0.3, 0), 5), flick()
    assert measured(PadWear(), *phases).report.left.rest.radius == 0


@given(
    st.lists(
        st.tuples(
            st.sampled_from([0, 1, 8000, 40_000, 300_000, 10**12]),
            st.sampled_from(["LeftX", "LeftY", "TriggerL", "ButtonA", "unplug"]),
            st.sampled_from([-1, -0.6, 0, 0.3, 0.6, 1]),
        ),
        max_size=40,
    )
)
@example_of([(0, "TriggerL", 0), (0, "TriggerL", 1)])
def test_any_take_gives_a_number_or_a_repeat_for_every_step(lines):
    events, t_us = [], 0
    for wait_us, part, value in lines:
        t_us += wait_us
        level = value if part.startswith("Left") else abs(value)
        moved = Event(
            t_us, Kind.CONTROL, f"Pad0:{part}", round(level) if "Button" in part else level
        )
        events.append(Event(t_us, Kind.UNPLUG, "Pad0") if part == "unplug" else moved)
    report = measure_pad(take_of(events), "Pad0").report
    sticks = [value for s in (report.left, report.right) for value in (s.rest, s.rim, s.snapback)]
    assert [*sticks, *report.triggers.values(), report.bounce].count(None) == len(report.repeats)
    assert "nan" not in str(report)


def test_the_example_take_is_what_the_model_gives():
    made = b"".join(dump_take(example.example_take()))
    assert example.PATH.read_bytes().splitlines() == made.splitlines()
