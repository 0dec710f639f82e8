import gc
import weakref

import pytest

from core.events import Event, Kind
from ui.window import collector


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def frame(session, clock, monkeypatch):
    monkeypatch.setattr(collector, "now_us", clock)
    collect = collector.Collector(session).collect_if_due

    def frame(**controls):
        for name, value in controls.items():
            session.push(Event(clock.now, Kind.CONTROL, name, float(value)))
        clock.now += 50_000
        session.update()
        collect()

    yield frame
    gc.unfreeze()
    gc.enable()


def test_young_garbage_goes_in_the_next_frame(frame):
    first, *_ = [weakref.ref(Cycle()) for _ in range(10_000)]
    assert first()
    frame(Space=1)
    assert not first()


def test_old_garbage_waits_for_a_lull_in_play(frame):
    cycle = Cycle()
    for _ in range(50):
        gc.collect(0)
    old = weakref.ref(cycle)
    del cycle
    for count in range(100):
        frame(Space=count % 2)
    assert old()
    for _ in range(70):
        frame()
    assert not old()
