import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from ui.preflight import window_problem

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["PYTEST_QT_API"] = "pyside6"

QT_PROBLEM = window_problem()
WINDOW_TESTS = Path(__file__).parent / "ui"
pytest_plugins = [] if QT_PROBLEM else ["pytestqt.plugin"]
collect_ignore = [path for path in WINDOW_TESTS.iterdir() if QT_PROBLEM and path.name != "cli"]

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile(
    "thorough", settings.get_profile("quick"), derandomize=False, max_examples=3000
)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def feelbench_home(tmp_path_factory, monkeypatch):
    """Keeps settings and automatic takes out of the real user's folders."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("FEELBENCH_HOME", str(home))
    return home


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if QT_PROBLEM:
        reporter.write_line(f"\nThe window's tests were skipped. {QT_PROBLEM}")
    if os.environ.get("FEELBENCH_NO_SKIPS") and (QT_PROBLEM or reporter.stats.get("skipped")):
        reporter.write_line("\nFEELBENCH_NO_SKIPS is set, so the skipped tests fail this run.")
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


class Clock:
    now = 1_000_000

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def session(clock):
    """The default preset on a clock that moves only when told to, with no pad capture."""
    from workbench.document import Document
    from workbench.preset_files import DEFAULT_PRESET, built_in_preset
    from workbench.session import Session

    session = Session(Document(built_in_preset(DEFAULT_PRESET)), clock)
    yield session
    session.close()
