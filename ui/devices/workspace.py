"""The Devices workspace: the feed, each pad's details, and how well capture is doing."""

from ui.bench import Bench
from ui.panel import Panel
from ui.widgets.basics import button, column, holding, row, warning_label
from ui.widgets.lazy import lazy_tabs
from workbench.news import News

_PAGES = (
    ("Feed", "ui.devices.feed_panel:FeedPanel"),
    ("Pads and mapping", "ui.devices.pads_panel:PadsPanel"),
    ("Capture health", "ui.devices.health_panel:HealthPanel"),
)


class DevicesWorkspace(Panel):
    watches = News.DEVICES

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.problem = warning_label()
        self.restart = button("Restart capture", self.session.capture.restart)
        line = row(self.problem, self.restart, margin=6)
        line.setStretch(0, 1)
        self._banner = holding(line)
        self.tabs = lazy_tabs(bench, _PAGES)
        layout = column(self._banner, self.tabs, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def refresh(self, news: News) -> None:
        problem = self.session.capture.problem
        self.problem.setText(f"⚠ {problem} The keyboard, mouse and on-screen pad still work.")
        self._banner.setVisible(bool(problem))
        unmapped = len(self.session.capture.joysticks)
        self.tabs.setTabText(1, _PAGES[1][0] + (f" (⚠ {unmapped} unmapped)" if unmapped else ""))
