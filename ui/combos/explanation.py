"""Sentences about an attempt, each with the button that applies its fix."""

from functools import partial
from textwrap import fill

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton

from core.review.reasons import Fix
from ui.bench import Bench
from ui.widgets.basics import button, caption, column, holding, label
from ui.widgets.scrolling import Scrolling

Line = tuple[str, Fix | None]

_BUTTON_CHARACTERS = 50


class Explanation(Scrolling):
    def __init__(self, bench: Bench) -> None:
        super().__init__(column())
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAccessibleName("Why")
        self._bench = bench
        self.lines: list[Line] = []
        self.buttons: list[QPushButton] = []

    def show_lines(self, lines: list[Line]) -> None:
        """The first is the heading."""
        if not self._bench.can_fix:
            lines = [(text, None) for text, _ in lines]
        if lines == self.lines:
            return
        self.lines, self.buttons = lines, []
        layout = column(margin=2, spacing=7)
        for index, (text, fix) in enumerate(lines):
            sentence = label(text, bold=not index, wrap=True)
            sentence.setMinimumWidth(1)
            layout.addWidget(sentence)
            if fix:
                apply = button("", partial(self._bench.apply_fix, fix), fix.label)
                apply.setText(fill(caption(fix.label), _BUTTON_CHARACTERS))
                apply.setMinimumWidth(1)
                layout.addWidget(apply, alignment=Qt.AlignmentFlag.AlignLeft)
                self.buttons.append(apply)
        # The button that asked for these lines may be among the old ones, and is still in use.
        if old := self.takeWidget():
            old.deleteLater()
        layout.addStretch(1)
        self.setWidget(holding(layout))
