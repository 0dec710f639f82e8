import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QMessageBox, QPushButton

from core.preset.paths import with_value
from tests.builders import jump_preset, take_bytes, tap
from ui.window import export_commands, preset_commands, take_commands
from ui.window.main_window import MainWindow
from ui.window.mishaps import Mishaps
from ui.window.recent import recent_files
from workbench.open_take import Origin
from workbench.preset_files import read_preset, write_preset
from workbench.recorder import automatic_folder
from workbench.take_files import find_take, read_take

COYOTE = ("jump", "coyote_ms")


@pytest.fixture
def user(monkeypatch):
    """Answers dialogs from a list, and notes what each one said."""

    class User:
        def __init__(self):
            self.answers, self.asked = [], []

        def respond(self, *arguments, **_):
            self.asked.append(" ".join(a for a in arguments if isinstance(a, str)))
            return self.answers.pop(0)

    user = User()
    for module in (preset_commands, take_commands, export_commands):
        for name in ("ask", "pick_target", "pick_folder", "show_text"):
            monkeypatch.setattr(module, name, user.respond, raising=False)
    yield user
    assert user.answers == []


def messages(window):
    return [box.text() for box in window.findChildren(QMessageBox)]


def test_a_bad_preset_is_named_and_what_was_open_stays(window, bench, tmp_path):
    bench.set_value(COYOTE, 134)
    (tmp_path / "bad.json").write_text('{"feelbench_preset": 1, "jump": {"coyote_ms": -1}}')
    window.open_path(tmp_path / "bad.json")
    assert "bad.json: jump.coyote_ms: -1 is negative" in messages(window)[0]
    assert bench.preset.jump.coyote_ms == 134


def test_unsaved_work_is_asked_about_before_it_is_lost(window, bench, user, tmp_path):
    bench.set_value(COYOTE, 134)
    assert window.windowTitle().startswith("balanced*")
    user.answers = ["Cancel", "Save", None]
    assert not window.close()
    window.presets.open_built_in("strict")
    assert bench.preset.name == "balanced"
    user.answers = ["Save", tmp_path / "mine.json"]
    window.presets.open_built_in("strict")
    assert (bench.preset.name, read_preset(tmp_path / "mine.json").jump.coyote_ms) == (
        "strict",
        134,
    )
    assert recent_files(bench.settings) == [tmp_path / "mine.json"]


def test_a_save_that_fails_keeps_the_window_open(window, bench, user, tmp_path):
    bench.set_value(COYOTE, 134)
    user.answers = ["Save", tmp_path / "no" / "such.json"]
    assert not window.close()
    assert "such.json: cannot be written, as its folder does not exist" in messages(window)[0]


def test_an_export_loads_again_and_then_follows_every_change(window, bench, user, tmp_path):
    user.answers = [tmp_path / "feel.json"]
    window.exports.export_on_every_change(True)
    assert read_preset(tmp_path / "feel.json") == bench.preset
    bench.set_value(COYOTE, 134)
    assert read_preset(tmp_path / "feel.json").jump.coyote_ms == 134
    assert (tmp_path / "feel.schema.json").exists()


def test_a_merge_shows_its_difference_first_and_can_be_declined(window, user, tmp_path):
    project, before = tmp_path / "project.godot", b'config_version=5\n\n[application]\n\na="b"\n'
    project.write_bytes(before)
    user.answers = [project, False]
    window.exports.export("godot")
    assert "+jump={" in user.asked[-1]
    assert "cannot hold" in user.asked[-1]
    assert project.read_bytes() == before
    user.answers = [project, True, True]
    window.exports.export("godot")
    window.open_path(project)
    assert window.bench.preset.jump_action.bindings == ("Space", "Pad:ButtonA")


def test_a_file_that_changes_on_disk_is_reloaded_or_asked_about(window, bench, play, tmp_path):
    path = tmp_path / "feel.json"
    write_preset(path, jump_preset(10))
    window.open_path(path)
    write_preset(path, jump_preset(20))
    play(300)
    assert (bench.preset.jump.coyote_ms, bench.session.document.dirty) == (20, False)
    bench.set_value(COYOTE, 30)
    write_preset(path, with_value(jump_preset(), COYOTE, 400))
    play(300)
    assert bench.preset.jump.coyote_ms == 30
    window.banners.offers["changed"].findChildren(QPushButton)[0].click()
    assert bench.preset.jump.coyote_ms == 400
    bench.undo_stack.undo()
    assert bench.preset.jump.coyote_ms == 30


def test_a_dropped_log_opens_whatever_it_is_called(window, bench, settle, tmp_path):
    (tmp_path / "game.log").write_bytes(take_bytes(tap(100)))
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(tmp_path / "game.log")])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *keys))
    settle()
    assert (window.open_bar.takes.currentText(), len(bench.session.review)) == ("game.log", 1)


def test_live_play_is_saved_but_not_where_the_budget_would_remove_it(
    window, user, play, settle, tmp_path
):
    play(100, Space=1)
    user.answers = [automatic_folder() / "keep.jsonl", tmp_path / "keep.jsonl"]
    window.takes.save()
    assert "save elsewhere" in messages(window)[0]
    window.takes.save()
    settle()
    assert read_take(tmp_path / "keep.jsonl").events() == window.bench.session.live.take.events()


def test_a_trimmed_take_is_asked_about_on_closing(window, bench, user, tmp_path):
    bench.show_take(read_take(find_take("late-jump")), "part", Origin.CUT)
    user.answers = ["Save", tmp_path / "part.jsonl"]
    assert window.close()
    assert len(read_take(tmp_path / "part.jsonl")) == len(bench.session.shown.take)


def test_an_example_brings_its_preset(window, bench):
    window.takes.open_example(find_take("order-skip"))
    assert bench.session.review.press(1).verdict.word == "discarded"


def test_the_layout_and_the_theme_are_remembered(window, bench, qtbot):
    window.show_workspace("Devices")
    window.docks["parameters"].hide()
    window.set_theme("light")
    assert window.close()
    again = MainWindow(bench)
    qtbot.addWidget(again)
    again.show()
    assert again.workspaces["Devices"].isVisible()
    assert not again.docks["parameters"].isVisible()
    assert again.palette().window().color().lightness() > 200


def test_a_fault_is_shown_and_logged_once_with_the_work_kept(window, bench, qtbot, feelbench_home):
    bench.set_value(COYOTE, 134)
    mishaps = Mishaps(bench.session, window)
    for _ in range(3):
        with pytest.raises(ZeroDivisionError) as caught:
            _ = 1 / 0
        mishaps.report(caught.type, caught.value, caught.tb)
    qtbot.waitUntil(lambda: bool(messages(window)))
    assert len(messages(window)) == 1
    assert (feelbench_home / "errors.log").read_text().count("ZeroDivisionError") == 1
    assert read_preset(next(feelbench_home.glob("unsaved-*.json"))).jump.coyote_ms == 134
