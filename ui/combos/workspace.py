"""The move list beside the lab's tabs."""

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QSplitter, QWidget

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
from ui.widgets.basics import column, holding, row
from ui.widgets.lazy import LazyPanel
from ui.widgets.tabs import Tabs

_SIZES = [260, 780]


class CombosWorkspace(QWidget):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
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
        splitter = QSplitter(childrenCollapsible=False)
        splitter.addWidget(self.moves)
        splitter.addWidget(self.tabs)
        splitter.setStretchFactor(1, 1)
        splitter.setSizes(_SIZES)
        self.setLayout(column(splitter, margin=4))

    def _simulate(self, player: Player) -> None:
        from ui.combos.simulation import SimulationPanel

        if isinstance(panel := self.simulation.panel, SimulationPanel):
            panel.set_player(player)
        self.tabs.setCurrentWidget(self.simulation)
