"""The device feed: each device as it is at the cursor, beside the shown take's events."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSplitter

from core.controls import ANY_PAD, device_of
from core.events import Kind
from core.feed import Feed, FeedFilter
from core.rules.bindings import first_binding
from ui.bench import Bench
from ui.devices.device_states import DeviceStates
from ui.devices.event_list import EventList
from ui.devices.frame_panel import FramePanel
from ui.widgets.basics import ElidedLabel, button, column, holding, label, row, tip
from ui.widgets.scrolling import Scrolling
from workbench.news import News

_NEVER_NAVIGATION = (ANY_PAD, "Key", "Digit")
_STREAM = News.EVENTS | News.CURSOR
_STREAM_PERIOD_US = 45_000
"""Nobody reads a list that moves every frame. The cursor runs on, so the last lines still come."""


class FeedPanel(FramePanel):
    watches = News.TAKES | News.EVENTS | News.CURSOR | News.PRESET

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._open = self.session.shown
        self._channels_seen = self._cursor_us = -1
        self.device = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.device.setAccessibleName("Device")
        self._list_devices()
        self.words = QLineEdit(placeholderText="Filter by name or action", clearButtonEnabled=True)
        self.words.setAccessibleName("Filter")
        self.motion = _switch("Motion", "Sticks, triggers, and mouse or finger movement.")
        self.facts = _switch("Facts", "Ground, lock and the like, what fired, and poll gaps.")
        self.motion.setChecked(True)
        self.events = EventList(self._new_feed())
        self.states = DeviceStates(bench)
        self.source, self.count = ElidedLabel(), label(muted=True)
        self.go_live = button(
            "Show live input", self.session.go_live, "Follow the devices as they are now."
        )
        self._lay_out()
        for changed in (
            self.device.activated,
            self.words.textChanged,
            self.motion.toggled,
            self.facts.toggled,
        ):
            changed.connect(self._refilter)
        # The field keeps the keys from the game for as long as it has the focus.
        self.words.returnPressed.connect(self.events.setFocus)
        self.events.picked.connect(self._seek)
        self.events.scroll_bar.actionTriggered.connect(self._stop_following)

    def each_frame(self) -> None:
        """Here even a control that is bound to nothing should light up when it is tried."""
        tried = first_binding(self.session.frame_events)
        if tried.startswith(_NEVER_NAVIGATION) and not self.session.shown.is_growing:
            self.session.go_live()

    def refresh(self, news: News) -> None:
        session, playhead = self.session, self.session.playhead
        is_new = session.shown is not self._open
        is_streaming = session.at_live_edge and not (news & ~_STREAM or self.go_live.isVisible())
        if is_streaming and 0 <= playhead.t_us - self._cursor_us < _STREAM_PERIOD_US:
            return
        if is_new:
            self._open, self._channels_seen = session.shown, -1
        self._list_devices()
        if is_new:
            self.events.feed = self._new_feed()
        elif news & News.PRESET:
            self.events.feed.retune(session.preset)
        else:
            self.events.feed.catch_up()
        self._show_lines(is_new or playhead.following or playhead.t_us != self._cursor_us)
        self.go_live.setVisible(not session.at_live_edge)
        self.source.show_text(
            "Live input"
            if session.at_live_edge
            else f"Not live: {session.shown.title} at {session.playhead.t_us / 1000:,.0f} ms"
        )

    def _lay_out(self) -> None:
        status = row(self.source, self.count, self.go_live)
        status.addStrut(self.go_live.sizeHint().height())
        filters = row(self.device, self.words, self.motion, self.facts)
        splitter = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=10)
        splitter.addWidget(Scrolling(self.states))
        lines = row(self.events, self.events.scroll_bar, spacing=0)
        splitter.addWidget(holding(column(status, filters, lines, spacing=4)))
        splitter.setSizes([4400, 5800])
        self.setLayout(column(splitter, margin=6))

    def _new_feed(self) -> Feed:
        wanted = FeedFilter(
            self.device.currentData(),
            self.words.text(),
            self.motion.isChecked(),
            self.facts.isChecked(),
        )
        return Feed(self._open.index, self.session.preset, wanted)

    def _refilter(self) -> None:
        self.events.feed = self._new_feed()
        self._show_lines(at_cursor=True)

    def _list_devices(self) -> None:
        take, chosen = self._open.take, self.device.currentData()
        if len(take.channels) == self._channels_seen:
            return
        self._channels_seen = len(take.channels)
        self.device.clear()
        self.device.addItem("All devices", "")
        for device in sorted({device_of(name) for name in take.names(Kind.CONTROL)}):
            self.device.addItem(device, device)
        self.device.setCurrentIndex(max(self.device.findData(chosen), 0))

    def _show_lines(self, at_cursor: bool) -> None:
        feed, self._cursor_us = self.events.feed, self.session.playhead.t_us
        self.events.sync(feed.count_through(self._cursor_us) - 1 if at_cursor else None)
        self.count.setText(f"{len(feed):,} listed")
        if self._open.take.names(Kind.CONTROL):
            self.events.hint = "No event passes these filters."
        elif self._open is self.session.live_take:
            self.events.hint = "Press a key or move a pad, and each event is listed here."
        else:
            self.events.hint = "This take has no input."

    def _seek(self, number: int) -> None:
        # Several lines can share a time, so the list must not then go to the last of them.
        self._cursor_us = self.events.feed.event(number).t_us
        self.session.playhead.seek(self._cursor_us)
        self.session.playhead.playing = False

    def _stop_following(self) -> None:
        self.session.playhead.following = self.session.playhead.playing = False


def _switch(text: str, help_text: str) -> QCheckBox:
    switch = QCheckBox(text)
    switch.setToolTip(tip(help_text))
    return switch
