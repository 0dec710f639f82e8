import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import InputError
from core.events import Event, Kind
from core.playground.body import Physics
from core.playground.level import START_X
from core.preset.paths import with_value
from core.preset.switches import Switches
from core.review.report import review_report
from core.review.reviewer import review_take
from tests.builders import jump_preset, make_preset, make_take, take_bytes, tap, verdicts
from tests.conftest import Clock
from tests.strategies import presets, random_events
from workbench.document import ChangedOnDiskError, Document
from workbench.news import News
from workbench.open_take import Origin
from workbench.preset_files import read_preset, write_preset
from workbench.recorder import automatic_takes
from workbench.session import Session
from workbench.take_files import read_take

COYOTE = ("jump", "coyote_ms")


@pytest.fixture
def run(session, clock):
    def run(ms, frame_ms=16, **controls):
        for name, value in controls.items():
            session.push(Event(clock.now, Kind.CONTROL, name, float(value)))
        news = News.NOTHING
        for _ in range(ms // frame_ms):
            clock.now += frame_ms * 1000
            session.update()
            news |= session.news()
        return news

    return run


def retune(session, path, value):
    session.set_preset(with_value(session.document.preset, path, value))


@settings(max_examples=settings().max_examples // 5)
@given(presets(), st.randoms(use_true_random=True))
def test_live_play_agrees_with_a_review_of_its_saved_take_through_any_frames(preset, random):
    clock = Clock()
    session = Session(Document(preset), clock)
    start = clock.now
    for event in (e for e in random_events(random, 120) if e.kind is not Kind.FACT):
        while start + event.t_us > clock.now:
            clock.now += random.choice([4000, 16_667, 16_667, 50_000, 400_000])
            session.update()
            session.news()
        session.push(event._replace(t_us=start + event.t_us))
    session.push(Event(clock.now, Kind.QUIT))
    for _ in range(150):
        clock.now += 20_000
        session.update()
    session.news()
    live = review_report(session.review)
    session.close()
    saved = review_take(read_take(session.live.recorder.path), preset)
    assert review_report(saved) == live
    assert not saved.shifts.any()


@pytest.mark.parametrize("frame_ms", [4, 16, 50])
def test_the_playground_goes_the_same_way_at_any_frame_rate(session, run, frame_ms):
    run(400, frame_ms, ArrowRight=1)
    run(400, frame_ms, ArrowRight=0)
    assert session.live.game.body.x == pytest.approx(START_X + 0.4 * Physics().run_speed)


def test_sleep_brings_no_burst_of_ticks_and_loses_no_tap(session, clock, run):
    run(160, ArrowRight=1)
    x, steps, step = session.live.game.body.x, [], session.live.game.step
    session.live.game.step = lambda *arguments: steps.append(arguments) or step(*arguments)
    for offset_us, value in ((1_000_000, 1.0), (1_005_000, 0.0)):
        session.push(Event(clock.now + offset_us, Kind.CONTROL, "Space", value))
    run(8 * 3_600_000, frame_ms=8 * 3_600_000)
    assert len(steps) < 10
    assert session.live.game.body.x - x < 0.2
    press = session.review.press(0)
    assert press.released_us - press.t_us == 5000


def test_an_idle_session_has_no_news_and_writes_no_file(session, run):
    run(1600)
    assert run(1000) == News.NOTHING
    session.close()
    assert automatic_takes() == []


def test_a_drag_is_recorded_once_and_always_before_what_is_played_under_it(session, run):
    for ms in range(110, 160, 10):
        retune(session, COYOTE, ms)
        run(16)
    run(100, Space=1)
    (_, first), (since_us, changed) = session.live.take.recorded_presets()
    assert (first.jump.coyote_ms, changed.jump.coyote_ms) == (100, 150)
    assert since_us <= session.review.press(0).t_us


def test_a_new_tick_rate_begins_a_new_take_and_keeps_the_old(session, run):
    run(100, Space=1)
    retune(session, ("tick_hz",), 120)
    assert [(t.origin, t.take.header.tick_hz) for t in session.takes] == [
        (Origin.LIVE, 120),
        (Origin.PLAYED, 60),
    ]
    assert automatic_takes() == [session.takes[1].path]


def test_a_switch_changes_what_is_played_and_not_what_is_saved(session):
    session.set_switches(Switches(coyote=False))
    assert (session.preset.jump.coyote_ms, session.document.dirty) == (0, False)


def test_a_long_take_is_judged_by_a_job_that_can_be_cancelled(session, run):
    session.add_take(make_take(*(tap(100 * i) for i in range(3000))), "long", Origin.MADE)
    session.news()
    (job,) = session.jobs.running
    job.cancel()
    job.wait()
    run(32)
    assert (session.review, session.jobs.running) == (None, [])
    retune(session, COYOTE, 50)
    session.news()
    session.jobs.wait()
    run(16)
    assert set(verdicts(session.review)) == {"direct"}


class TestFiles:
    @pytest.fixture
    def path(self, tmp_path, session):
        session.document.save(tmp_path / "feel.json")
        return tmp_path / "feel.json"

    def test_someone_elses_change_is_noticed_and_never_saved_over_unasked(self, session, run, path):
        write_preset(path, jump_preset(77))
        run(300)
        assert session.changed_on_disk == jump_preset(77)
        with pytest.raises(ChangedOnDiskError):
            session.document.save(path)
        assert read_preset(path) == jump_preset(77)

    def test_a_broken_change_is_reported_once_and_what_was_open_stays(self, session, run, path):
        path.write_text("{")
        with pytest.raises(InputError, match=r"feel\.json: line 1"):
            run(300)
        run(600)
        assert session.document.preset.name == "balanced"

    def test_exporting_every_change_to_the_open_file_keeps_it_saved(self, session, run, path):
        session.export_on_every_change(path)
        retune(session, COYOTE, 134)
        run(300)
        assert read_preset(path).jump.coyote_ms == 134
        assert (session.document.dirty, session.changed_on_disk) == (False, None)

    def test_exporting_every_change_spares_someone_elses_edit(self, session, tmp_path):
        session.export_on_every_change(tmp_path / "game.json")
        write_preset(tmp_path / "game.json", jump_preset(77))
        retune(session, COYOTE, 134)
        assert read_preset(tmp_path / "game.json") == jump_preset(77)
        assert "changed by something else" in session.problems[0]

    def test_opening_another_preset_does_not_export_it_to_the_game(self, session, path):
        session.export_on_every_change(path)
        session.open(Document(jump_preset(77)))
        retune(session, COYOTE, 5)
        assert read_preset(path).name == "balanced"


def test_a_move_tried_on_a_followed_games_last_line_gets_its_verdict(session, run, tmp_path):
    action = {"name": "punch", "bindings": ["Space"], "buffer_ms": 50}
    jab = {"name": "jab", "input": "punch", "duration_ms": 300}
    session.set_preset(make_preset(actions=[action], moves=[jab]))
    log = tmp_path / "game.jsonl"
    log.write_bytes(take_bytes(tap(100), tap(250)[:1]))
    session.follow(log)
    run(500)
    assert [press.verdict.word for press in session.review.all_presses()] == ["direct", "early"]
    assert News.REVIEW not in run(500)
