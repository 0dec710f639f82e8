import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.review.rewind import engine_after
from core.take.index import TakeIndex
from tests.builders import locked, make_take, tap
from tests.strategies import plays
from ui.whatif.queue_copy import QueueCopy, Rewinder
from ui.whatif.queue_panel import QueuePanel
from workbench.document import Document
from workbench.preset_files import built_in_preset

KEPT = "600 ms (36 frames)"
BOTH_WAITING = [
    ("shared", "dash", "200 ms (12 frames)", KEPT),
    ("", "jump, behind dash", "100 ms (6 frames)", KEPT),
]


@pytest.fixture
def panel(bench, shown, session):
    """A dash and then a jump wait under a lock, in one shared queue."""
    bench.open_document(Document(built_in_preset("deepnight")))
    bench.show_take(make_take(locked(50, 500), tap(100, "KeyK"), tap(200), tick_hz=60), "lock")
    session.playhead.seek(300_000)
    return shown(QueuePanel(bench))


def call(panel, name, action):
    panel.action_box.choose(action)
    panel.calls[name].click()
    return panel.answer.text()


def test_it_lists_what_waits_at_the_cursor(panel, session, settle):
    assert panel.table.rows == BOTH_WAITING
    session.playhead.seek(0)
    settle()
    assert panel.table.rows == [("shared", "empty (jump, dash, shoot)", "", "")]


def test_each_call_says_what_it_answered_and_why(panel):
    assert call(panel, "Peek", "jump").endswith("false: a press of dash, 12 frames old, is ahead.")
    assert call(panel, "Peek", "shoot").endswith("false: no press of it is waiting.")
    assert "true" in call(panel, "Peek", "dash")
    assert call(panel, "Consume", "dash").endswith("true: it took the press, 12 frames old.")
    assert [row[1] for row in panel.table.rows] == ["jump"]
    panel.reset_button.click()
    assert panel.table.rows == BOTH_WAITING
    assert call(panel, "Skip", "jump").endswith("dropped what was not later: dash.")


def test_a_cleared_action_is_ignored_until_a_frame_passes(panel):
    assert "dropped 1 press" in call(panel, "Clear", "jump")
    panel.press_button.click()
    assert "it was cleared" in call(panel, "Skip", "jump")
    panel.step_button.click()
    assert "true" in call(panel, "Skip", "jump")


def test_a_press_expires_a_frame_after_its_keep_time(panel):
    for _ in range(25):
        panel.step_button.click()
    assert panel.answer.text() == "A frame passed. Expired: dash."


def test_moving_the_cursor_drops_the_copy(panel, session, settle):
    call(panel, "Clear", "dash")
    session.playhead.step(1, 60)
    settle()
    assert [row[2] for row in panel.table.rows] == ["217 ms (13 frames)", "117 ms (7 frames)"]


def test_next_wait_goes_round_the_presses_that_waited(panel, session):
    for action in ("dash", "jump", "dash"):
        panel.next_button.click()
        assert session.selected.action == panel.action_box.action == action
        assert panel.table.rows[-1][2] == "0 ms (0 frames)"


def test_calls_at_the_live_edge_leave_play_alone(panel, session, play):
    session.go_live()
    play(34, KeyK=1)
    play(34, Space=1)
    assert [row[1] for row in panel.table.rows] == ["jump"]
    assert "true" in call(panel, "Consume", "jump")
    play(1000, Space=0, KeyK=0)
    assert [press.verdict.fired for press in session.review.all_presses()] == [True, True]
    assert panel.title.text().startswith("Your copy")


@given(plays(), st.lists(st.integers(0, 120), max_size=5))
def test_stepping_on_gives_what_rewinding_gives(play, ticks):
    preset, take = play
    index, rewinder = TakeIndex(take), Rewinder()
    for tick in ticks:
        stepped, fresh = rewinder.engine_at(index, preset, tick), engine_after(index, preset, tick)
        assert QueueCopy(stepped, tick).listings == QueueCopy(fresh, tick).listings


def test_lines_that_a_game_writes_behind_the_cursor_are_seen():
    preset, take = built_in_preset("deepnight"), make_take(tick_hz=60)
    index, rewinder = TakeIndex(take), Rewinder()
    rewinder.engine_at(index, preset, 18)
    take.append(make_take(locked(50, 500), tap(100)).events())
    assert len(rewinder.engine_at(index, preset, 19).actions.queues["jump"].presses) == 1
