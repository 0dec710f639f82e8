from random import Random

import pytest

from core.combos.retrial import Retrial
from core.combos.script import completed, shifted, take_of
from core.combos.simulation import mash_script
from core.moves.matchers import MATCHERS
from core.preset.paths import with_value
from core.review.reviewer import review_take
from workbench.preset_files import built_in_preset


def firings(attempts, last):
    runs = (each.run for each in attempts if each.last.t_us == last.t_us)
    return [run and (run.move, run.tick) for run in runs]


@pytest.mark.parametrize("matcher", MATCHERS)
def test_with_nothing_changed_it_agrees_with_the_review_even_in_unbroken_mashing(matcher):
    preset = with_value(built_in_preset("fighter"), ("combos", "matcher"), matcher)
    script = completed(shifted(mash_script(preset, Random(2), 40), 20), 10)
    review = review_take(take_of(script, preset, "Mashing"), preset)
    assert len(review.moves.runs) > 50
    for last in (each.last for each in review.moves.attempts):
        again = Retrial(review, preset, last)
        assert firings(again.attempts, last) == firings(review.moves.attempts, last)
