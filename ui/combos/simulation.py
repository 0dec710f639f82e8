"""The simulated player: success against a window's size, and intended against fired moves."""

import html
from functools import partial
from typing import NamedTuple

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QSpinBox

from core.combos.simulation import (
    PLAYER_RANGES,
    WINDOWS,
    CurvePoint,
    Outcomes,
    Player,
    Simulation,
    window_path,
)
from core.preset.model import Combos, Move, Preset
from core.preset.params import params_of
from core.preset.paths import value_at
from core.progress import Progress, part_of
from ui.bench import Bench
from ui.combos.latest import Latest
from ui.combos.selection import NO_MOVES, select_move, selected_move
from ui.panel import Panel
from ui.theme import theme
from ui.widgets.basics import STRETCH, ElidedLabel, column, label, row, tip
from ui.widgets.table import Table
from workbench.news import News

_FIELDS = {
    "gap_ms": ("Gap", "The player's mean time between steps"),
    "spread_ms": ("Spread", "Its standard deviation. A drill can fit both to you."),
    "seed": ("Seed", "The same seed gives the same results"),
}
_TITLES = {key: (params_of(Move) | params_of(Combos))[key].title for key in WINDOWS}


class _Curve(NamedTuple):
    move: str
    window: str
    present_ms: int
    points: list[CurvePoint]


class SimulationPanel(Panel):
    watches = News.PRESET | News.SELECTION | News.JOBS

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.fields: dict[str, QSpinBox] = {}
        controls = row()
        for key, (title, help_text) in _FIELDS.items():
            field = self.fields[key] = QSpinBox()
            field.setAccessibleName(title)
            field.setToolTip(tip(help_text))
            field.setKeyboardTracking(False)
            field.setMinimumWidth(60)
            field.setRange(*PLAYER_RANGES[key])
            field.setSuffix(" ms" * key.endswith("_ms"))
            field.setValue(int(Player._field_defaults[key]))
            field.valueChanged.connect(self._ask)
            controls.addLayout(row(label(title), field, spacing=3))
        self.varied = QComboBox()
        self.varied.setAccessibleName("The window to vary")
        self.varied.setMinimumWidth(80)
        self.varied.addItems(list(_TITLES.values()))
        self.varied.activated.connect(self._ask)
        self.summary = ElidedLabel()
        heads = "Intended", "Success", "By mashing", "Came out instead"
        self.table = Table("Simulated results", *heads)
        self.table.currentItemChanged.connect(self._picked)
        self.plot = pg.PlotWidget(enableMenu=False)
        self.plot.setMouseEnabled(False, False)
        self.plot.hideButtons()
        self.plot.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.curve: _Curve | None = None
        self._rows = Latest(bench, "Simulating every move", self._show_rows)
        self._curves = Latest(bench, "Simulating a window", self._show_curve)
        results = row(self.table, self.plot)
        results.setStretch(0, 4)
        results.setStretch(1, 3)
        self.setLayout(
            column(
                row(controls, STRETCH, label("Vary"), self.varied), self.summary, results, margin=6
            )
        )

    @property
    def player(self) -> Player:
        return Player(**{key: field.value() for key, field in self.fields.items()})

    def set_player(self, player: Player) -> None:
        for key in ("gap_ms", "spread_ms"):
            self.fields[key].setValue(round(getattr(player, key)))

    def refresh(self, news: News) -> None:
        self._ask()
        if news & News.SELECTION:
            self._mark_selected()
        if news & News.THEME:
            self._show_curve(self.curve)

    def _ask(self) -> None:
        preset, player, move = self.bench.preset, self.player, selected_move(self.bench)
        self.plot.setVisible(move is not None)
        self.table.hint = "Simulating…" if move else NO_MOVES
        self._rows.want((preset, player), partial(_rows, preset, player), is_quick=not move)
        if move:
            asked = preset, player, move.name, WINDOWS[self.varied.currentIndex()]
            self._curves.want(asked, partial(_curve, *asked))
        if self._rows.was_cancelled or self._curves.was_cancelled:
            self.summary.show_text("Cancelled, so this is out of date. Any change runs it again.")

    def _show_rows(self, result: tuple[Player, list[tuple[str, ...]]]) -> None:
        player, rows = result
        self.summary.show_text(player.label)
        self.table.show_rows(rows)
        self._mark_selected()

    def _mark_selected(self) -> None:
        move, names = selected_move(self.bench), [cells[0] for cells in self.table.rows]
        self.table.mark_row(names.index(move.name) if move and move.name in names else -1)

    def _picked(self) -> None:
        if (index := self.table.current_row) >= 0:
            select_move(self.bench, self.table.rows[index][0])

    def _show_curve(self, curve: _Curve | None) -> None:
        self.curve, colours, plot = curve, theme(), self.plot
        plot.clear()
        plot.setBackground(colours.canvas)
        plot.setYRange(0, 100, padding=0.06)
        window = _TITLES[curve.window] if curve else "Window"
        for side, title in (("left", "Simulated success (%)"), ("bottom", f"{window} (ms)")):
            axis = plot.getAxis(side)
            axis.enableAutoSIPrefix(False)
            axis.setPen(colours.grid)
            axis.setTextPen(colours.muted)
            axis.setLabel(title, color=colours.muted.name())
        plot.setTitle(html.escape(curve.move[:30]) if curve else "Simulating…", color=colours.text)
        if curve:
            sizes, percents = zip(*curve.points, strict=True)
            dots = {"symbolSize": 5, "symbolBrush": colours.accent, "symbolPen": None}
            plot.plot(sizes, percents, pen=colours.accent, **dots)
            anchors = [(1, 0.5)] * 2 if curve.present_ms > sizes[-1] / 2 else [(0, 0.5)] * 2
            now = {"color": colours.text, "position": 0.12, "anchors": anchors}
            pen = pg.mkPen(colours.muted, style=Qt.PenStyle.DashLine)
            text = f"now {curve.present_ms} ms"
            plot.addItem(pg.InfiniteLine(curve.present_ms, pen=pen, label=text, labelOpts=now))


def _rows(
    preset: Preset, player: Player, progress: Progress
) -> tuple[Player, list[tuple[str, ...]]]:
    simulation = Simulation(preset, player, part_of(progress, 0.0, 0.1))
    rows = []
    for count, (move, mashed) in enumerate(simulation.mashing().items()):
        progress(0.1 + 0.9 * count / len(preset.moves))
        rows.append(_cells(simulation.outcomes(move), mashed))
    return player, rows


def _cells(outcomes: Outcomes, mashed: float) -> tuple[str, ...]:
    success = "no way in" if outcomes.percent is None else f"{outcomes.percent:.0f}%"
    return outcomes.move, success, f"{mashed:.1f}/min", outcomes.instead


def _curve(preset: Preset, player: Player, move: str, window: str, progress: Progress) -> _Curve:
    simulation = Simulation(preset, player, part_of(progress, 0.0, 0.1))
    points = simulation.success_curve(move, window, part_of(progress, 0.1, 1.0))
    return _Curve(move, window, value_at(preset, window_path(move, window)), points)
