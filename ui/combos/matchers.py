"""The three matchers side by side on the shown take."""

from PySide6.QtWidgets import QCheckBox

from core.combos.comparison import Row, compare_matchers
from core.moves.matchers import MATCHERS
from core.preset.model import Combos
from core.preset.params import params_of
from ui.bench import Bench
from ui.combos.latest import Latest
from ui.panel import Panel
from ui.theme import theme
from ui.timeline.ruler import time_text
from ui.widgets.basics import ElidedLabel, column, label, row
from ui.widgets.table import Cell, Table
from workbench.news import News

_QUICK_MOMENTS = 300
_MOST_ROWS = 500


class MatchersPanel(Panel):
    watches = News.REVIEW | News.JOBS

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.summary = ElidedLabel()
        self.only_different = QCheckBox("Only where they differ")
        self.only_different.toggled.connect(self._show)
        self.table = Table(
            "Moves under each matcher", "Time", *MATCHERS, "", wide=range(1, len(MATCHERS) + 2)
        )
        self.table.currentItemChanged.connect(self._go_to_current)
        self._rows: list[Row] = []
        self._listed: list[Row] = []
        self._comparison = Latest(bench, "Comparing matchers", self._receive)
        about = label(params_of(Combos)["matcher"].help, muted=True, wrap=True)
        self.setLayout(column(row(self.summary, self.only_different), self.table, about, margin=6))

    def refresh(self, news: News) -> None:
        if review := self.session.review:
            preset, moments = review.preset, review.trace.moments
            count = len(moments)
            self._comparison.want(
                (preset, review.trace, count),
                lambda progress: compare_matchers(preset, moments[:count], progress),
                is_quick=count <= _QUICK_MOMENTS and len(preset.moves) <= _QUICK_MOMENTS,
            )
        if review is None or self._comparison.was_cancelled:
            self._receive([])
            self.summary.show_text("Not compared.")
        elif news & News.THEME:
            self._show()

    def _receive(self, rows: list[Row]) -> None:
        self._rows = rows
        self._show()

    def _show(self) -> None:
        different = [each for each in self._rows if each.differs]
        wanted = different if self.only_different.isChecked() else self._rows
        self._listed = wanted[-_MOST_ROWS:]
        text = f"They differ on {len(different)} of the {len(self._rows)} inputs that fired a move."
        text += f" The last {_MOST_ROWS} are listed." * (len(wanted) > _MOST_ROWS)
        self.summary.show_text(text if self._rows else "")
        in_use = self.session.preset.combos.matcher
        heads = (f"{name} (in use)" if name == in_use else name for name in MATCHERS)
        self.table.show_heads("Time", *heads, "")
        no_moves = "No matcher fires a move in this take. Play some, or open an example."
        self.table.hint = "The three agree all through this take." if self._rows else no_moves
        self.table.show_rows(map(_cells, self._listed))

    def _go_to_current(self) -> None:
        if (index := self.table.current_row) >= 0:
            self.session.playhead.seek(self._listed[index].t_us)


def _cells(each: Row) -> tuple[str | Cell, ...]:
    fired = (each.fired.get(matcher, "nothing") for matcher in MATCHERS)
    return time_text(each.t_us), *fired, Cell("≠ differs" * each.differs, theme().warning)
