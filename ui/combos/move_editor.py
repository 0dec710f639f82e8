"""The selected move's name, input and windows."""

from PySide6.QtWidgets import QLineEdit

from core.combos.editing import renaming
from core.combos.spans import adding_cancel, adding_preinput, removing_window, spans_of
from core.preset.paths import Change
from ui.bench import Bench
from ui.combos.notation_field import NotationField
from ui.combos.perform_button import PerformButton
from ui.combos.selection import NO_MOVES, select_move, selected_move
from ui.combos.track_editor import TrackEditor
from ui.combos.window_details import WindowDetails
from ui.panel import Panel
from ui.widgets.basics import STRETCH, button, column, holding, label, row
from ui.widgets.scrolling import Scrolling
from workbench.news import News


class MoveEditor(Panel):
    watches = News.PRESET | News.SELECTION

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.name = QLineEdit()
        self.name.setAccessibleName("Name")
        self.name.setMaximumWidth(150)
        self.name.editingFinished.connect(self._rename)
        self.notation = NotationField(bench)
        self.notation.setAccessibleName("Input")
        self.notation.entered.connect(self._set_input)
        self.perform = PerformButton(bench)
        self.perform.performed.connect(self._set_input)
        self.tracks, self.details = TrackEditor(bench), WindowDetails(bench)
        self.tracks.picked.connect(self._show_window)
        scroll = Scrolling(self.tracks)
        self.tracks.picked.connect(lambda: scroll.ensureVisible(0, self.tracks.marked_y))
        self.add_cancel = button(
            "Add cancel", self._add_cancel, "A window in which another move may take over"
        )
        self.add_preinput = button(
            "Add pre-input", self._add_preinput, "A window that keeps moves until it closes"
        )
        self.remove = button("Remove window", self._remove_window)
        self._empty = label(NO_MOVES, muted=True, wrap=True)
        self._form = holding(
            column(
                row(label("Name"), self.name, label("Input"), self.notation, self.perform),
                self.notation.reading,
                scroll,
                self.details,
                row(self.add_cancel, self.add_preinput, self.remove, STRETCH),
            )
        )
        self.setLayout(column(self._empty, self._form, margin=6))

    def refresh(self, news: News) -> None:
        move = selected_move(self.bench)
        self._empty.setVisible(move is None)
        self._form.setVisible(move is not None)
        if move:
            self.name.setText(move.name)
            self.notation.show_input(move.name, move.input)
            self.tracks.show_spans(spans_of(move, self.bench.preset.tick_hz))
            self._show_window()

    def _show_window(self) -> None:
        span = self.tracks.span
        self.details.show_span(span)
        self.remove.setEnabled(bool(span and span.window))

    def _rename(self) -> None:
        move, name = selected_move(self.bench), self.name.text().strip()
        if move and self.name.isModified():
            self.name.setModified(False)
            self.name.clearFocus()
            if self.bench.change([renaming(self.bench.preset, move.name, name)], "Rename a move"):
                select_move(self.bench, name)

    def _set_input(self, text: str) -> None:
        if move := selected_move(self.bench):
            self.bench.change([Change(("moves", move.name, "input"), text)], "Change input")

    def _add_cancel(self) -> None:
        preset = self.bench.preset
        if move := selected_move(self.bench):
            following = preset.moves[(preset.moves.index(move) + 1) % len(preset.moves)]
            change = adding_cancel(move, following.name, preset.tick_hz)
            if self.bench.change([change], "Add a cancel window"):
                self.tracks.pick(len(move.cancels) + 1)

    def _add_preinput(self) -> None:
        if move := selected_move(self.bench):
            change = adding_preinput(move, self.bench.preset.tick_hz)
            if self.bench.change([change], "Add a pre-input window"):
                self.tracks.pick(len(self.tracks.spans) - 1)

    def _remove_window(self) -> None:
        if (move := selected_move(self.bench)) and (span := self.tracks.span):
            self.bench.change([removing_window(move, span)], "Remove a window")
