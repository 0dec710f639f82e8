"""Two settings side by side, on the same live or recorded motion."""

from core.preset.paths import with_changes
from core.sticklab.engine_defaults import ENGINE_DEFAULTS, changes_to
from ui.sticks.curve_plot import CurvePlot
from ui.sticks.lab import Lab
from ui.sticks.page import MOTION, Choice, Page, map_choice, stick_choice, summary
from ui.sticks.stick_plot import StickPlot
from ui.widgets.basics import STRETCH, button, column, row
from workbench.news import News

_KEPT = "A kept copy"


class ComparePage(Page):
    watches = News.PRESET | MOTION

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self._kept = self.bench.preset
        stick, self.map = stick_choice(lab), map_choice()
        self.map.currentIndexChanged.connect(self.refresh_all)
        self.source = Choice("B", ((name, name) for name in (*ENGINE_DEFAULTS, _KEPT)))
        self.source.currentIndexChanged.connect(self._choose)
        self.keep = button("Copy A to B", self._keep, "Keeps your setting while you try another.")
        self.use = button("Use B", self._use, "Gives this stick the setting B. Undo takes it back.")
        self.mine, self.theirs = StickPlot(self.bench, "A"), StickPlot(self.bench, "B", False)
        self.curve = CurvePlot(self.bench, editable=False)
        choices = stick.label, stick, self.map.label, self.map, self.source.label, self.source
        tools = row(*choices, self.keep, self.use, STRETCH)
        self.setLayout(column(tools, row(self.mine, self.theirs, self.curve), margin=6))
        self._choose()

    def refresh(self, news: News) -> None:
        mine, theirs = (each.stick(self.lab.stick) for each in (self.bench.preset, self.lab.other))
        if news & (News.PRESET | News.THEME):
            self.mine.set_title(f"A (yours): {summary(mine)}")
            self.theirs.set_title(f"B: {summary(theirs)}")
            self.mine.show_setting(mine, self.map.key)
            self.theirs.show_setting(theirs, self.map.key)
            self.curve.show_setting(mine, theirs)
            self.use.setEnabled(mine != theirs)
        if news & MOTION:
            trail = self.lab.trail(self.lab.stick)
            for plot in (self.mine, self.theirs, self.curve):
                plot.show_trail(trail)

    def _choose(self) -> None:
        default = ENGINE_DEFAULTS.get(self.source.key)
        self.lab.compare_with(with_changes(self._kept, default.changes if default else []))

    def _keep(self) -> None:
        self._kept = self.bench.preset
        self.source.choose(_KEPT)
        self._choose()

    def _use(self) -> None:
        self.bench.change(changes_to(self.lab.other.stick(self.lab.stick)), "Use setting B")
