import pytest

from tests.xvfb import wait_until
from workbench.capture.virtual_pad import VirtualPad
from workbench.clock import now_us


class Plugged:
    """Real capture under the bench, with SDL's virtual devices."""

    def __init__(self, bench, clock, qapp):
        self._bench, self._clock, self._qapp = bench, clock, qapp
        self.capture = bench.session.capture

    def until(self, condition):
        def framed():
            self._clock.now = now_us()
            self._bench.frame()
            self._qapp.processEvents()
            return condition()

        wait_until(framed)

    def attach(self, **options):
        pad = VirtualPad(self.capture, **options)
        self.until(lambda: pad.settled)
        return pad


@pytest.fixture
def plugged(bench, clock, qapp, monkeypatch):
    # Whatever is plugged into this computer stays out of the tests.
    monkeypatch.setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000")
    clock.now = now_us()
    bench.session.restart_live()
    bench.session.capture.start()
    return Plugged(bench, clock, qapp)
