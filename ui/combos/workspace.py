"""The move list beside the lab's tabs."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSplitter

from core.combos.simulation import Player
from ui.bench import Bench
from ui.combos.attempts import Attempts
from ui.combos.drill import DrillPanel
from ui.combos.findings import FindingsPanel
from ui.combos.frame_meter import SIDE_KEY, FrameMeter, switch_sides
from ui.combos.input_history import InputHistory
from ui.combos.matchers import MatchersPanel
from ui.combos.move_editor import MoveEditor
from ui.combos.move_list import MoveListPanel
from ui.keys_hint import combo_keys
from ui.panel import Panel
from ui.widgets.basics import ElidedLabel, column, holding, row
from ui.widgets.lazy import LazyPanel
from ui.widgets.tabs import Tabs
from workbench.news import News

_SIZES = [260, 780]


class CombosWorkspace(Panel):
    watches = News.PRESET

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.moves = MoveListPanel(bench)
        self.meter, self.history, self.attempts = (
            FrameMeter(bench),
            InputHistory(bench),
            Attempts(bench),
        )
        training = column(self.meter, row(self.history, self.attempts), margin=6)
        training.setStretch(1, 1)
        self.editor, self.matchers = MoveEditor(bench), MatchersPanel(bench)
        self.drill, self.findings = DrillPanel(bench), FindingsPanel(bench)
        self.simulation = LazyPanel(bench, "ui.combos.simulation:SimulationPanel")
        self.tabs = Tabs(
            {
                "Training": holding(training),
                "Edit move": self.editor,
                "Drill": self.drill,
                "Matchers": self.matchers,
                "Check": self.findings,
                "Simulate": self.simulation,
            }
        )
        self.drill.fitted.connect(self._simulate)
        self.moves.table.itemActivated.connect(lambda: self.tabs.setCurrentWidget(self.editor))
        self.moves.add.clicked.connect(lambda: self.tabs.setCurrentWidget(self.editor))
        QShortcut(QKeySequence(SIDE_KEY), self).activated.connect(lambda: switch_sides(bench))
        self.keys = ElidedLabel(muted=True)
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(self.moves)
        splitter.addWidget(self.tabs)
        splitter.setStretchFactor(1, 1)
        splitter.setSizes(_SIZES)
        layout = column(splitter, self.keys, margin=4, spacing=2)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    def refresh(self, news: News) -> None:
        self.keys.show_text(combo_keys(self.bench.preset))

    def _simulate(self, player: Player) -> None:
        from ui.combos.simulation import SimulationPanel

        if isinstance(panel := self.simulation.panel, SimulationPanel):
            panel.set_player(player)
        self.tabs.setCurrentWidget(self.simulation)
