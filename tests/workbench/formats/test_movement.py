import pytest

from workbench.formats.movement import Channel, find_movement, sibling


def pair(pattern, left=(), group=""):
    sides = ("left", "right") if pattern.islower() else ("Left", "Right")
    return {
        Channel(group, pattern.format(sides[0])): left,
        Channel(group, pattern.format(sides[1])): (),
    }


@pytest.mark.parametrize(
    ("bindings", "left"),
    [
        (pair("{}"), "Left"),
        (pair("Walk{}"), "WalkLeft"),
        (pair("hero_{}", ("KeyA",)), "hero_left"),
        (pair("ui_{}", ("ArrowLeft",)), "ui_left"),
        (pair("ui_{}", ("ArrowLeft",)) | pair("move_{}"), "move_left"),
        (pair("move_{}_p1", ("KeyA",)) | pair("move_{}", ("KeyJ",)), "move_left"),
        (pair("camera_{}", ("ArrowLeft",)), None),
        (pair("{}_click", ("Pointer0",)), None),
    ],
)
def test_which_actions_are_movement(bindings, left):
    assert find_movement(bindings).get("left") == (left and Channel("", left))


def test_forward_on_the_usual_key_is_up_rather_than_a_flying_games_up():
    flying = {Channel("", "move_up"): ("Space",), Channel("", "move_forward"): ("KeyW",)}
    assert find_movement(pair("move_{}") | flying)["up"].action == "move_forward"


@pytest.mark.parametrize(
    ("left", "up"),
    [
        (Channel("", "p1_left"), Channel("", "p1_up")),
        (Channel("", "MoveLeft"), Channel("", "MoveUp")),
        (Channel("A", "MoveX", "negative"), Channel("A", "Move Vertical", "positive")),
        (Channel("A", "Horizontal", "negative"), Channel("A", "Vertical", "positive")),
    ],
)
def test_a_new_side_is_named_like_the_others(left, up):
    assert sibling(left, "up") == up
