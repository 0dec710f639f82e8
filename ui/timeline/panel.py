"""The timeline dock's contents."""

from PySide6.QtWidgets import QWidget

from ui.bench import Bench
from ui.timeline.canvas import TimelineCanvas
from ui.timeline.transport import Transport
from ui.timeline.verdict_bar import VerdictBar
from ui.widgets.basics import column, row


class TimelinePanel(QWidget):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.canvas = TimelineCanvas(bench)
        self.transport = Transport(bench, self.canvas)
        self.verdict_bar = VerdictBar(bench)
        lanes = row(self.canvas, self.canvas.scroll_bar, spacing=0)
        layout = column(self.verdict_bar, lanes, self.transport, margin=4, spacing=3)
        layout.setStretch(1, 1)
        self.setLayout(layout)
