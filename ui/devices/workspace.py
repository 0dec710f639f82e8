"""The Devices workspace: the feed, each pad's details, and how well capture is doing."""

from ui.bench import Bench
from ui.panel import Panel
from ui.widgets.basics import column
from ui.widgets.lazy import LazyTabs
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
        self.tabs = LazyTabs(bench, _PAGES)
        self.setLayout(column(self.tabs))

    def refresh(self, news: News) -> None:
        capture = self.session.capture
        unmapped = len(capture.joysticks)
        alerts = ("", f"{unmapped} unmapped" if unmapped else "", capture.problem and "problem")
        for place, ((title, _), alert) in enumerate(zip(_PAGES, alerts, strict=True)):
            self.tabs.setTabText(place, f"{title} (⚠ {alert})" if alert else title)
