import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.statistics import counted, interval_text, sign_test, wilson_interval


@pytest.mark.parametrize(
    ("successes", "trials", "interval"),
    [(5, 10, (0.2366, 0.7634)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_wilson_intervals(successes, trials, interval):
    assert wilson_interval(successes, trials) == pytest.approx(interval, abs=1e-4)


@given(st.integers(0, 10_000), st.integers(0, 10_000))
def test_an_interval_holds_its_share_and_narrows_with_more_trials(successes, failures):
    trials = successes + failures
    low, high = wilson_interval(successes, trials)
    assert 0 <= low <= successes / max(trials, 1) <= high <= 1
    more_low, more_high = wilson_interval(4 * successes, 4 * trials)
    assert more_high - more_low <= high - low


@pytest.mark.parametrize(
    ("wins", "losses", "chance"),
    [(0, 0, 1), (3, 3, 1), (5, 0, 2 / 32), (0, 6, 2 / 64), (9, 1, 22 / 1024), (2000, 0, 0)],
)
def test_the_sign_test_is_two_sided(wins, losses, chance):
    assert sign_test(wins, losses) == pytest.approx(chance)


def test_counts_in_words():
    assert [counted(1, "press"), counted(1200, "press"), counted(0, "take")] == [
        "1 press",
        "1,200 presses",
        "0 takes",
    ]
    assert interval_text(5, 10) == "24% to 76%"
