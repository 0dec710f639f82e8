import os
import signal

from core.events import POLL_GAP
from tests.builders import fact, make_take
from ui.devices.health_panel import HealthPanel
from ui.devices.workspace import DevicesWorkspace
from workbench.capture.messages import Health, PadInfo, State


def test_a_dead_capture_is_explained_and_restarted(bench, shown, plugged):
    workspace = shown(DevicesWorkspace(bench))
    plugged.attach()
    os.kill(plugged.capture.pid, signal.SIGTERM)
    plugged.until(lambda: "problem" in workspace.tabs.tabText(2))
    workspace.tabs.setCurrentIndex(2)
    health = workspace.findChild(HealthPanel)
    assert plugged.capture.problem in health.summary.text()
    health.restart.click()
    plugged.attach(mapped=False)
    assert workspace.tabs.tabText(2) == "Capture health"
    assert "1 unmapped" in workspace.tabs.tabText(1)


def test_every_page_fits_a_small_window_and_rests_when_hidden(bench, shown, settle):
    workspace = shown(DevicesWorkspace(bench))
    for page in range(workspace.tabs.count()):
        workspace.tabs.setCurrentIndex(page)
        settle()
    least = workspace.minimumSizeHint()
    assert least.width() < 760
    assert least.height() < 300
    assert bench.before_news
    workspace.hide()
    assert not bench.before_news


def test_health_is_told_in_figures_and_words(bench, session, shown, settle):
    panel = shown(HealthPanel(bench))
    assert panel.summary.text().startswith("Plug in")
    pads = {"Pad0": PadInfo("Pad", "Generic", "", "wired", "", ())}
    session.live.queue.dropped_motion = 2
    for p99_ms, verdict in ((1.1, "Steady"), (6.0, "Uneven")):
        session.capture.state = State(pads, health=Health(9000, 1.0, p99_ms, 12.5, 1000))
        settle()
        assert verdict in panel.summary.text()
    figures = [figure.text() for figure in panel.figures.values()]
    assert figures == ["1.00 ms", "6.00 ms", "12.50 ms", "0", "1,002 samples"]


def test_long_gaps_are_visited_in_turn(bench, session, shown):
    bench.show_take(make_take(fact(100, POLL_GAP, 5), fact(300, POLL_GAP, 5)), "Gaps")
    panel = shown(HealthPanel(bench))
    assert panel.figures["Long gaps in this take"].text() == "2"
    for expected_ms in (100, 300, 100):
        panel.next_gap.click()
        assert session.playhead.t_us == expected_ms * 1000
