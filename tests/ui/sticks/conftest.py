import pytest

from core.sticklab.routine import perform
from ui.sticks.workspace import SticksWorkspace


@pytest.fixture
def workspace(bench, shown):
    return shown(SticksWorkspace(bench))


@pytest.fixture
def page(workspace, settle):
    def page(title):
        workspace.tabs.setCurrentWidget(workspace.pages[title])
        settle()
        return workspace.pages[title]

    return page


@pytest.fixture
def handle_pad(bench, clock):
    """Takes a modelled pad through some phases, live."""

    def handle_pad(wear, *phases, pad="Pad0"):
        start = clock.now
        events = perform(wear, phases, pad=pad)[::-1]
        while clock.now - start < sum(phase.seconds for phase in phases) * 1e6:
            clock.now += 100_000
            while events and start + events[-1].t_us < clock.now:
                event = events.pop()
                bench.session.push(event._replace(t_us=start + event.t_us))
            bench.frame()

    return handle_pad
