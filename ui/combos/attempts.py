"""The attempts around the cursor, and why each near move did not fire."""

from bisect import bisect_right
from operator import attrgetter

from core.combos.report import Account, accounts
from core.review.result import Review
from ui.bench import Bench
from ui.combos.explanation import Explanation
from ui.combos.selection import cursor_tick
from ui.panel import Panel
from ui.theme import theme
from ui.timeline.ruler import time_text
from ui.widgets.basics import row
from ui.widgets.table import Cell, Table
from workbench.news import News

_LIVE_INPUTS, _PAGE_INPUTS = 150, 200
"""Attempts are listed for this many inputs only, so a long take costs no more."""
_MOST_NEAR = 8
_HINT = "Each attempt is explained here: what fired, and why each near move did not."


class Attempts(Panel):
    watches = News.REVIEW | News.CURSOR | News.PRESET

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.table = Table("Attempts", "Time", "Came out", hint="No attempts here yet.")
        self.table.setFixedWidth(180)
        self.table.currentItemChanged.connect(self._go_to_current)
        self.table.itemClicked.connect(self._go_to_current)
        self.why = Explanation(bench)
        self._accounts: list[Account] = []
        self._listed: object = None
        self._current: int | None = None
        self.setLayout(row(self.table, self.why))

    def refresh(self, news: News) -> None:
        review = self.session.review
        is_new = self._list(review) or bool(news & (News.THEME | News.PRESET))
        t_us = self.session.playhead.t_us
        # The latest at the cursor or, ahead of them all, the first.
        passed = bisect_right(self._accounts, t_us, key=attrgetter("last.t_us"))
        current = max(passed - 1, 0) if self._accounts else -1
        if not is_new and current == self._current:
            return
        self._current = current
        self.table.show_rows(map(_cells, self._accounts))
        self.table.mark_row(current)
        if current < 0:
            self.why.show_lines([(_HINT, None)])
            return
        account = self._accounts[current]
        near = [(miss.reason, miss.fix) for miss in account.near[:_MOST_NEAR]]
        self.why.show_lines([(account.reason, account.fix), *near])

    def _list(self, review: Review | None) -> bool:
        """Whether the accounts had to be worked out again."""
        if review is None:
            self._accounts, self._listed = [], None
            return True
        log = review.moves
        seen = bisect_right(
            log.inputs, cursor_tick(self.bench, review.preset.tick_hz), key=attrgetter("tick")
        )
        page = seen // _PAGE_INPUTS
        orders = slice(max(page - 1, 0) * _PAGE_INPUTS, (page + 2) * _PAGE_INPUTS)
        if self.session.playhead.following:
            orders = slice(max(seen - _LIVE_INPUTS, 0), None)
        waiting = sum(not attempt.settled for attempt in log.attempts[-_LIVE_INPUTS:])
        listed = log, orders, len(log.inputs), len(log.attempts), len(log.runs), waiting
        if listed == self._listed:
            return False
        self._accounts, self._listed = list(accounts(review, orders)), listed
        return True

    def _go_to_current(self) -> None:
        review, index = self.session.review, self.table.current_row
        if review and index >= 0:
            account = self._accounts[index]
            self.session.select(None if account.press is None else review.press(account.press))
            self.session.playhead.seek(account.last.t_us)
            self.bench.publish()


def _cells(account: Account) -> tuple[str, str | Cell]:
    return time_text(account.last.t_us), account.fired or Cell("× nothing", theme().warning)
