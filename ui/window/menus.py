"""The menu bar."""

from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from core.review.baseline import logs_firings
from ui.theme import THEMES, theme
from ui.widgets.basics import caption
from ui.widgets.dialogs import show_text, tell
from ui.window.help_text import HELP
from ui.window.recent import recent_files
from ui.workspaces import WORKSPACES
from workbench.formats.exporters import EXPORTERS
from workbench.preset_files import built_in_names
from workbench.recorder import automatic_takes
from workbench.take_files import example_titles

if TYPE_CHECKING:
    from ui.window.main_window import MainWindow

_LISTED_AUTOMATIC_TAKES = 20


def build_menus(window: "MainWindow") -> None:
    bar = window.menuBar()
    _file_menu(window, bar.addMenu("&File"))
    _edit_menu(window, bar.addMenu("&Edit"))
    _take_menu(window, bar.addMenu("&Take"))
    bar.addMenu("Time&line").addActions(window.timeline.transport.commands)
    _view_menu(window, bar.addMenu("&View"))
    help_menu = bar.addMenu("&Help")
    _add(
        help_menu,
        "&Getting started",
        partial(show_text, window, "Help", "Getting started", HELP),
        "F1",
    )
    _add(
        help_menu, "&About", lambda: tell(window, f"Feelbench {version('feelbench')}, MIT licence.")
    )


def add_built_ins(window: "MainWindow", menu: QMenu) -> None:
    for name in built_in_names():
        _add(menu, name, partial(window.presets.open_built_in, name))


def _add(menu: QMenu, text: str, run: Callable[[], object], *keys: str) -> QAction:
    action = menu.addAction(text)
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.triggered.connect(lambda: run())
    return action


def _listing(
    parent: QMenu, title: str, items: Callable[[], list[tuple[str, Callable[[], None]]]]
) -> None:
    """A submenu that is filled each time that it opens."""
    menu = parent.addMenu(title)

    def fill() -> None:
        menu.clear()
        for text, run in items():
            _add(menu, caption(text), run)
        if menu.isEmpty():
            menu.addAction("None yet").setEnabled(False)

    menu.aboutToShow.connect(fill)


def _file_menu(window: "MainWindow", menu: QMenu) -> None:
    presets, exports, session = window.presets, window.exports, window.bench.session
    _add(menu, "&Open preset or take…", window.pick_file, "Ctrl+O")
    add_built_ins(window, menu.addMenu("Open &built-in preset"))
    _listing(
        menu,
        "Open &recent",
        lambda: [
            (str(p), partial(window.open_path, p)) for p in recent_files(window.bench.settings)
        ],
    )
    _add(menu, "&Import from an engine…", presets.pick_import, "Ctrl+I")
    menu.addSeparator()
    _add(menu, "&Save preset", presets.save, "Ctrl+S")
    _add(menu, "Save preset &as…", presets.save_as, "Ctrl+Shift+S")
    menu.addSeparator()
    _add(menu, "&Export JSON…", partial(exports.export, "json"), "Ctrl+E")
    others = menu.addMenu("Export &to")
    for exporter in EXPORTERS.values():
        _add(others, f"{exporter.title}…", partial(exports.export, exporter.name))
    every = _add(
        menu,
        "Export on every &change…",
        lambda: exports.export_on_every_change(not session.auto_export),
    )
    every.setCheckable(True)
    menu.aboutToShow.connect(lambda: every.setChecked(session.auto_export is not None))
    menu.addSeparator()
    _add(menu, "&Quit", window.close, "Ctrl+Q")


def _edit_menu(window: "MainWindow", menu: QMenu) -> None:
    stack = window.bench.undo_stack
    undo, redo = stack.createUndoAction(menu, "&Undo"), stack.createRedoAction(menu, "&Redo")
    undo.setShortcut(QKeySequence("Ctrl+Z"))
    redo.setShortcuts([QKeySequence("Ctrl+Shift+Z"), QKeySequence("Ctrl+Y")])
    menu.addActions([undo, redo])
    _add(menu, "&Apply the suggested value", window.timeline.verdict_bar.apply_fix, "Ctrl+Return")
    _add(menu, "&Swap presets A and B", window.swap_presets, "F6").setAutoRepeat(False)


def _take_menu(window: "MainWindow", menu: QMenu) -> None:
    takes, session = window.takes, window.bench.session
    _add(menu, "Go to &live play", session.go_live, "Ctrl+L")
    _add(menu, "Begin a &new live take", session.begin_new_take, "Ctrl+N")
    menu.addSeparator()
    _listing(
        menu,
        "&Examples",
        lambda: [(t, partial(takes.open_example, p)) for p, t in example_titles()],
    )
    _listing(
        menu,
        "&Automatic takes",
        lambda: [
            (path.stem, partial(takes.open_file, path))
            for path in reversed(automatic_takes()[-_LISTED_AUTOMATIC_TAKES:])
        ],
    )
    _add(menu, "&Follow a game…", takes.pick_followed)
    stop = _add(menu, "Stop f&ollowing", partial(session.follow, None))
    menu.addSeparator()
    recorded = _add(menu, "&Use the take's own preset", takes.use_recorded_preset)
    baseline = _add(menu, "Name a &baseline preset…", takes.pick_baseline)
    _add(menu, "&Save take as…", takes.save, "Ctrl+Alt+S")
    _add(menu, "&Close take", takes.close, "Ctrl+W")

    def enable() -> None:
        take = session.shown.take
        stop.setEnabled(session.follower is not None)
        recorded.setEnabled(take.last_preset() is not None)
        baseline.setEnabled(not (recorded.isEnabled() or logs_firings(take)))

    menu.aboutToShow.connect(enable)


def _view_menu(window: "MainWindow", menu: QMenu) -> None:
    for number, workspace in enumerate(WORKSPACES, 1):
        _add(
            menu, workspace.title, partial(window.show_workspace, workspace.title), f"Ctrl+{number}"
        )
    menu.addSeparator()
    menu.addActions([dock.toggleViewAction() for dock in window.docks.values()])
    _add(menu, "&Reset layout", window.reset_layout)
    menu.addSeparator()
    light = _add(
        menu, "&Light theme", lambda: window.set_theme("light" if light.isChecked() else "dark")
    )
    light.setCheckable(True)
    light.setChecked(theme() is THEMES["light"])
