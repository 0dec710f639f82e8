"""The main window: workspaces in the middle, the timeline below and the parameters at the side."""

from contextlib import suppress
from functools import partial
from pathlib import Path

import msgspec
from PySide6.QtCore import QByteArray, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QStackedWidget, QWidget

from core.playground.body import Physics
from ui.bench import Bench
from ui.parameters.panel import ParameterPanel
from ui.theme import DARK, THEMES, apply_theme
from ui.timeline.panel import TimelinePanel
from ui.widgets.basics import STRETCH, button, column, holding, row
from ui.widgets.dialogs import pick_file, tell
from ui.widgets.lazy import LazyPanel
from ui.widgets.scrolling import scroll_into_view
from ui.widgets.tabs import TabBar
from ui.window.bars import Banners, OpenBar, StatusStrip
from ui.window.export_commands import ExportCommands
from ui.window.focus_ring import FocusRing
from ui.window.input_routing import InputRouting
from ui.window.menus import add_built_ins, build_menus
from ui.window.preset_commands import PresetCommands
from ui.window.tab_order import next_stop
from ui.window.take_commands import TakeCommands
from ui.window.take_note import TakeNote
from ui.workspaces import WORKSPACES
from workbench.file_kinds import FileKind, kind_of
from workbench.news import News
from workbench.open_take import OpenTake, Origin

_Area = Qt.DockWidgetArea
_REMARK_MS = 8000
_TIMELINE_HEIGHT, _SIDE_WIDTH = 262, 320


