"""What there is to say about the shown take: an example's lesson, or where a game disagrees."""

from core.review.disagreement import first_disagreement
from core.review.result import Press
from ui.bench import Bench
from ui.panel import Panel
from ui.timeline.ruler import time_text
from ui.widgets.basics import button, column, label, one_line, row, warning_label
from workbench.news import News
from workbench.open_take import Origin

_LONGEST_NOTE = 420


class TakeNote(Panel):
    watches = News.TAKES | News.REVIEW

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.about, self.disagreement = label(wrap=True), warning_label()
        self.show_press = button("Show it", self._show_press)
        self._press: Press | None = None
        self.about.setContentsMargins(6, 2, 6, 4)
        self.disagreement.setIndent(6)
        disagreement = row(self.disagreement, self.show_press)
        disagreement.setStretch(0, 1)
        self.setLayout(column(self.about, disagreement, spacing=0))

    def refresh(self, news: News) -> None:
        shown, review = self.session.shown, self.session.review
        header = shown.take.header
        made_up = f"{header.source.title()}: " if header.source in ("scripted", "simulated") else ""
        about = one_line(made_up + header.about) if header.about else ""
        self.about.setText(about[:_LONGEST_NOTE] + "…" * (len(about) > _LONGEST_NOTE))
        self.about.setVisible(bool(about))
        from_a_game = (
            shown.origin in (Origin.FOLLOWED, Origin.FILE) and header.source != "playground"
        )
        press = self._press = (
            first_disagreement(review, self.session.judged_through)
            if review and from_a_game
            else None
        )
        if press:
            self.disagreement.setText(
                f"⚠ The game first disagrees with this preset on {press.action} at "
                f"{time_text(press.t_us)}."
            )
        self.disagreement.setVisible(press is not None)
        self.show_press.setVisible(press is not None)

    def _show_press(self) -> None:
        self.session.select(self._press)
