"""Every quick way of judging a take must give what stepping through each tick gives."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from core.firings import FiringReporter
from core.preset.paths import with_changes, with_value
from core.review.reasons import fix
from core.review.report import review_report
from core.review.reviewer import Reviewer, review_take
from core.review.sweep import sweep
from core.rules.moment import Turn, Verdict
from core.take.model import Header, Take
from core.take.parser import parse_take
from core.take.writer import dump_take
from core.ticks import tick_at
from tests.stepping import fired_ticks, step_every_tick
from tests.strategies import plays, presets, takes, windows

SLIDERS = [
    ("jump", "coyote_ms"),
    ("jump", "reground_ms"),
    ("combos", "chord_ms"),
    *(("moves", "m0", key) for key in ("step_ms", "total_ms", "duration_ms")),
    ("sticks", "left", "snapback_ms"),
    *(("actions", name, "buffer_ms") for name in ("jump", "jump", "punch", "kick")),
]


def fired_in(review):
    return {p.number: p.fired_tick for p in review.all_presses() if p.verdict.fired}


def with_firings(take, preset):
    reporter = FiringReporter(preset.tick_hz)
    firings = [e for result in step_every_tick(take, preset) for e in reporter.firings(result)]
    return Take(Header(1, preset.tick_hz, logs_fired=True), [*take.events(), *firings])


@given(plays())
def test_a_review_agrees_with_stepping_every_tick(play):
    preset, take = play
    review, ticks = review_take(take, preset), list(step_every_tick(take, preset))
    assert fired_in(review) == fired_ticks(take, preset)
    assert Verdict.PENDING not in review.fates["verdict"]
    runs = [moves.fired.run for _, moves, _ in ticks if moves.fired]
    assert [run[:2] for run in review.moves.runs] == [run[:2] for run in runs]
    turns = [each for moment, _, _ in ticks for each in moment.inputs if isinstance(each, Turn)]
    assert review.trace.turns == turns


@given(plays(), st.lists(st.tuples(st.sampled_from(SLIDERS), windows), max_size=6))
def test_moving_sliders_gives_what_a_fresh_review_gives(play, moves):
    preset, take = play
    reviewer = Reviewer(take, named_baseline=preset)
    reviewer.review(preset)
    for path, value in moves:
        if path[0] != "moves" or preset.moves:
            preset = with_value(preset, path, value)
        fresh = review_take(take, preset, reviewer.named_baseline)
        assert review_report(reviewer.review(preset)) == review_report(fresh)


@given(plays(), st.integers(1, 40))
def test_reading_a_growing_take_gives_what_reading_it_whole_gives(play, stride):
    preset, whole = play
    growing, events = Take(whole.header), whole.events()
    reviewer = Reviewer(growing)
    for tick in range(0, tick_at(whole.end_us, preset.tick_hz) + stride, stride):
        growing.append(
            [e for e in events[len(growing) :] if tick_at(e.t_us, preset.tick_hz) <= tick]
        )
        reviewer.review(preset, tick, live=True)
    assert review_report(reviewer.review(preset)) == review_report(review_take(whole, preset))


@given(presets(), st.data())
def test_a_saved_take_is_judged_as_it_was_played(preset, data):
    played = with_firings(data.draw(takes(preset.tick_hz)), preset)
    review = review_take(parse_take(dump_take(played)), preset)
    assert review.baseline == "what the game fired"
    assert not review.shifts.any()


@given(plays(with_moves=False))
def test_the_window_needed_is_the_least_that_fires_the_press(play):
    preset, take = play
    review = review_take(take, preset)
    near_misses = [p for p in review.all_presses() if p.verdict in (Verdict.LATE, Verdict.EARLY)]
    for press in near_misses[:3]:
        ((path, needed_ms),) = fix(review, press).changes
        assert needed_ms == press.needed_ms
        assert press.number in fired_ticks(take, with_value(preset, path, needed_ms))
        assert press.number not in fired_ticks(take, with_value(preset, path, needed_ms - 1))


@settings(max_examples=settings().max_examples // 3)
@given(presets(), st.data())
def test_a_sweep_agrees_with_a_review_for_each_cell(preset, data):
    take = with_firings(data.draw(takes(preset.tick_hz)), preset)
    result = sweep([(take, review_take(take, preset))], None, [0, 50, 150], [0, 34, 100, 300])
    reviews = [
        [review_take(take, with_changes(preset, result.changes(c, b))) for b in result.buffers_ms]
        for c in result.coyotes_ms
    ]
    counted = reviews[0][0].is_action("jump") & (reviews[0][0].fates["move"] < 0)
    counted &= ~np.any([review.uncertain for row in reviews for review in row], axis=0)
    assert result.presses == counted.sum()
    assert result.fired.tolist() == [[r.is_fired[counted].sum() for r in row] for row in reviews]
