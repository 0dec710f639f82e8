"""The device feed: each device as it is at the cursor, beside the shown take's events."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSplitter

from core.controls import device_of
from core.events import Kind
from core.feed import Feed, FeedFilter
from ui.bench import Bench
from ui.devices.device_states import DeviceStates
from ui.devices.event_list import EventList
from ui.devices.scrolling import scrolling
from ui.panel import Panel
from ui.widgets.basics import ElidedLabel, button, column, holding, label, row, tip
from workbench.news import News


class FeedPanel(Panel):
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
            "Show live input", self._go_live, "Follow the devices as they are now."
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
        self.events.scrolled.connect(self._stop_following)

    def refresh(self, news: News) -> None:
        session, feed = self.session, self.events.feed
        if session.shown is not self._open:
            self._open, self._channels_seen = session.shown, -1
            self._list_devices()
            self._refilter()
        elif news & (News.EVENTS | News.PRESET | News.THEME):
            self._list_devices()
            if news & News.PRESET:
                feed.retune(session.preset)
            else:
                feed.catch_up()
            self.events.sync()
            self._describe()
        if session.playhead.following or session.playhead.t_us != self._cursor_us:
            self._go_to_cursor()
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
        splitter.addWidget(scrolling(self.states))
        splitter.addWidget(holding(column(status, filters, self.events, spacing=4)))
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
        self.events.sync()
        self._go_to_cursor()
        self._describe()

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

    def _describe(self) -> None:
        self.count.setText(f"{len(self.events.feed):,} listed")
        if self._open.take.names(Kind.CONTROL):
            self.events.hint = "No event passes these filters."
        elif self._open is self.session.live_take:
            self.events.hint = "Press a key or move a pad, and each event is listed here."
        else:
            self.events.hint = "This take has no input."

    def _go_to_cursor(self) -> None:
        self._cursor_us = self.session.playhead.t_us
        self.events.go_to(self.events.feed.count_through(self._cursor_us) - 1)

    def _seek(self, number: int) -> None:
        # Several lines can share a time, so the list must not then go to the last of them.
        self._cursor_us = self.events.feed.event(number).t_us
        self.session.playhead.seek(self._cursor_us)
        self.session.playhead.playing = False

    def _stop_following(self) -> None:
        self.session.playhead.following = self.session.playhead.playing = False

    def _go_live(self) -> None:
        self.session.show(self.session.live_take)


def _switch(text: str, help_text: str) -> QCheckBox:
    switch = QCheckBox(text)
    switch.setToolTip(tip(help_text))
    return switch
