import pytest
from PySide6.QtWidgets import QApplication, QMessageBox

from ui.devices import pad_page
from ui.devices.pad_layout import box_of
from ui.devices.pads_panel import PadsPanel
from workbench.capture import mappings
from workbench.capture.guided_mapping import PROMPTS
from workbench.capture.messages import MOTORS, PadInfo


@pytest.fixture
def panel(bench, shown):
    return shown(PadsPanel(bench))


@pytest.fixture
def said(bench):
    said = []
    bench.said.connect(said.append)
    bench.failed.connect(said.append)
    return said


def test_a_pad_is_described_and_each_motor_runs_alone(panel, plugged):
    assert panel.nothing.isVisible()
    pad, page = plugged.attach(name="<b>Bold</b> & co"), panel.pad
    assert page.isVisible()
    assert page.name.text() == "<b>Bold</b> & co"
    assert [page.facts[fact].text() for fact in ("Plays as", "Type")] == ["Pad0", "Virtual"]
    assert not page.forget.isEnabled()
    page.copy.click()
    assert QApplication.clipboard().text() == plugged.capture.pads["Pad0"].mapping
    page.strength.setValue(50)
    for motor in MOTORS:
        wanted = pytest.approx({each: 0.5 * (each == motor) for each in MOTORS}, abs=0.001)
        # Clicking on, as a short rumble could end unseen on a busy computer.
        plugged.until(lambda m=motor, w=wanted: page.motors[m].click() or pad.state.rumble == w)
    pad.detach()
    plugged.until(panel.nothing.isVisible)


def test_missing_motors_and_a_low_battery_are_said(panel):
    panel.pad.show_pad("Pad0", PadInfo("Old", "Generic", "0" * 32, "low", "", ()))
    assert not any(button.isEnabled() for button in panel.pad.motors.values())
    assert "no rumble" in panel.pad.rumble_title.text()
    assert panel.pad.facts["Battery"].text() == "⚠ Low"


def test_a_joystick_shows_its_raw_state(panel, plugged):
    plugged.attach(mapped=False).set(b3=1, a1=-0.5, h0=3)
    raw = panel.joystick.raw
    plugged.until(lambda: raw.raw.hats == (3,) and raw.raw.axes[1] and any(raw.raw.buttons))
    active = [text for _, cells in raw.groups() for text, at, down in cells if down or at]
    assert active == ["b3", "axis a1 -0.50", "hat h0 up-right"]


def test_a_joystick_is_mapped_plays_and_is_forgotten(panel, plugged, session, monkeypatch):
    stick, guide = plugged.attach(mapped=False), panel.joystick.guide
    panel.joystick.start.click()
    assert not guide.save.isEnabled()
    stick.set(b7=1)
    plugged.until(lambda: guide.note.text() == "ButtonA is b7.")
    stick.set(b7=0)
    plugged.until(lambda: not any(panel.joystick.raw.raw.buttons))
    guide.skip.click()
    guide.back.click()
    assert guide.prompt.text() == PROMPTS["ButtonB"]
    while guide.skip.isEnabled():
        panel.grab()
        guide.skip.click()
    guide.save.click()
    plugged.until(panel.pad.isVisible)
    stick.set(b7=1)
    plugged.until(lambda: panel.pad.picture.levels == {"ButtonA": 1})
    for answer, kept in (("Cancel", 1), ("Forget", 0)):
        monkeypatch.setattr(pad_page, "ask", lambda *_, answer=answer: answer)
        panel.pad.forget.click()
        assert len(mappings.remembered()) == panel.pad.forget.isEnabled() == kept


def test_every_prompt_has_a_place_on_the_picture():
    assert all(box_of(control.rstrip("+-")).isValid() for control in PROMPTS)


def test_mapping_outlasts_another_pad_arriving_but_not_its_own_unplug(panel, plugged, said):
    stick = plugged.attach(mapped=False)
    panel.joystick.start.click()
    plugged.attach()
    assert panel.joystick.guide.isVisible()
    stick.detach()
    plugged.until(panel.pad.isVisible)
    assert said == ["The device went away before its mapping was saved."]
    assert not panel.joystick.guide.running


def test_a_database_maps_a_joystick_and_names_its_bad_lines(panel, plugged, tmp_path):
    plugged.attach(mapped=False)
    (joystick,) = plugged.capture.joysticks.values()
    path = tmp_path / "db.txt"
    path.write_text(f"{joystick.guid},Lever,a:b1,\nnonsense\n")
    panel.load_database(path)
    box = panel.findChild(QMessageBox)
    assert "1 mapping from db.txt" in box.text()
    assert "line 2" in box.text()
    box.close()
    plugged.until(lambda: panel.pad.name.text() == "Lever")


def test_a_file_that_is_no_database_is_refused(panel, said, tmp_path):
    (tmp_path / "notes.txt").write_text("hello\n")
    panel.load_database(tmp_path / "notes.txt")
    assert "notes.txt" in said[0]
    assert "line 1" in said[0]
    assert mappings.remembered() == []
