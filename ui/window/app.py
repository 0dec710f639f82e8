"""Runs the window until it is closed."""

import signal
import sys

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from ui.bench import Bench
from ui.window.collector import Collector
from ui.window.icon import icon
from ui.window.main_window import MainWindow
from ui.window.mishaps import Mishaps, put_aside
from ui.window.recent import remember_file
from workbench.recorder import keep_to_budget, recover_takes
from workbench.session import Session

_THREAD_TURN_SECONDS = 0.0005
"""With Python's usual 5 ms, a job's thread would hold up every call that a paint makes into Qt."""


def open_window(session: Session) -> MainWindow:
    """Needs a `QApplication`."""
    QApplication.setStyle("Fusion")
    QApplication.setWindowIcon(icon())
    sys.setswitchinterval(_THREAD_TURN_SECONDS)
    bench = Bench(session)
    window = MainWindow(bench)
    bench.before_news.append(Collector(session).collect_if_due)
    bench.publish()
    window.show()
    bench.frames.start()

    def after_first_paint() -> None:
        session.capture.start()
        if recovered := recover_takes():
            window.offer_recovered(recovered)
        keep_to_budget()

    QTimer.singleShot(50, window, after_first_paint)
    return window


def run_window(session: Session) -> int:
    application = QApplication(["Feelbench"])
    window = open_window(session)
    sys.excepthook = Mishaps(session, window).report

    def end_without_asking(*_: object) -> None:
        if kept := put_aside(session):
            remember_file(window.bench.settings, kept)
        window.save_layout()
        application.exit(1)

    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, end_without_asking)
    try:
        return application.exec()
    finally:
        window.bench.frames.stop()
        window.bench.settings.sync()
        session.close()
