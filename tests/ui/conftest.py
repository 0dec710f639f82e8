import pytest

from core.events import Event, Kind

FRAME_US = 16_667


@pytest.fixture
def bench(qapp, session):
    """Its timer is not running: `play` and `settle` make the frames."""
    from ui.bench import Bench
    from ui.theme import DARK, apply_theme

    apply_theme(DARK)
    return Bench(session)


@pytest.fixture
def play(bench, clock):
    """`play(100, Space=1)` sets some controls and then runs frames for 100 ms."""

    def play(ms, *events, **controls):
        events += tuple((name, value) for name, value in controls.items())
        for name, value in events:
            bench.session.push(Event(clock.now, Kind.CONTROL, name, float(value)))
        for _ in range(max(round(ms * 1000 / FRAME_US), 1)):
            clock.now += FRAME_US
            bench.frame()

    return play


@pytest.fixture
def settle(bench, qapp):
    """Runs frames, with the clock stopped, until no job is left."""

    def settle():
        bench.frame()
        while bench.session.jobs.running:
            bench.session.jobs.wait()
            bench.frame()
        qapp.processEvents()

    return settle


@pytest.fixture
def shown(qtbot, settle):
    """Shows a panel at a workspace's size, and closes it after the test."""

    alive = []  # qtbot holds widgets only weakly.

    def shown(panel, size=(1040, 400)):
        alive.append(panel)
        qtbot.addWidget(panel)
        panel.resize(*size)
        panel.show()
        settle()
        return panel

    return shown


@pytest.fixture
def window(bench, settle):
    from ui.window.main_window import MainWindow

    window = MainWindow(bench)
    window.resize(1366, 768)
    window.show()
    settle()
    yield window
    window.hide()
    window.deleteLater()
