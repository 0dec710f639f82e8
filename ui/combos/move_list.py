"""The list of moves, whose steps light up as they are entered."""

from bisect import bisect_right
from collections import defaultdict
from operator import attrgetter

from msgspec.structs import replace
from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from core.combos.editing import adding, free_name, removing, reordering
from core.combos.training import steps_reached
from core.combos.words import glyphs
from core.moves.notation import Step, Steps, input_text, parse_input, step_glyph
from core.preset.model import Move
from core.review.result import Review
from ui.bench import Bench
from ui.combos.selection import cursor_tick, select_move, selected_move
from ui.panel import Panel
from ui.theme import theme
from ui.widgets.basics import STRETCH, button, column, row, tool_button
from ui.widgets.table import Table
from workbench.news import News

_NEW_DURATION_MS = 500
_STEP_GAP = 4


class MoveListPanel(Panel):
    watches = News.PRESET | News.SELECTION | News.REVIEW | News.CURSOR

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.table = Table(
            "Moves", "Move", "Input, facing right", hint="No moves yet.", widest_column=150
        )
        self.table.setItemDelegateForColumn(1, _StepsDelegate(self))
        self.table.currentItemChanged.connect(self._picked)
        self.lit: dict[int, tuple[Steps, int]] = {}
        """By move: the alternative that is furthest on, and how many of its steps are entered."""
        self.add = button("Add", self._add, "Add a move after the selected one")
        self.copy = button("Copy", self._copy, "Add a copy of the selected move")
        self.remove = button("Remove", self._remove, "Remove the move, and the cancels into it")
        self.up = tool_button("▲", lambda: self._shift(-1), "Move up: ties go to the earlier move")
        self.down = tool_button("▼", lambda: self._shift(1), "Move down")
        for each in (self.add, self.copy, self.remove):
            each.setFixedWidth(each.fontMetrics().horizontalAdvance(each.text()) + 22)
        buttons = row(self.add, self.copy, self.remove, STRETCH, self.up, self.down, spacing=3)
        self.setLayout(column(self.table, buttons))

    def refresh(self, news: News) -> None:
        if news & (News.PRESET | News.SELECTION):
            self._show_moves()
        review = self.session.review
        is_current = review is not None and review.preset.moves == self.bench.preset.moves
        lit = self._progress(review) if review and is_current else {}
        if lit != self.lit:
            self.lit = lit
            self.table.viewport().update()

    def _show_moves(self) -> None:
        preset, move = self.bench.preset, selected_move(self.bench)
        actions = tuple(action.name for action in preset.actions)
        parsed = [parse_input(each.input, actions) for each in preset.moves]
        inputs = (
            " or ".join(map(glyphs, alternatives)) + ", as a cancel" * (each.when == "cancel")
            for each, alternatives in zip(preset.moves, parsed, strict=True)
        )
        position = preset.moves.index(move) if move else -1
        self.table.show_rows(zip((m.name for m in preset.moves), inputs, strict=True))
        self.table.mark_row(position)
        for each in (self.copy, self.remove):
            each.setEnabled(move is not None)
        self.up.setEnabled(position > 0)
        self.down.setEnabled(position < len(preset.moves) - 1)

    def _progress(self, review: Review) -> dict[int, tuple[Steps, int]]:
        """For the rows in view only, as the list may be long."""
        now, movelist = cursor_tick(self.bench, review.preset.tick_hz), review.moves.movelist
        seen = bisect_right(review.moves.inputs, now, key=attrgetter("tick"))
        if not seen:
            return {}
        quiet = now - review.moves.inputs[seen - 1].tick
        top = self.table.verticalScrollBar().value()
        in_view = range(top, top + self.table.height() // self.fontMetrics().height())
        lit: dict[int, tuple[Steps, int]] = defaultdict(lambda: ((), 0))
        run = movelist.running(review.move_judge.run_before(now + 1), now)
        for pattern in movelist.patterns:
            if quiet > pattern.step_ticks or pattern.move not in in_view:
                continue
            if movelist.allows(pattern, None, now) or (
                run and movelist.cancels_for(pattern, run.move)
            ):
                reached = steps_reached(review, pattern, now)
                if reached > lit[pattern.move][1]:
                    lit[pattern.move] = pattern.steps, reached
        if run:
            lit[run.move] = run.match.pattern.steps, len(run.match.inputs)
        return {move: progress for move, progress in lit.items() if progress[1]}

    def _picked(self) -> None:
        if (index := self.table.current_row) >= 0:
            select_move(self.bench, self.table.rows[index][0])

    def _add(self) -> None:
        preset = self.bench.preset
        steps = [Step("direction", numpad) for numpad in (2, 3, 6)]
        steps += [Step("press", 0, (action.name,)) for action in preset.actions[:1]]
        self._insert(Move("new move", input_text([steps]), duration_ms=_NEW_DURATION_MS))

    def _copy(self) -> None:
        if move := selected_move(self.bench):
            self._insert(move)

    def _insert(self, move: Move) -> None:
        preset = self.bench.preset
        move = replace(move, name=free_name(preset, move.name))
        if self.bench.change([adding(preset, move, self.table.current_row + 1)], "Add a move"):
            select_move(self.bench, move.name)

    def _remove(self) -> None:
        position = self.table.current_row
        if move := selected_move(self.bench):
            self.bench.change([removing(self.bench.preset, move.name)], f"Remove {move.name}")
        if moves := self.bench.preset.moves:
            select_move(self.bench, moves[min(position, len(moves) - 1)].name)

    def _shift(self, by: int) -> None:
        if move := selected_move(self.bench):
            self.session.selected_move = move.name
            change = reordering(self.bench.preset, move.name, self.table.current_row + by)
            self.bench.change([change], f"Reorder {move.name}")


class _StepsDelegate(QStyledItemDelegate):
    """Entered steps are drawn on a filled box."""

    def __init__(self, panel: MoveListPanel) -> None:
        super().__init__(panel)
        self._panel = panel

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        if index.row() not in self._panel.lit:
            super().paint(painter, option, index)
            return
        steps, reached = self._panel.lit[index.row()]
        colours, cell = theme(), option.rect
        is_selected = option.state & QStyle.StateFlag.State_Selected
        ink, lit_ink = (
            (colours.canvas, colours.good) if is_selected else (colours.text, colours.canvas)
        )
        painter.save()
        painter.setClipRect(cell)
        painter.fillRect(cell, colours.accent if is_selected else colours.canvas)
        left = cell.left() + 1
        for position, text in enumerate(map(step_glyph, steps)):
            width = option.fontMetrics.horizontalAdvance(text) + _STEP_GAP
            box = QRect(left, cell.top() + 1, width - 1, cell.height() - 2)
            if position < reached:
                painter.fillRect(box, colours.canvas if is_selected else colours.good)
            painter.setPen(lit_ink if position < reached else ink)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
            left += width
        painter.restore()
