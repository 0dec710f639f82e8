import numpy as np
import pytest

from core.preset.model import Directions, Stick
from core.sticklab.maps import heat, response, sectors
from core.sticks import SHAPES, shape_stick


@pytest.mark.parametrize("shape", SHAPES)
def test_the_mirrored_length_map_equals_the_whole_grid(shape):
    stick, axis = Stick(shape=shape, inner=0.22), (np.arange(20) + 0.5) / 10 - 1
    whole = np.hypot(*shape_stick(stick, *np.meshgrid(axis, axis)))
    np.testing.assert_allclose(np.nan_to_num(heat(stick, "length", 20)), whole, atol=1e-12)


@pytest.mark.parametrize("kind", ["angle", "snapping"])
def test_only_per_axis_shapes_bend_and_snap(kind):
    assert np.nanmax(heat(Stick(), kind, 64)) == pytest.approx(0, abs=1e-9)
    assert np.nanmax(heat(Stick(shape="axial"), kind, 64)) > 30


def test_a_diagonal_leaves_an_axial_deadzone_later():
    stick, raw = Stick(shape="axial", inner=0.2), np.array([0.25])
    assert (response(stick, raw)[0], response(stick, raw, diagonal=True)[0]) == (0.25, 0)


def test_sectors_are_laid_out_as_on_screen():
    assert sectors(Stick(), Directions(), 3).tolist() == [[7, 8, 9], [4, 5, 6], [1, 2, 3]]
    assert set(sectors(Stick(), Directions(four_way=True), 32).flat) == {2, 4, 5, 6, 8}
