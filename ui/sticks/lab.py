"""What the workspace's pages share: which pad and stick, the comparison, and the reports."""

import numpy as np
from PySide6.QtCore import QObject, Signal

from core.controls import STICK_AXES, split_pad
from core.events import Kind
from core.preset.model import Preset
from core.sticklab.measure import Measurement, measure_pad
from core.sticklab.track import pad_alone
from core.take.model import Channel
from core.take.series import StickSeries, pads_in, stick_series
from ui.bench import Bench
from ui.sticks.report_list import ReportList
from workbench.open_take import Origin
from workbench.take_files import EXAMPLES_FOLDER, read_take

_EXAMPLE = EXAMPLES_FOLDER / "worn-pad.jsonl"
_TRAIL_US = 600_000
_DELIBERATE = 0.6


class Lab(QObject):
    changed = Signal()

    def __init__(self, bench: Bench, parent: QObject) -> None:
        super().__init__(parent)
        self.bench, self.session = bench, bench.session
        self.stick = "left"
        self.other: Preset = bench.preset
        """Setting B, which the open preset is compared with."""
        self.reports = ReportList(self)
        self._pad = self._in_hand = ""
        self._played: set[str] = set()
        """The pads that have been used live, which need not be hardware."""

    @property
    def pads(self) -> list[str]:
        """Those in the shown take and, if that is live play, those plugged in."""
        is_live = self.session.shown is self.session.live_take
        plugged = self.session.capture.pads if is_live else {}
        return sorted({*pads_in(self.session.shown.take), *plugged})

    @property
    def pad(self) -> str:
        pads = self.pads
        return self._pad if self._pad in pads else next(iter(pads), "")

    @property
    def live_pad(self) -> str:
        """The pad that a test or the task would read, or '' if there is none."""
        pads = {*self.session.capture.pads, *self._played}
        return self._pad if self._pad in pads else min(pads, default="")

    def name_of(self, pad: str) -> str:
        info = self.session.capture.pads.get(pad)
        return info.name if info else pad

    def choose_pad(self, pad: str) -> None:
        self._pad = pad
        self.changed.emit()

    def choose_stick(self, stick: str) -> None:
        if stick != self.stick:
            self.stick = stick
            self.changed.emit()

    def compare_with(self, other: Preset) -> None:
        self.other = other
        self.changed.emit()

    def follow_pad_in_use(self) -> None:
        """Turns to a pad that someone picks up, unless the one in hand is still being used."""
        events = self.session.frame_events
        pushed = (e for e in events if e.kind is Kind.CONTROL and abs(e.value) > _DELIBERATE)
        used = {split_pad(event.name)[0] for event in pushed} - {""}
        gone = {event.name for event in events if event.kind is Kind.UNPLUG}
        self._played = (self._played | used) - gone
        if gone:
            self._in_hand = ""
            self.changed.emit()
        elif used and self._in_hand not in used:
            self._in_hand = min(used)
            self.choose_pad(self._in_hand)

    def level_at(self, control: str, t_us: int) -> float:
        track = self.session.shown.index.tracks.get(Channel(Kind.CONTROL, control))
        return track.value_at(t_us) if track else 0.0

    def trail(self, stick: str) -> StickSeries | None:
        """The last moments before the cursor, or None if the shown take has no pad."""
        if not (pad := self.pad):
            return None
        take, now_us = self.session.shown.take, self.session.playhead.t_us
        from_us = now_us - _TRAIL_US
        x, y = (self.level_at(f"{pad}:{axis}", from_us) for axis in STICK_AXES[stick])
        start, stop = take.row_after(from_us), take.row_after(now_us)
        moves = stick_series(take, pad, stick, start, stop, (x, y))
        return StickSeries(*map(np.append, (from_us, x, y), moves))

    def play_example(self) -> None:
        with self.bench.reporting_errors():
            take = read_take(_EXAMPLE)
            self.session.add_take(take, take.header.title, Origin.EXAMPLE, _EXAMPLE)
            self.session.playhead.playing = True
            self.reports.set_latest(measure_pad(take, pads_in(take)[0], "Worn pad"))
            self.bench.publish()

    def measure_shown(self) -> None:
        shown, pad = self.session.shown, self.pad
        name = self.name_of(pad) if shown is self.session.live_take else shown.title
        # The job needs a take that does not grow under it.
        take = pad_alone(shown.take, pad)

        def work(progress: object) -> Measurement:
            return measure_pad(take, pad, name)

        self.bench.run(f"Measuring {name}", work, self.reports.set_latest)
