from random import Random

import pytest
from msgspec.structs import replace

from core.events import Event, Kind
from core.progress import no_progress
from workbench.preset_files import built_in_preset
from workbench.trial import CONVINCING_ROUNDS, BlindTrial, Score, TrialReport, can_be_told_apart

STRICT = built_in_preset("strict")


@pytest.fixture
def shoot_twice(session, clock):
    """The second press comes under the first's lock, so it needs a buffer."""

    def frame(**controls):
        for name, value in controls.items():
            session.push(Event(clock.now, Kind.CONTROL, name, value))
        clock.now += 16_667
        session.update()

    def shoot_twice():
        for value in (1.0, 0.0, 1.0, 0.0):
            frame(KeyJ=value)
        for _ in range(60):
            frame()

    return shoot_twice


@pytest.fixture
def trial(session):
    session.set_preset(built_in_preset("deepnight"))
    return BlindTrial(session, STRICT, Random(1))


def alias_of(trial, session, name):
    return trial.alias if session.preset.name == name else 1 - trial.alias


def test_losses_and_preferences_go_to_the_preset_that_was_on(trial, session, shoot_twice):
    for _ in range(3):
        shoot_twice()
        trial.swap()
        shoot_twice()
        trial.prefer(alias_of(trial, session, "deepnight"))
    trial.prefer(None)
    a, b, undecided = trial.end()(no_progress)
    assert (a[1:], b[1:], undecided) == ((6, 0, 3), (6, 3, 0), 1)


def test_play_before_and_after_the_trial_is_not_counted(session, shoot_twice):
    shoot_twice()
    count = BlindTrial(session, STRICT).end()
    shoot_twice()
    report = count(no_progress)
    assert report.a.presses == report.b.presses == 0


def test_a_trial_goes_on_through_new_live_takes(trial, session, shoot_twice):
    for _ in range(3):
        shoot_twice()
        session.restart_live()
        trial.keep_up()
    report = trial.end()(no_progress)
    assert sorted([report.a.presses, report.b.presses]) == [0, 6]


def test_the_review_is_withheld_until_the_end_puts_a_back(trial, session):
    session.news()
    assert session.review is None
    trial.end()
    session.news()
    assert session.review.preset is session.document.preset


def test_each_round_is_dealt_afresh(trial, session):
    first_on = []
    for _ in range(40):
        first_on.append(session.preset.name)
        trial.prefer(None)
    assert 10 < first_on.count("strict") < 30


def test_another_tick_rate_does_not_give_b_away(session):
    live = session.live
    trial = BlindTrial(session, replace(STRICT, tick_hz=30))
    trial.swap()
    assert session.live is live
    assert not can_be_told_apart(STRICT, replace(STRICT, name="other", tick_hz=30))


@pytest.mark.parametrize(
    ("a", "b", "words"),
    [
        (0, 0, "No round was finished"),
        (CONVINCING_ROUNDS - 1, 0, "could well be chance"),
        (CONVINCING_ROUNDS, 0, "A wins: guessing would be this one-sided 3.1% of the time"),
        (0, 20, "B wins: guessing would be this one-sided under 0.1%"),
    ],
)
def test_the_conclusion_claims_no_more_than_the_rounds_show(a, b, words):
    assert words in TrialReport(Score(STRICT, 0, 0, a), Score(STRICT, 0, 0, b), 0).conclusion
