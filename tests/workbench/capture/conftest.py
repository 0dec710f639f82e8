import pytest

from core.events import Kind
from tests.xvfb import wait_until
from workbench.capture.client import PadCapture
from workbench.capture.virtual_pad import VirtualPad


class Rig:
    """Real capture, which checks on every poll that `read_until_us` keeps its promise."""

    def __init__(self):
        self.capture = PadCapture()
        self._events = []

    def until(self, condition):
        def polled():
            promised = self.capture.read_until_us
            events = self.capture.poll()
            times = [promised + 1, *(event.t_us for event in events)]
            assert times == sorted(times)
            self._events += [event for event in events if event.kind is not Kind.FACT]
            return condition()

        wait_until(polled)

    def attach(self, **options):
        pad = VirtualPad(self.capture, **options)
        self.until(lambda: pad.settled)
        return pad

    def take(self, *pads):
        """The events since the last call, once these pads have played their scripts."""
        self.until(lambda: all(pad.settled for pad in pads))
        events, self._events = self._events, []
        return events

    def story(self, *pads):
        return [
            (event.name, "unplug" if event.kind is Kind.UNPLUG else event.value)
            for event in self.take(*pads)
        ]


@pytest.fixture
def rig(monkeypatch):
    # Whatever is plugged into this computer stays out of the tests.
    monkeypatch.setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000")
    rig = Rig()
    rig.capture.start()
    yield rig
    rig.capture.stop()
