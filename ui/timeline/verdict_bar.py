"""The sentence for the selected press, or the latest, with the button that would save it."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QPushButton, QWidget

from core.combos.near_misses import near_misses_of_press
from core.review.reasons import Fix, fix, reason
from core.review.result import Press, Review
from core.rules.moment import Verdict
from core.ticks import US_PER_SECOND
from ui.bench import Bench
from ui.panel import Panel
from ui.theme import theme
from ui.timeline.ruler import time_text
from ui.verdicts import verdict_text
from ui.widgets.basics import TwoLines, caption, label, one_line, row, tip
from workbench.news import News

_LOSS_STAYS_US = 3 * US_PER_SECOND
_RECENT_PRESSES = 20
_HEADING_WIDTH, _FIX_WIDTH = 380, 320
_UNCERTAIN = " An earlier jump changed, so the player might not have pressed this."


class VerdictBar(Panel):
    watches = News.REVIEW | News.SELECTION | News.TAKES

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.heading, self.sentence = label(bold=True), TwoLines()
        self.apply = QPushButton()
        self.apply.clicked.connect(self.apply_fix)
        self._fix: Fix | None = None
        self._shown: object = ()
        self.setLayout(row(self.heading, self.sentence, self.apply, spacing=8))

    def refresh(self, news: News) -> None:
        review = self.session.review
        press = self.session.selected or (self._latest(review) if review else None)
        shown = press, review and review.preset, self.session.blind, theme()
        if shown == self._shown:
            return
        self._shown = shown
        if review is None or press is None:
            hint = "Click a press on the timeline, or step through the lost ones with [ and ]."
            self._show(
                "", "Verdicts are hidden in a blind trial." if self.session.blind else hint, None
            )
            return
        sentence, remedy = reason(review, press), fix(review, press)
        for near in near_misses_of_press(review, press.number)[:1]:
            sentence, remedy = f"{sentence} {near.reason}", remedy or near.fix
        heading = f"{press.action} at {time_text(press.t_us)}: {verdict_text(press)}"
        self._show(heading, sentence + _UNCERTAIN * press.uncertain, remedy)
        palette = self.heading.palette()
        palette.setColor(QPalette.ColorRole.WindowText, theme().of_verdict(press.verdict))
        self.heading.setPalette(palette)

    def apply_fix(self) -> None:
        if self._fix:
            self.bench.apply_fix(self._fix)

    def _show(self, heading: str, sentence: str, remedy: Fix | None) -> None:
        self._fix = remedy if self.bench.can_fix else None
        self.heading.setText(_within(self.heading, heading, _HEADING_WIDTH))
        self.heading.setVisible(bool(heading))
        self.sentence.show_text(sentence)
        offer = self._fix.label if self._fix else ""
        self.apply.setText(caption(_within(self.apply, offer, _FIX_WIDTH)))
        self.apply.setToolTip(tip(f"{offer} (Ctrl+Enter)"))
        self.apply.setVisible(self._fix is not None)

    def _latest(self, review: Review) -> Press | None:
        """While following play: the last loss if it is recent, or else the last press."""
        if not self.session.playhead.following:
            return None
        recent = map(review.press, reversed(range(len(review))[-_RECENT_PRESSES:]))
        judged = [press for press in recent if press.verdict is not Verdict.PENDING]
        losses = (p for p in judged if p.verdict.lost and judged[0].t_us - p.t_us < _LOSS_STAYS_US)
        return next(losses, judged[0] if judged else None)


def _within(widget: QWidget, text: str, width: int) -> str:
    """A long name gives way, rather than the verdict or the value that follows it."""
    return widget.fontMetrics().elidedText(one_line(text), Qt.TextElideMode.ElideMiddle, width)