class MainWindow(QMainWindow):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.bench = bench
        apply_theme(THEMES.get(str(bench.settings.value("theme")), DARK))
        self.presets = PresetCommands(bench, self)
        self.takes = TakeCommands(bench, self, self.presets)
        self.exports = ExportCommands(bench, self)
        self.routing = InputRouting(bench, self)
        self.timeline, self.parameters = TimelinePanel(bench), ParameterPanel(bench)
        self.banners, self.open_bar, self.status = (
            Banners(bench),
            OpenBar(bench),
            StatusStrip(bench),
        )
        self.note = TakeNote(bench)
        self._example: OpenTake | None = None
        self.workspaces = {each.title: LazyPanel(bench, each.factory) for each in WORKSPACES}
        self.docks = {
            "timeline": self._dock("&Timeline", self.timeline),
            "parameters": self._dock("&Parameters", self.parameters),
            "pad": self._dock(
                "&On-screen pad", LazyPanel(bench, "ui.devices.screen_pad:ScreenPad")
            ),
        }
        self._build_centre()
        self.statusBar().addPermanentWidget(self.status)
        build_menus(self)
        add_built_ins(self, self.open_bar.preset_menu)
        self.setAcceptDrops(True)
        self._restore_layout()
        bench.news.connect(self._hear)
        bench.said.connect(lambda text: self.statusBar().showMessage(text, _REMARK_MS))
        bench.failed.connect(partial(tell, self))
        bench.before_news.append(self._mind_the_file)
        self._hear(News.PRESET)
        self.setFocus()  # So that the first Tab starts from the top.

    def show_workspace(self, title: str) -> None:
        index = list(self.workspaces).index(title)
        self.tabs.setCurrentIndex(index)
        self._stack.setCurrentIndex(index)
        self.parameters.put_first(WORKSPACES[index].groups)
        self.bench.session.set_moving(WORKSPACES[index].player_moves)

    def swap_presets(self) -> None:
        from ui.play.workspace import PlayWorkspace

        if isinstance(play := self.workspaces["Play"].panel, PlayWorkspace):
            play.swap_presets()

    def pick_file(self) -> None:
        filters = ["Presets and takes (*.json *.jsonl)"]
        if path := pick_file(self, self.bench.settings, "Open", filters):
            self.open_path(path)

    def open_path(self, path: Path) -> None:
        openers = {
            FileKind.PRESET: self.presets.open_file,
            FileKind.TAKE: self.takes.open_file,
            FileKind.ENGINE: self.presets.import_file,
        }
        with self.bench.reporting_errors():
            openers[kind_of(path)](path)

    def offer_recovered(self, paths: list[Path]) -> None:
        text = "Feelbench did not close properly last time, but what was played has been kept."
        open_it = partial(self.takes.open_file, paths[-1])
        self.banners.offer("recovered", text, {"Open that take": open_it, "Not now": lambda: None})

    def set_theme(self, name: str) -> None:
        apply_theme(THEMES[name])
        self.bench.settings.setValue("theme", name)
        self.bench.news.emit(News.THEME)

    def reset_layout(self) -> None:
        self.setCorner(Qt.Corner.BottomRightCorner, _Area.RightDockWidgetArea)
        for name, dock in self.docks.items():
            dock.setFloating(False)
            self.addDockWidget(
                _Area.BottomDockWidgetArea if name == "timeline" else _Area.RightDockWidgetArea,
                dock,
            )
            dock.setVisible(name != "pad")
        self.resizeDocks([self.docks["timeline"]], [_TIMELINE_HEIGHT], Qt.Orientation.Vertical)
        self.resizeDocks([self.docks["parameters"]], [_SIDE_WIDTH], Qt.Orientation.Horizontal)

    def save_layout(self) -> None:
        settings = self.bench.settings
        settings.setValue("geometry", self.saveGeometry())
        settings.setValue("docks", self.saveState())
        physics = self.bench.session.live.game.physics
        settings.setValue("physics", msgspec.json.encode(physics).decode())
        settings.setValue("workspace", WORKSPACES[self.tabs.currentIndex()].title)

    def focusNextPrevChild(self, forwards: bool) -> bool:
        # Qt also asks when the focused widget is hidden or disabled, which deserves no ring.
        left = self.focusWidget() or self
        by_key = self.routing.desk.keys_operate_widgets or (left.isVisible() and left.isEnabled())
        if stop := next_stop(self, forwards):
            stop.setFocus(Qt.FocusReason.TabFocusReason)
            if by_key:
                scroll_into_view(stop)
                FocusRing(stop)
        return stop is not None

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.presets.may_replace() and self.takes.may_close(self.bench.session.takes):
            self.save_layout()
        else:
            event.ignore()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        for url in event.mimeData().urls():
            if url.isLocalFile():
                self.open_path(Path(url.toLocalFile()))

    def _dock(self, title: str, contents: QWidget) -> QDockWidget:
        dock = QDockWidget(title.replace("&", ""), self)
        dock.setObjectName(dock.windowTitle())
        dock.toggleViewAction().setText(title)
        dock.setWidget(contents)
        return dock

    def _build_centre(self) -> None:
        self.tabs, self._stack = TabBar(drawBase=False, expanding=False), QStackedWidget()
        for title, panel in self.workspaces.items():
            self.tabs.addTab(title)
            self._stack.addWidget(panel)
        self.tabs.currentChanged.connect(lambda index: self.show_workspace(WORKSPACES[index].title))
        pad = button(
            "Pad", self.docks["pad"].toggleViewAction().trigger, "Show or hide the on-screen pad"
        )
        export = button("Export…", partial(self.exports.export, "json"), "Export as JSON (Ctrl+E)")
        top = row(self.tabs, STRETCH, self.open_bar, pad, export, margin=3)
        layout = column(top, self.banners, self.note, self._stack, spacing=0)
        layout.setStretch(3, 1)
        self.setCentralWidget(holding(layout))

    def _restore_layout(self) -> None:
        settings = self.bench.settings
        self.resize(self.screen().availableSize().boundedTo(QSize(1600, 950)))
        self.reset_layout()
        for key, restore in (("geometry", self.restoreGeometry), ("docks", self.restoreState)):
            if isinstance(stored := settings.value(key), QByteArray):
                restore(stored)
        with suppress(msgspec.DecodeError):
            physics = msgspec.json.decode(str(settings.value("physics")), type=Physics)
            self.bench.session.live.game.physics = physics
        title = str(settings.value("workspace"))
        self.show_workspace(title if title in self.workspaces else WORKSPACES[0].title)

    def _hear(self, news: News) -> None:
        if News.PRESET in news:
            document = self.bench.session.document
            name = document.path.name if document.path else document.preset.name
            self.setWindowTitle(f"{name}{'*' * document.dirty} – Feelbench")
        shown = self.bench.session.shown
        if shown.origin is Origin.EXAMPLE and shown.path and shown is not self._example:
            self._example = shown
            if title := next((w.title for w in WORKSPACES if shown.path.stem in w.examples), ""):
                self.show_workspace(title)

    def _mind_the_file(self) -> None:
        session = self.bench.session
        if session.changed_on_disk is None:
            self.banners.withdraw("changed")
        elif not session.document.dirty:
            self.presets.reload()
        elif "changed" not in self.banners.offers:
            self.banners.offer(
                "changed",
                "The preset's file has changed on disk, and you have edits that are not saved.",
                {"Reload it": self.presets.reload, "Keep mine": self.presets.keep_mine},
            )
