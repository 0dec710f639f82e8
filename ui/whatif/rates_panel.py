"""The shown take at other tick rates."""

from collections.abc import Callable
from functools import partial

from core.progress import Progress
from core.review.rates import COMMON_RATES, RateResult, at_rates
from core.review.sweep import Pool
from core.statistics import counted
from ui.bench import Bench
from ui.whatif.analysis import AnalysisPanel, Question
from ui.whatif.parts import HIDDEN_IN_TRIAL, MARGIN, ActionBox
from ui.widgets.basics import STRETCH, ElidedLabel, column, hint_label, holding, label, row
from ui.widgets.scrolling import Scrolling
from ui.widgets.table import Table
from workbench.news import News

_HEADS = ("Tick rate", "Fired", "Lost", "Success", "Lost to\npolling")
_POLLING = (
    "Lost to polling: presses that a game would never see if it only asked once a frame whether "
    "a button is down. The tap, or the gap before it, fell between two frames."
)
_EMPTY = "No presses yet. Play, or open a take, to see it judged at 30, 60, 120 and 144 Hz."


class RatesPanel(AnalysisPanel[list[RateResult]]):
    job_title = "Comparing tick rates"

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.action_box = ActionBox("All actions")
        self.action_box.currentIndexChanged.connect(lambda: self.refresh(News.PRESET))
        self.title = ElidedLabel()
        self.table = Table("Results by tick rate", *_HEADS, wide=[0], numbers=range(1, 5))
        self.hint = hint_label()
        self.sample, self.estimates = label(wrap=True), label(muted=True, wrap=True)
        polling = label(_POLLING, muted=True, wrap=True)
        self._findings = holding(column(self.table, self.sample, polling, self.estimates, STRETCH))
        top = row(self.action_box, self.title, self.again_button)
        layout = column(top, self.hint, self._findings, margin=MARGIN)
        layout.setStretchFactor(self.hint, 1)
        self.setLayout(column(Scrolling(layout)))

    def refresh(self, news: News) -> None:
        if news & News.PRESET:
            self.action_box.offer(self.session.preset)
        if news & News.TAKES:
            self.title.show_text(f"in {self.session.shown.title}")
        super().refresh(news)

    def question(self) -> Question:
        return Question.about([self.session.shown], self.action_box.action, self.session.preset)

    def work(self, pool: Pool, action: str | None) -> Callable[[Progress], list[RateResult]]:
        rates = sorted({*COMMON_RATES, *(take.header.tick_hz for take in pool)})
        return partial(at_rates, pool, self.session.preset, rates, action)

    def draw(self) -> None:
        results = self.result or []
        has_presses = any(each.fired or each.lost or each.uncertain for each in results)
        self._findings.setVisible(has_presses)
        self.hint.setVisible(not has_presses)
        if not has_presses:
            self.hint.setText(HIDDEN_IN_TRIAL if self.session.blind else self.status or _EMPTY)
            return
        self.table.show_rows([_row(each) for each in results])
        self.table.fit_rows(len(results))
        recorded = next(each for each in results if not each.estimate)
        self.sample.setText(
            self.status
            or f"{counted(recorded.fired + recorded.lost, 'press')} counted, "
            f"{recorded.uncertain:,} left out as uncertain at some rate."
        )
        self.estimates.setText(
            f"Estimate: the take was recorded at {recorded.tick_hz} Hz. Its landings and locks "
            "keep their times, while presses and windows are rounded to the other rate's frames."
        )


def _row(result: RateResult) -> tuple[str, ...]:
    return (
        f"{result.tick_hz} Hz, {'estimate' if result.estimate else 'as recorded'}",
        f"{result.fired:,}",
        f"{result.lost:,}",
        f"{result.success:.0%}" if result.fired or result.lost else "–",
        f"{result.unpolled:,}",
    )
