"""Both sticks over their heat maps, and the response curve, all of which can be dragged."""

from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton

from core.controls import STICK_AXES
from core.preset.paths import Change
from core.sticklab.engine_defaults import ENGINE_DEFAULTS
from ui.sticks.curve_plot import CurvePlot
from ui.sticks.lab import Lab
from ui.sticks.page import MOTION, Page, map_choice, stick_choice
from ui.sticks.stick_plot import StickPlot
from ui.widgets.basics import STRETCH, button, column, row, tip
from workbench.news import News


class ShapePage(Page):
    watches = News.PRESET | MOTION

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.map = map_choice()
        self.map.currentIndexChanged.connect(self.refresh_all)
        self.defaults = QMenu(self)
        for name in ENGINE_DEFAULTS:
            self.defaults.addAction(name, partial(self._load_default, name))
        load = QPushButton("Load engine default")
        load.setMenu(self.defaults)
        self.plots = {name: StickPlot(self.bench, f"{name.title()} stick") for name in STICK_AXES}
        for name, plot in self.plots.items():
            plot.touched.connect(partial(lab.choose_stick, name))
            plot.setToolTip(tip("Drag a dashed ring, or Tab to it and use Left and Right."))
        self.curve = CurvePlot(self.bench)
        stick = stick_choice(lab, "Curve")
        add = button("Add point", self.curve.add_point, "Or double-click the curve.")
        self._clear = button("Clear points", self._clear_points)
        tools = row(self.map.label, self.map, load, STRETCH, stick.label, stick, add, self._clear)
        self.setLayout(column(tools, row(*self.plots.values(), self.curve), margin=6))

    def refresh(self, news: News) -> None:
        preset, chosen = self.bench.preset, self.lab.stick
        if news & (News.PRESET | News.THEME):
            self.curve.show_setting(preset.stick(chosen))
            self._clear.setEnabled(bool(preset.stick(chosen).curve))
        for name, plot in self.plots.items():
            plot.show_setting(preset.stick(name), self.map.key)
            if news & MOTION:
                plot.show_trail(self.lab.trail(name))
        self.curve.show_trail(self.plots[chosen].trail)

    def _load_default(self, name: str) -> None:
        if self.bench.change(ENGINE_DEFAULTS[name].changes, f"Load the default of {name}"):
            self.bench.said.emit(f"Both sticks now have the default of {name}. Undo takes it back.")

    def _clear_points(self) -> None:
        self.bench.change([Change(("sticks", self.lab.stick, "curve"), [])], "Clear the curve")
