"""Each example take shows what its text says, and the thing to try works."""

from core.combos.comparison import compare_matchers
from core.combos.miss import Cause
from core.combos.report import accounts
from core.preset.paths import with_changes
from core.review.reviewer import review_take
from workbench.preset_files import built_in_preset
from workbench.take_files import find_take, read_take


def reviewed(name, fix=None):
    take = read_take(find_take(name))
    return review_take(take, with_changes(take.header.preset, fix.changes if fix else ()))


def came_out(review):
    return [account.fired for account in accounts(review)]


def test_the_fourth_forward_is_swallowed_until_the_matcher_accumulates():
    review = reviewed("fourth-forward")
    _, swallowed = accounts(review)
    assert came_out(review) == ["rush", "jab"]
    fix = swallowed.near[0].fix
    assert fix.label == "Set the matcher to accumulate"
    assert came_out(reviewed("fourth-forward", fix)) == ["rush", "rush"]
    same, different = compare_matchers(review.preset, review.trace.moments)
    assert (same.differs, different.differs) == (False, True)
    assert different.fired == {"stock": "jab", "accumulate": "rush", "lookback": "rush"}


def test_the_overlap_goes_both_ways_and_a_step_window_mends_the_uppercut():
    review = reviewed("overlap")
    assert review.preset == built_in_preset("fighter")
    _, stepped, slow = accounts(review)
    assert came_out(review) == ["fireball", "uppercut", "fireball"]
    assert (stepped.near[0].move, stepped.near[0].cause) == ("fireball", Cause.OUTRANKED)
    assert "step window" in slow.near[0].fix.label
    assert came_out(reviewed("overlap", slow.near[0].fix)) == ["fireball", "uppercut", "uppercut"]


def test_the_preinput_fires_as_the_window_opens_and_the_late_one_needs_it_longer():
    review = reviewed("pre-input")
    assert review.preset == built_in_preset("fighter")
    assert came_out(review) == ["cleave", "fireball", "cleave", None]
    cleave, fireball, _ = review.moves.runs
    opens = review.moves.movelist.timings[cleave.move].cancels[0].ages.start
    assert fireball.match.inputs[-1].tick < fireball.tick == cleave.tick + opens
    late = list(accounts(review))[-1]
    assert late.fix.label.startswith("Keep cleave's window open")
    assert came_out(reviewed("pre-input", late.fix)) == ["cleave", "fireball"] * 2
