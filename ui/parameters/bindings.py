"""A list of bindings that is added to by pressing the control."""

from functools import partial

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QToolButton

from core.controls import on_any_pad
from core.preset.conflicts import binding_conflicts
from core.preset.paths import Change, ParamPath, value_at
from ui.bench import Bench
from ui.panel import Panel
from ui.widgets.basics import column, label, tool_button, warning_label
from workbench.news import News

_ADD, _LISTENING = "+ Bind", "Press it…"
_PER_ROW = 2


class BindingsEditor(Panel):
    watches = News.PRESET

    def __init__(self, bench: Bench, path: ParamPath, title: str = "") -> None:
        super().__init__(bench)
        self._path = path
        self._shown: object = None
        self.chips: list[QToolButton] = []
        self.listen = QToolButton()
        self.listen.setText(_ADD)
        self.listen.setCheckable(True)
        self.listen.setToolTip(
            "Then press a key or a pad control, or click or touch the playground. Escape cancels."
        )
        self.listen.toggled.connect(self._set_listening)
        self.conflicts = warning_label()
        self._grid = QGridLayout()
        self._grid.setSpacing(3)
        heading = [label(title)] if title else []
        self.setLayout(column(*heading, self._grid, self.conflicts, spacing=2))

    def refresh(self, news: News) -> None:
        try:
            bindings = value_at(self.bench.preset, self._path)
        except KeyError:
            return
        preset = self.bench.preset
        shown = bindings, [action.bindings for action in preset.actions], preset.directions
        if shown == self._shown:
            return
        self._shown = shown
        for chip in self.chips:
            chip.hide()
            chip.deleteLater()
        self.chips = [
            tool_button(f"{name} ×", partial(self._remove, name), f"Unbind {name}")
            for name in bindings
        ]
        self._grid.removeWidget(self.listen)
        for place, widget in enumerate([*self.chips, self.listen]):
            widget.setAutoRaise(False)
            widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            self._grid.addWidget(widget, *divmod(place, _PER_ROW))
        clashes = [f"⚠ {c.text}." for c in binding_conflicts(preset) if c.binding in bindings]
        self.conflicts.setText("\n".join(clashes))
        self.conflicts.setVisible(bool(clashes))

    def hideEvent(self, event: QHideEvent) -> None:
        self.listen.setChecked(False)

    def _set_listening(self, listening: bool) -> None:
        self.listen.setText(_LISTENING if listening else _ADD)
        if listening:
            self.bench.listen(self._hear_binding)
        elif self.bench.listener == self._hear_binding:
            self.bench.listener = None

    def _hear_binding(self, binding: str) -> None:
        self.listen.setChecked(False)
        if binding not in ("", "Escape"):
            self._set(
                [*value_at(self.bench.preset, self._path), on_any_pad(binding)], f"Bind {binding}"
            )

    def _remove(self, binding: str) -> None:
        kept = [each for each in value_at(self.bench.preset, self._path) if each != binding]
        self._set(kept, f"Unbind {binding}")

    def _set(self, bindings: list[str], text: str) -> None:
        self.bench.change([Change(self._path, bindings)], text)
