"""What the selected cancel or pre-input window lets in."""

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QMenu, QPushButton, QWidget

from core.combos.spans import Span
from core.preset.model import Cancel, Preinput
from core.preset.paths import Change
from ui.bench import Bench
from ui.combos.notation_field import NotationField
from ui.widgets.basics import ElidedLabel, caption, holding, label, row

_HINT = "Drag a bar or its ends. With Tab: ↑ ↓ pick a bar, ← → move it, Shift+← → resize it."


class WindowDetails(QWidget):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self._span: Span | None = None
        self.into = QComboBox()
        self.into.setAccessibleName("Cancel into")
        self.into.setFixedWidth(130)
        self.into.textActivated.connect(lambda name: self._set("into", name))
        self.own_input = NotationField(bench, may_be_empty=True)
        self.own_input.setAccessibleName("The window's own input")
        self.own_input.setPlaceholderText("its usual input")
        self.own_input.setFixedWidth(140)
        self.own_input.entered.connect(lambda text: self._set("input", text))
        self.allow = QPushButton("Choose the moves to keep")
        self.allow_menu = QMenu(self.allow)
        self.allow_menu.setStyleSheet("QMenu { menu-scrollable: 1 }")
        self.allow_menu.aboutToShow.connect(self._list_moves)
        self.allow_menu.triggered.connect(self._toggle_allowed)
        self.allow.setMenu(self.allow_menu)
        self._kept, self._hint = ElidedLabel(), ElidedLabel(_HINT)
        fields = label("Cancel into"), self.into, label("on"), self.own_input
        self._cancel = holding(row(*fields, self.own_input.reading))
        self._preinput = holding(row(self.allow, self._kept))
        self.setLayout(row(self._hint, self._cancel, self._preinput))
        self.setFixedHeight(self.allow.sizeHint().height() + 2)
        self.show_span(None)

    def show_span(self, span: Span | None) -> None:
        self._span, window = span, span.window if span else None
        self._hint.setVisible(window is None)
        self._cancel.setVisible(isinstance(window, Cancel))
        self._preinput.setVisible(isinstance(window, Preinput))
        if span and isinstance(window, Cancel):
            self.into.clear()
            self.into.addItems([move.name for move in self._bench.preset.moves])
            self.into.setCurrentText(window.into)
            self.own_input.show_input(span.path, window.input)
        elif isinstance(window, Preinput):
            kept = ", ".join(window.allow) or "nothing"
            self._kept.show_text(f"No move fires in this window. It keeps {kept} for its end.")

    def _set(self, key: str, value: object) -> None:
        if self._span:
            self._bench.change([Change((*self._span.path, key), value)], "Change a window")

    def _list_moves(self) -> None:
        window = self._span.window if self._span else None
        self.allow_menu.clear()
        for move in self._bench.preset.moves:
            action = self.allow_menu.addAction(caption(move.name))
            action.setData(move.name)
            action.setCheckable(True)
            action.setChecked(isinstance(window, Preinput) and move.name in window.allow)

    def _toggle_allowed(self, _: QAction) -> None:
        self._set("allow", [each.data() for each in self.allow_menu.actions() if each.isChecked()])
