import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.preset.model import Stick, Triggers
from core.preset.paths import with_changes, with_value
from core.sticklab import editing
from core.sticklab.engine_defaults import changes_to
from core.sticklab.maps import response
from core.sticks import SHAPES
from tests.builders import make_preset

ANYWHERE = st.floats(-0.5, 1.5)
EDITS = [
    lambda stick, x, y: editing.with_inner(stick, x),
    lambda stick, x, y: editing.with_outer(stick, x),
    lambda stick, x, y: editing.with_bend(stick, y),
    lambda stick, x, y: editing.with_widest_gap_split(stick),
    editing.with_point_added,
    lambda stick, x, y: editing.with_point_moved(stick, 0, x, y) if stick.curve else stick,
]


@given(
    st.sampled_from(list(SHAPES)),
    st.sampled_from([0.0, 0.3, 1.0]),
    st.lists(st.tuples(st.sampled_from(EDITS), ANYWHERE, ANYWHERE), max_size=12),
)
def test_no_drag_makes_a_preset_that_is_refused(shape, anti, drags):
    stick = Stick(shape=shape, anti=anti)
    for edit, x, y in drags:
        stick = edit(stick, x, y)
        assert with_changes(make_preset(), changes_to(stick)).stick("left") == stick


@pytest.mark.parametrize("shape", SHAPES)
def test_the_response_goes_through_what_was_dragged(shape):
    stick = Stick(shape=shape, anti=0.1, exponent=1.5)
    assert editing.bend_place(editing.with_bend(stick, 0.3))[1] == pytest.approx(0.3, abs=0.002)
    curved = editing.with_point_added(stick, 0.6, 0.8)
    assert response(curved, np.array([0.6]))[0] == pytest.approx(0.8, abs=0.005)
    assert editing.point_place(curved, curved.curve[0]) == pytest.approx((0.6, 0.8), abs=0.005)


def test_a_full_curve_takes_no_more_points():
    stick = Stick()
    for _ in range(40):
        stick = editing.with_widest_gap_split(stick)
    assert len(stick.curve) == 32


@given(st.sampled_from(["deadzone", "press", "release"]), ANYWHERE)
def test_no_drag_of_a_trigger_line_is_refused(key, travel):
    value = editing.trigger_setting(Triggers(), key, travel)
    assert getattr(with_value(make_preset(), ("triggers", key), value).triggers, key) == value


def test_a_threshold_is_drawn_in_raw_travel():
    triggers = Triggers(deadzone=0.2)
    assert editing.trigger_travel(triggers, "press") == pytest.approx(0.6)
    assert editing.trigger_setting(triggers, "press", 0.8) == 0.75
