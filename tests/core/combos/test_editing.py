from hypothesis import given
from hypothesis import strategies as st

from core.combos.editing import free_name, removing, renaming, reordering
from core.combos.spans import adding_cancel, adding_preinput, removing_window, spans_of
from core.preset.paths import with_changes
from workbench.preset_files import built_in_preset

FIGHTER = built_in_preset("fighter")


def changed(change, preset=FIGHTER):
    return with_changes(preset, [change])


def test_renaming_carries_the_windows_along():
    renamed = changed(renaming(FIGHTER, "fireball", "wave"))
    cleave = renamed.move("cleave")
    assert (cleave.cancels[0].into, cleave.preinputs[0].allow) == ("wave", ("wave", "uppercut"))
    assert changed(renaming(renamed, "wave", "fireball"), renamed) == FIGHTER


def test_removing_a_move_removes_what_refers_to_it():
    cleave = changed(removing(FIGHTER, "fireball")).move("cleave")
    assert [cancel.into for cancel in cleave.cancels] == ["uppercut"]
    assert cleave.preinputs[0].allow == ("uppercut",)


def test_reordering_and_naming():
    assert [each.name for each in changed(reordering(FIGHTER, "jab", 1)).moves[:2]] == [
        "cross",
        "jab",
    ]
    assert free_name(FIGHTER, "JAB") == "JAB 2"


def test_a_new_preinput_leads_up_to_the_first_cancel_and_can_be_removed():
    preset = changed(adding_cancel(FIGHTER.move("throw"), "jab", 60))
    more = changed(adding_preinput(preset.move("throw"), 60), preset)
    _, cancel, preinput = spans_of(more.move("throw"), 60)
    assert (cancel.ages, preinput.ages, preinput.window.allow) == (
        range(12, 24),
        range(12),
        ("jab",),
    )
    assert changed(removing_window(more.move("throw"), preinput), more) == preset


@given(st.integers(0, 3), st.integers(-5000, 5000), st.sampled_from([(1, 0), (0, 1), (1, 1)]))
def test_any_drag_gives_a_valid_preset_with_the_frames_shown(index, by, ends):
    span = spans_of(FIGHTER.move("cleave"), 60)[index]
    ages = span.dragged(by * ends[0], by * ends[1])
    after = spans_of(with_changes(FIGHTER, span.changes(ages)).move("cleave"), 60)[index].ages
    assert (after.start, after.stop) == (ages.start, ages.stop)
    assert ages or span.window is None
