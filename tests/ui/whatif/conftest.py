import pytest

from tests.builders import airborne, locked, make_take, tap


@pytest.fixture
def near_misses(bench):
    """Shown: jumps 150 ms late, 200 ms early and on time, and a dash 150 ms before a lock ends."""
    jumps = airborne(1010, 1500), tap(1150), airborne(2000, 3000), tap(2800), tap(4001, hold_ms=5)
    take = make_take(*jumps, locked(5000, 5300), tap(5150, "KeyK"), tick_hz=60)
    return bench.show_take(take, "<b>near</b> & far")


@pytest.fixture
def jobs_started(bench, monkeypatch):
    """The titles of the jobs that panels start."""
    titles, run = [], bench.run
    monkeypatch.setattr(
        bench, "run", lambda title, *rest: titles.append(title) or run(title, *rest)
    )
    return titles
