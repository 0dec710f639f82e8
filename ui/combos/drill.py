"""Ten tries at the selected move: the success rate, each gap's spread, and what came out."""

from typing import NamedTuple

from PySide6.QtCore import Signal

from core.combos.drill import DRILL_TRIES, Drill, Gap, Try, drill
from core.combos.simulation import Player
from core.combos.words import glyphs
from core.moves.notation import parse_input, step_glyph
from core.preset.model import Move
from core.ticks import NEVER
from ui.bench import Bench
from ui.combos.explanation import Explanation, Line
from ui.combos.selection import NO_MOVES, selected_move
from ui.panel import Panel
from ui.theme import theme
from ui.widgets.basics import ElidedLabel, button, column, embolden, row
from ui.widgets.table import Cell, Table
from workbench.news import News
from workbench.open_take import OpenTake

_TICKS_PER_LOOK = 6


class _Running(NamedTuple):
    move: str
    take: OpenTake
    since: int


class DrillPanel(Panel):
    watches = News.REVIEW | News.PRESET | News.SELECTION
    fitted = Signal(object)
    """A `Player` with the drill's timing."""

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.start = button("Start drill", self._start, "Count your next tries at the move")
        self.status = ElidedLabel()
        embolden(self.status)
        self.fit = button("Simulate this timing", self._fit, "Fit the simulated player to the gaps")
        self.tries = Table("Tries", "Try", "Came out", hint="Your tries are listed here.")
        self.tries.setFixedWidth(190)
        self.tries.currentItemChanged.connect(self._explain)
        heads = "Gap", "Mean", "Spread (s.d.)", "Shortest to longest", "Tries"
        self.gaps = Table("Gaps", *heads, hint="The time between each two steps is shown here.")
        self.why = Explanation(bench)
        self.drill: Drill | None = None
        self._running: _Running | None = None
        self._seen: object = None
        results = row(self.tries, column(self.gaps, self.why))
        self.setLayout(column(row(self.start, self.status, self.fit), results, margin=6))

    def refresh(self, news: News) -> None:
        move, running = selected_move(self.bench), self._running
        if running and (move is None or move.name != running.move):
            running = self._running = None
        review = running.take.review if running else None
        if not (running and review and any(m.name == running.move for m in review.preset.moves)):
            if self.drill or news & ~News.REVIEW:
                self._show(move, None)
            return
        is_live = running.take is self.session.live_take
        now = self.session.live.tick if is_live else NEVER
        is_done = self.drill is not None and len(self.drill.tries) == DRILL_TRIES
        seen = review.moves, theme(), is_done or now // _TICKS_PER_LOOK
        if seen != self._seen:
            self._seen = seen
            self._show(move, drill(review, running.move, running.since, now))

    def _start(self) -> None:
        if move := selected_move(self.bench):
            self.session.go_live()
            self._running = _Running(move.name, self.session.live_take, self.session.live.tick + 1)
            self._seen = None
            self.start.clearFocus()
            self._show(move, Drill(move.name, []))
            self.bench.publish()

    def _fit(self) -> None:
        if self.drill and (player := self.drill.fitted(Player())):
            self.fitted.emit(player)

    def _show(self, move: Move | None, result: Drill | None) -> None:
        tries, before = result.tries if result else [], len(self.tries.rows)
        self.drill = result
        self.start.setEnabled(move is not None)
        self.start.setText("Start again" if result else "Start drill")
        self.fit.setEnabled(result is not None and result.fitted(Player()) is not None)
        self.status.show_text(self._status(move, result))
        rows = [(str(number), _came_out(each)) for number, each in enumerate(tries, 1)]
        self.tries.show_rows(rows)
        if len(tries) != before:
            self.tries.mark_row(len(tries) - 1)
        self.gaps.show_rows(map(_gap_cells, result.gaps() if result else []))
        self._explain()

    def _status(self, move: Move | None, result: Drill | None) -> str:
        if move is None:
            return NO_MOVES
        actions = tuple(action.name for action in self.bench.preset.actions)
        steps = glyphs(parse_input(move.input, actions)[0])
        if result is None:
            return f"Start, then perform {move.name} {DRILL_TRIES} times: {steps}"
        if len(result.tries) < DRILL_TRIES:
            return f"Try {len(result.tries) + 1} of {DRILL_TRIES} at {move.name}: {steps}"
        outcomes = result.outcomes
        return f"{move.name}: {outcomes.successes} of {DRILL_TRIES} ({outcomes.percent:.0f}%)."

    def _explain(self) -> None:
        result, index = self.drill, self.tries.current_row
        lines: list[Line] = []
        if result and result.tries:
            instead = result.outcomes.instead
            lines.append((f"Came out instead: {instead}." if instead else "No misses.", None))
            each = result.tries[index]
            if not each.succeeded:
                why = each.miss.reason if each.miss else "Too few of its steps were entered."
                lines.append((f"Try {index + 1}. {why}", each.miss.fix if each.miss else None))
        self.why.show_lines(lines)


def _came_out(each: Try) -> Cell:
    mark, colour = ("●", theme().good) if each.succeeded else ("×", theme().warning)
    return Cell(f"{mark} {each.fired or 'nothing'}", colour)


def _gap_cells(gap: Gap) -> tuple[str, ...]:
    return (
        f"{step_glyph(gap.before)} to {step_glyph(gap.after)}",
        f"{gap.mean_ms:.0f} ms",
        "" if gap.spread_ms is None else f"{gap.spread_ms:.0f} ms",
        f"{min(gap.lengths_ms):.0f} to {max(gap.lengths_ms):.0f} ms",
        str(len(gap.lengths_ms)),
    )
