"""How large a window each forgiven or nearly caught press of one action needed."""

from math import ceil

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent

from core.numeric import Ints
from core.review.fates import NONE
from core.review.result import Review
from core.rules.moment import Verdict
from core.statistics import counted
from core.ticks import smallest_ms, ticks_in
from ui.bench import Bench
from ui.panel import Panel
from ui.theme import faded, theme
from ui.widgets.basics import tip
from workbench.news import News

_BINS_A_SIDE = 24
_TEXT_HEIGHT = 16
_Align = Qt.AlignmentFlag


class NearMissHistogram(Panel):
    """Buffers needed go left from the middle, and coyote times go right."""

    watches = News.REVIEW | News.SELECTION

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.action = ""
        self.numbers: Ints = np.zeros(0, np.int64)
        self.bins: Ints = np.zeros(0, np.int64)
        """The bin of each of `numbers`, from the left."""
        self._lost = np.zeros(0, bool)
        self._ticks_a_bin, self._side = 1, _BINS_A_SIDE
        self._drawn: object = None
        self.setFixedHeight(84)
        self.setToolTip(
            tip(
                "Solid bars fired thanks to a window, and outlined bars were lost. The band is the "
                "present windows. Click a bar to step through its presses."
            )
        )

    def refresh(self, news: News) -> None:
        review, selected = self.session.review, self.session.selected
        if review:
            self.action = selected.action if selected else review.preset.jump.action
            self._count(review)
        drawn = (
            self.bins.tobytes(),
            self._lost.tobytes(),
            review and review.preset,
            selected,
            theme(),
        )
        if drawn != self._drawn:
            self._drawn = drawn
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        review, colours = self.session.review, theme()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colours.canvas)
            painter.setPen(colours.muted)
            if not review or not len(self.numbers):
                painter.drawText(
                    self.rect(), _Align.AlignCenter, "Near misses will be counted here."
                )
                return
            self._draw_axis(painter, review)
            totals = np.bincount(self.bins, minlength=2 * self._side)
            lost = np.bincount(self.bins[self._lost], minlength=2 * self._side)
            selected = self.session.selected
            chosen = self.bins[self.numbers == selected.number].tolist() if selected else []
            floor, width = self.height() - _TEXT_HEIGHT, self.width() / len(totals)
            unit = (floor - _TEXT_HEIGHT - 2) / totals.max()
            for place in np.flatnonzero(totals).tolist():
                fired_height, height = (totals[place] - lost[place]) * unit, totals[place] * unit
                bar = QRectF(place * width + 1, floor - height, width - 2, height)
                painter.fillRect(bar.adjusted(0, height - fired_height, 0, 0), colours.forgiven)
                if lost[place] or place in chosen:
                    painter.setPen(colours.text if place in chosen else colours.warning)
                    painter.drawRect(bar)
            painter.setPen(colours.muted)
            tallest = counted(int(totals.max()), "press")
            heading = f"Windows that {self.action} needed (shaded: now). Tallest bar: {tallest}"
            painter.drawText(self.rect().adjusted(4, 1, -4, 0), _Align.AlignTop, heading)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        review, selected = self.session.review, self.session.selected
        if not review or not len(self.numbers):
            return
        place = event.position().x() / self.width() * 2 * self._side - 0.5
        nearest = self.bins[abs(self.bins - place).argmin()]
        inside = self.numbers[self.bins == nearest]
        later = inside[inside > selected.number] if selected else inside
        self.session.select(review.press(int(later[0] if len(later) else inside[0])))

    def _count(self, review: Review) -> None:
        fates = review.fates
        wanted = review.is_action(self.action) & (fates["needed_ticks"] > 0) & ~review.uncertain
        self.numbers = np.flatnonzero(wanted & (fates["move"] == NONE))
        needed, verdicts = fates["needed_ticks"][self.numbers], fates["verdict"][self.numbers]
        longest = max(
            int(needed.max(initial=0)), ticks_in(review.horizon_ms, review.preset.tick_hz), 1
        )
        self._ticks_a_bin = ceil(longest / _BINS_A_SIDE)
        self._side = ceil(longest / self._ticks_a_bin)
        steps = (needed - 1) // self._ticks_a_bin
        after_ledge = (verdicts == Verdict.COYOTE) | (verdicts == Verdict.LATE)
        self.bins = np.where(after_ledge, self._side + steps, self._side - 1 - steps)
        self._lost = verdicts > Verdict.AIR

    def _draw_axis(self, painter: QPainter, review: Review) -> None:
        preset, middle, colours = review.preset, self.width() / 2, theme()
        reach = self._side * self._ticks_a_bin
        is_jump = self.action == preset.jump.action
        windows_ms = preset.action(self.action).buffer_ms, preset.jump.coyote_ms * is_jump
        left, right = (ticks_in(ms, preset.tick_hz) / reach * middle for ms in windows_ms)
        band = QRectF(middle - left, _TEXT_HEIGHT, left + right, self.height() - 2 * _TEXT_HEIGHT)
        painter.fillRect(band, faded(colours.forgiven, 0.14))
        painter.fillRect(QRectF(middle, band.top(), 1, band.height()), colours.muted)
        foot, end = self.rect().adjusted(4, 0, -4, -1), f"{smallest_ms(reach, preset.tick_hz)} ms"
        painter.drawText(foot, _Align.AlignBottom | _Align.AlignLeft, f"← buffer, to {end}")
        painter.drawText(foot, _Align.AlignBottom | _Align.AlignHCenter, "0")
        if is_jump:
            painter.drawText(
                foot, _Align.AlignBottom | _Align.AlignRight, f"coyote time, to {end} →"
            )
