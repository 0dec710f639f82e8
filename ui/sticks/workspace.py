"""The Sticks workspace's tabs, and the controls that they share."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu, QPushButton

from ui.bench import Bench
from ui.panel import Panel
from ui.sticks.compare_page import ComparePage
from ui.sticks.course_page import CoursePage
from ui.sticks.lab import Lab
from ui.sticks.measure_page import MeasurePage
from ui.sticks.page import Choice
from ui.sticks.plot import Plot
from ui.sticks.recommend_page import RecommendPage
from ui.sticks.reports_page import ReportsPage
from ui.sticks.shape_page import ShapePage
from ui.sticks.trigger_page import TriggerPage
from ui.widgets.basics import button, caption, column, holding, row
from ui.widgets.dialogs import pick_target
from ui.widgets.tabs import Tabs
from workbench.news import News

_PAGES = {
    "Shape": ShapePage,
    "Triggers": TriggerPage,
    "Compare": ComparePage,
    "Try it": CoursePage,
    "Measure": MeasurePage,
    "Reports": ReportsPage,
    "Recommend": RecommendPage,
}
_EXAMPLE_HELP = "Replays and measures a simulated worn pad, for when you have none."


class SticksWorkspace(Panel):
    watches = News.TAKES | News.EVENTS | News.DEVICES

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.lab = Lab(bench, self)
        self.pages = {title: page(self.lab) for title, page in _PAGES.items()}
        self.tabs = Tabs(self.pages)
        self.pad = Choice("Pad", [])
        self.pad.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.pad.activated.connect(lambda: self.lab.choose_pad(self.pad.key))
        self.lab.changed.connect(self._show_pads)
        self.example = button("Play the worn pad", self.lab.play_example, _EXAMPLE_HELP)
        self.save_menu = QMenu(self)
        self._save = QPushButton("Save plot")
        self._save.setMenu(self.save_menu)
        self.save_menu.aboutToShow.connect(self._list_plots)
        self.tabs.currentChanged.connect(self._list_plots)
        self.tabs.setCornerWidget(holding(row(self.pad, self.example, self._save)))
        self.setLayout(column(self.tabs))
        self.lab.reports.reload()
        self._list_plots()
        bench.before_news.append(self.lab.follow_pad_in_use)

    def refresh(self, news: News) -> None:
        self._show_pads()

    def _show_pads(self) -> None:
        pads = self.lab.pads
        if pads != [self.pad.itemData(index) for index in range(self.pad.count())]:
            self.pad.clear()
            for pad in pads:
                self.pad.addItem(pad, pad)
        self.pad.choose(self.lab.pad)
        self.pad.setVisible(len(pads) > 1)

    def _list_plots(self) -> None:
        self.save_menu.clear()
        for plot in self.tabs.currentWidget().findChildren(Plot):
            self.save_menu.addAction(caption(f"{plot.title}…"), partial(self._save_plot, plot))
        self._save.setEnabled(not self.save_menu.isEmpty())

    def _save_plot(self, plot: Plot) -> None:
        filters = ["PNG or SVG pictures (*.png *.svg)"]
        if path := pick_target(self, self.bench.settings, "Save plot", filters, Path("plot.png")):
            with self.bench.reporting_errors():
                plot.save(path)
                self.bench.said.emit(f"Saved {path}")
