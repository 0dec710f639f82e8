"""When the window's frames happen."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer

from core.ticks import US_PER_SECOND, tick_at, tick_time
from workbench.clock import now_us
from workbench.session import GRACE_US, Session

_FRAME_HZ = 60
_STALL_US = 50_000
_PAD_PATIENCE_US = 6_000
_DOZE_AFTER_US, _DOZING_FRAMES = US_PER_SECOND, 5


class FrameClock(QObject):
    """Frames fall just after ticks, so that a key's effect is drawn as early as it can be.

    While nothing happens it still listens for input every frame, but runs only one in five.
    """

    def __init__(self, session: Session, run_frame: Callable[[], None], parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._run_frame = session, run_frame
        self._due_us = self._awake_until_us = 0
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._on_timer)

    def start(self) -> None:
        self._wait(0)

    def stop(self) -> None:
        self._timer.stop()

    def stay_awake(self) -> None:
        self._awake_until_us = now_us() + _DOZE_AFTER_US

    def _wait(self, us: int) -> None:
        self._due_us = now_us() + us
        self._timer.start(-(-us // 1000))

    def _on_timer(self) -> None:
        session, now = self._session, now_us()
        if now - self._due_us > _STALL_US:
            # Keys pressed during a stall are still in Qt's queue, and must precede their ticks.
            self._wait(2000)
            self._due_us += US_PER_SECOND
            return
        origin_us = session.live.origin_us
        upcoming = tick_at(now - GRACE_US - origin_us + 1, _FRAME_HZ)
        frame_us = origin_us + tick_time(upcoming - 1, _FRAME_HZ)
        awake = session.listen() or now < self._awake_until_us or bool(session.jobs.running)
        if awake and session.pads_heard_until_us < frame_us > now - _PAD_PATIENCE_US:
            self._wait(1000)
            return
        self._wait(origin_us + tick_time(upcoming, _FRAME_HZ) + GRACE_US - now)
        if awake or not upcoming % _DOZING_FRAMES:
            self._run_frame()
