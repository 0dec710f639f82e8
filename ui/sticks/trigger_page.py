"""Both triggers' travel over the last seconds, with the lines that make it a press."""

from functools import partial

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPen

from core.controls import STICK_AXES, TRIGGERS
from core.preset.model import Triggers
from core.preset.params import params_of
from core.preset.paths import Change
from core.sticklab.editing import trigger_setting, trigger_travel
from core.sticklab.fingers import pressed
from core.sticklab.track import runs
from core.sticks import shape_trigger
from core.take.series import Series, control_series
from core.ticks import US_PER_SECOND
from ui.bench import Bench
from ui.sticks.handles import Handle, HandlePlot
from ui.sticks.lab import Lab
from ui.sticks.page import MOTION, Page
from ui.sticks.plot import dashed, stepped
from ui.theme import faded, theme
from ui.widgets.basics import column, label, row
from workbench.news import News

_SECONDS = 4
_LEAD_IN_US = 4 * US_PER_SECOND
"""Read before the plot starts, to tell whether a trigger between the thresholds is down."""
_LINES = {"press": 0.04, "release": 0.3, "deadzone": 0.58}
"""How far across each line's handle is, so that lines which meet can still be told apart."""


class TriggerPlot(HandlePlot):
    limits = (-_SECONDS, 1.0, 0.0, 0.0)
    is_square = False
    footer_lines = 2
    axis_width = 4

    hint_place = 0.1

    def __init__(self, bench: Bench, title: str) -> None:
        super().__init__(bench, title)
        self.series: Series | None = None
        """Its times count back from the cursor."""

    def handles(self) -> list[Handle]:
        triggers = self.bench.preset.triggers
        return [
            Handle(
                params_of(Triggers)[key].title,
                f"{getattr(triggers, key):.2f}",
                (_SECONDS * (across - 1), trigger_travel(triggers, key)),
                partial(self._moved_to, key),
                partial(self._nearest, key),
            )
            for key, across in _LINES.items()
        ]

    def draw(self, painter: QPainter) -> None:
        colours, triggers = theme(), self.bench.preset.triggers
        self.draw_levels(painter)
        self.write_axis(painter, f"{_SECONDS} s ago", "", "now")
        key = [("— raw travel", colours.accent)]
        if self.series:
            t, travel = np.maximum(self.series.t_us / US_PER_SECOND, -_SECONDS), self.series.value
            down, ends = pressed(triggers, travel), np.append(t, 0)
            for start, stop in runs(down):
                band = QRectF(self.place(ends[start], 1), self.place(ends[stop], 0))
                painter.fillRect(band, faded(colours.good, 0.18))
            shown = slice(int(np.searchsorted(t, t[0], "right")) - 1, None)
            line = stepped(t[shown], travel[shown], 0, int(self.area.width()) // 2)
            self.trace(painter, *line, QPen(colours.accent, 1))
            key = [
                (f"— raw travel {travel[-1]:.2f}", colours.accent),
                (f"shaped {shape_trigger(triggers, float(travel[-1])):.2f}", colours.text),
                (f"▮ pressed: {'yes' if down[-1] else 'no'}", colours.good),
            ]
        self.write_key(painter, 1, key)
        for name, handle in zip(_LINES, self.handles(), strict=True):
            painter.setPen(dashed(colours.muted))
            painter.drawLine(self.place(-_SECONDS, handle.at[1]), self.place(0, handle.at[1]))
            at, height = self.place(*handle.at), self.fontMetrics().height()
            box = QRectF(at.x() + 8, max(at.y() - height, self.area.top()), 130, height)
            self.write(painter, box, f"{name} {handle.value}", colours.text)
        self.draw_handles(painter)

    def _moved_to(self, key: str, x: float, travel: float) -> list[Change]:
        return [Change(("triggers", key), trigger_setting(self.bench.preset.triggers, key, travel))]

    def _nearest(self, key: str, x: float, y: float) -> tuple[float, float]:
        return x, trigger_travel(self.bench.preset.triggers, key)


class TriggerPage(Page):
    watches = News.PRESET | MOTION

    def __init__(self, lab: Lab) -> None:
        super().__init__(lab)
        self.plots = {
            part: TriggerPlot(self.bench, f"{side.title()} trigger")
            for side, part in zip(STICK_AXES, TRIGGERS, strict=True)
        }
        about = (
            "Drag a line. Press and release count from the end of the deadzone, on both triggers."
        )
        self.setLayout(
            column(label(about, muted=True, wrap=True), row(*self.plots.values()), margin=6)
        )

    def refresh(self, news: News) -> None:
        take, now_us, pad = self.session.shown.take, self.session.playhead.t_us, self.lab.pad
        from_us = now_us - _SECONDS * US_PER_SECOND - _LEAD_IN_US
        rows = take.row_after(from_us), take.row_after(now_us)
        for part, plot in self.plots.items():
            t_us, value = control_series(take, f"{pad}:{part}", *rows)
            before = self.lab.level_at(f"{pad}:{part}", from_us)
            series = Series(np.append(from_us, t_us) - now_us, np.append(before, value))
            plot.series = series if pad else None
            plot.hint = "" if pad else "No pad in this take. Pull a trigger, or play the worn pad."
            plot.update()
