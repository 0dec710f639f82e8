"""The presses that wait in each queue, and a copy of the queues to work by hand."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
from PySide6.QtCore import Qt

from core.review.fates import NONE
from core.ticks import US_PER_SECOND, span_text, tick_at, tick_time
from ui.bench import Bench
from ui.panel import Panel
from ui.whatif.parts import HIDDEN_IN_TRIAL, MARGIN, ActionBox
from ui.whatif.queue_copy import Listing, QueueCopy, Rewinder
from ui.widgets.basics import STRETCH, ElidedLabel, button, column, hint_label, holding, label, row
from ui.widgets.scrolling import Scrolling
from ui.widgets.table import Table
from workbench.news import News

_HEADS = ("Queue", "Press", "Age", "Kept for")
_CALLS = {
    "Peek": (QueueCopy.peek, "Ask whether the action has a press, and none older is ahead of it"),
    "Consume": (QueueCopy.consume, "Take the action's press, if none older is ahead of it"),
    "Skip": (QueueCopy.skip, "Take the action's press out of turn, dropping those ahead of it"),
    "Clear": (QueueCopy.clear, "Drop all of the action's presses"),
}
_INVITATION = "These buttons work on a copy, so the take and live play stay as they are."
_EMPTY = "No press is waiting. Next wait finds one in the take, or you can add one to a copy."
_NO_ACTIONS = "This preset has no actions, and so no queues."


class QueuePanel(Panel):
    watches = News.PRESET | News.TAKES | News.CURSOR | News.REVIEW | News.LIVE | News.SELECTION

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._rewinder = Rewinder()
        self._by_hand: QueueCopy | None = None
        self._place: object = None
        self.title = ElidedLabel()
        self.next_button = button(
            "Next wait", self._go_to_next_wait, "Move the cursor to the next press that had to wait"
        )
        self.table = Table("Queues", *_HEADS, wide=(1,), numbers=(2, 3))
        self.action_box = ActionBox()
        self.calls = {
            text: button(text, partial(self._call, call), help_text)
            for text, (call, help_text) in _CALLS.items()
        }
        self.press_button = button(
            "Add a press", partial(self._call, QueueCopy.press), "Queue a press of the action"
        )
        self.step_button = button(
            "Pass a frame",
            partial(self._call, lambda queues, action: queues.step()),
            "Age every press by a frame",
        )
        self.reset_button = button("Drop the copy", self._reset, "Show the real queues again")
        for each in self.calls.values():
            each.setMinimumWidth(each.fontMetrics().horizontalAdvance(each.text()) + 2 * MARGIN)
        self.answer = label(wrap=True)
        self.answer.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.answer.setMinimumHeight(3 * self.fontMetrics().lineSpacing())
        self._inspector = holding(
            column(
                row(self.title, self.next_button),
                self.table,
                row(self.action_box, *self.calls.values(), spacing=4),
                row(self.press_button, self.step_button, STRETCH, self.reset_button, spacing=4),
                self.answer,
            )
        )
        self.hint = hint_label()
        self.setLayout(column(Scrolling(column(self._inspector, self.hint, margin=MARGIN))))

    def refresh(self, news: News) -> None:
        session = self.session
        is_shown = bool(session.preset.actions) and not session.blind
        self._inspector.setVisible(is_shown)
        self.hint.setVisible(not is_shown)
        if not is_shown:
            self.hint.setText(HIDDEN_IN_TRIAL if session.blind else _NO_ACTIONS)
            return
        if news & News.PRESET:
            self.action_box.offer(session.preset)
        if news & News.SELECTION and (press := session.selected):
            self.action_box.choose(press.action)
        # The end of a growing take never rests, so there it is a new press that ends the copy.
        following = session.playhead.following
        moment = len(session.review or ()) if following else session.playhead.t_us
        place = session.shown, session.preset, following, moment
        if place != self._place:
            self._place, self._by_hand = place, None
        self._draw()

    def _real_queues(self) -> QueueCopy:
        session = self.session
        if session.at_live_edge:
            return QueueCopy(session.live.game.engine, max(session.live.tick, 0))
        head = session.playhead
        tick = tick_at(
            session.shown.take.end_us if head.following else head.t_us, session.preset.tick_hz
        )
        return QueueCopy(self._rewinder.engine_at(session.shown.index, session.preset, tick), tick)

    def _draw(self) -> None:
        queues = self._by_hand or self._real_queues()
        tick_hz, listings = queues.preset.tick_hz, queues.listings
        when = f"tick {queues.tick:,} ({tick_time(queues.tick, tick_hz) / US_PER_SECOND:.3f} s)"
        if self._by_hand:
            self.title.show_text(f"Your copy, at {when}")
        else:
            self.title.show_text("Live" if self.session.at_live_edge else f"After {when}")
            self.answer.setText(_INVITATION if any(each.waiting for each in listings) else _EMPTY)
        self.table.show_rows([texts for each in listings for texts in _rows(each, tick_hz)])
        self.reset_button.setEnabled(self._by_hand is not None)

    def _call(self, call: Callable[[QueueCopy, str], str]) -> None:
        if action := self.action_box.action:
            self.session.playhead.playing = False
            self._by_hand = self._by_hand or self._real_queues()
            self.answer.setText(call(self._by_hand, action))
            self._draw()

    def _reset(self) -> None:
        self._by_hand = None
        self._draw()

    def _go_to_next_wait(self) -> None:
        """Goes round to the first after the last."""
        if (review := self.session.review) is None:
            return
        presses, fates = review.presses, review.fates
        waited = np.flatnonzero((fates["fired_tick"] != presses["tick"]) & (fates["move"] == NONE))
        if not len(waited):
            self.bench.said.emit("No press in this take had to wait.")
            return
        later = np.searchsorted(presses["t_us"][waited], self.session.playhead.t_us, side="right")
        self.session.select(review.press(int(waited[later % len(waited)])))
        self.bench.publish()


def _rows(listing: Listing, tick_hz: int) -> Iterator[tuple[str, ...]]:
    name = "shared" if listing.is_shared else listing.actions[0]
    if not listing.waiting:
        members = f" ({', '.join(listing.actions)})" if listing.is_shared else ""
        yield name, f"empty{members}", "", ""
    for position, each in enumerate(listing.waiting):
        press = f"{each.action}, behind {each.behind}" if each.behind else each.action
        yield (
            "" if position else name,
            press,
            span_text(each.age, tick_hz),
            span_text(each.keep, tick_hz),
        )
