"""The playground beside the tools that examine its presses."""

from PySide6.QtWidgets import QSplitter

from ui.bench import Bench
from ui.play.controls import PlayControls
from ui.play.playground import Playground
from ui.widgets.basics import column, holding
from ui.widgets.lazy import LazyTabs

TOOLS = (
    ("Presses", "ui.play.press_list:PressList"),
    ("Sweep", "ui.whatif.sweep_panel:SweepPanel"),
    ("Tick rates", "ui.whatif.rates_panel:RatesPanel"),
    ("A/B", "ui.whatif.ab_panel:ABPanel"),
    ("Queue", "ui.whatif.queue_panel:QueuePanel"),
)


class PlayWorkspace(QSplitter):
    def __init__(self, bench: Bench) -> None:
        super().__init__(childrenCollapsible=False)
        self.playground, self.controls = Playground(bench), PlayControls(bench)
        self.tools = LazyTabs(bench, TOOLS)
        self.tools.setMinimumWidth(350)
        left = column(self.playground, self.controls, margin=4, spacing=3)
        left.setStretch(0, 1)
        self.addWidget(holding(left))
        self.addWidget(self.tools)
        self.setSizes([560, 480])

    def swap_presets(self) -> None:
        """The A/B tab holds B, so it is built now if it has never been seen."""
        from ui.whatif.ab_panel import ABPanel

        if isinstance(panel := self.tools.pages["A/B"].panel, ABPanel):
            panel.swap()
