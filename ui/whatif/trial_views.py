"""A blind trial while it runs, and its results."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from core.statistics import interval_text
from ui.widgets.basics import STRETCH, button, column, label, row
from ui.widgets.table import Table
from workbench.trial import ALIASES, CONVINCING_ROUNDS, BlindTrial, Score, TrialReport

_INSTRUCTIONS = (
    "X and Y are A and B, dealt afresh in each round. Play a while, swap, play the same again, "
    f"and say which felt better. It takes {CONVINCING_ROUNDS} rounds or more to rule out chance. "
    "Sliders have no effect until it ends."
)
_LOSS_NOTE = "Losses are presses of any action that never fired while that preset was on."
_SCORE_TITLES = ("Preferred in rounds", "Presses", "Lost", "Lost, 95% interval")


class RoundView(QWidget):
    def __init__(
        self,
        swap: Callable[[], None],
        prefer: Callable[[int | None], None],
        end: Callable[[], None],
    ) -> None:
        super().__init__()
        self.heading, self.playing = label(bold=True), label(bold=True)
        self.playing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        font = self.playing.font()
        font.setPointSizeF(font.pointSizeF() * 2)
        self.playing.setFont(font)
        self.swap_button = button("", swap)
        self.prompt = label()
        self.answers = [
            button(f"{name} felt better", partial(prefer, i)) for i, name in enumerate(ALIASES)
        ]
        self.answers.append(button("No difference", partial(prefer, None)))
        self.end_button = button("End and reveal", end, "Puts A back, and shows the results")
        self.setLayout(
            column(
                row(self.heading, STRETCH, self.end_button),
                label(_INSTRUCTIONS, muted=True, wrap=True),
                STRETCH,
                self.playing,
                row(STRETCH, self.swap_button, STRETCH),
                STRETCH,
                self.prompt,
                row(*self.answers),
            )
        )

    def show_trial(self, trial: BlindTrial) -> None:
        self.heading.setText(f"Blind trial, round {len(trial.picks) + 1}")
        self.playing.setText(f"{ALIASES[trial.alias]} is on")
        self.swap_button.setText(f"Swap to {ALIASES[1 - trial.alias]} (F6)")
        self.prompt.setText("Which felt better?" if trial.tried_both else "Try both, then choose.")
        for answer in self.answers:
            answer.setEnabled(trial.tried_both)


class ReportView(QWidget):
    def __init__(self, back: Callable[[], None]) -> None:
        super().__init__()
        self.table = Table("Results of the blind trial", "", "A", "B", wide=(1, 2))
        self.table.fit_rows(len(_SCORE_TITLES))
        self.conclusion = label(wrap=True)
        self.back_button = button("Back", back)
        heading = row(label("Results of the blind trial", bold=True), STRETCH, self.back_button)
        note = label(_LOSS_NOTE, muted=True, wrap=True)
        self.setLayout(column(heading, self.conclusion, self.table, note, STRETCH))

    def show_report(self, report: TrialReport) -> None:
        self.table.show_heads("", f"A: {report.a.preset.name}", f"B: {report.b.preset.name}")
        columns = _SCORE_TITLES, _score_texts(report.a), _score_texts(report.b)
        self.table.show_rows(list(zip(*columns, strict=True)))
        self.conclusion.setText(report.conclusion)


def _score_texts(score: Score) -> tuple[str, ...]:
    presses, lost = score.presses, score.lost
    losses = (f"{lost:,} ({lost / presses:.0%})", interval_text(lost, presses)) if presses else "––"
    return str(score.preferred), f"{presses:,}", *losses
