"""A window for real X events. It prints what `DeskInput` reports and what its widgets receive."""

import json
import time

from PySide6.QtCore import Qt
from PySide6.QtGui import QShortcut
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QDockWidget,
    QLineEdit,
    QMainWindow,
    QMenu,
    QSlider,
    QWidget,
)

from ui.desk.listener import DeskInput
from workbench.clock import now_us


def say(name, value=0, t_us=0, x=0, y=0):
    print(json.dumps([name, value, t_us, x, y, now_us()]), flush=True)


def main():
    application = QApplication([])
    window = QMainWindow(windowTitle="Probe")
    desk = DeskInput(window, lambda e: say(e.name or e.kind.name, e.value, e.t_us, e.x, e.y))
    window.setGeometry(0, 0, 400, 300)
    play, slider, field = QWidget(window), QSlider(window), QLineEdit(window)
    for column, widget in enumerate((play, slider, field)):
        widget.setGeometry(column * 100, 0, 100, 300)
    dock = QDockWidget("Floating", window)
    dock.setWidget(QWidget())
    window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, dock)
    dock.setFloating(True)
    dock.setGeometry(500, 0, 200, 200)
    other = QWidget(windowTitle="Other")
    other.setGeometry(800, 0, 100, 100)
    menu, dialog = QMenu(window), QDialog(window, windowTitle="Question")
    menu.addAction("Item")
    desk.is_game_key = {"KeyW", "KeyS", "ArrowUp", "AltLeft"}.__contains__
    desk.is_play_area = lambda widget: widget in (play, dock.widget())
    slider.valueChanged.connect(lambda: say("slider"))
    field.textEdited.connect(lambda text: say("typed", text))
    shortcuts = {
        "Ctrl+S": lambda: say("save"),
        "W": lambda: say("shortcut"),
        "F1": lambda: say("mark"),
        "F2": lambda: time.sleep(0.7),
        "F3": field.setFocus,
        "F4": lambda: menu.popup(window.rect().center()),
        "F5": dialog.open,
        "F6": lambda: setattr(desk, "keys_operate_widgets", True),
    }
    for keys, action in shortcuts.items():
        QShortcut(keys, window, action).setContext(Qt.ShortcutContext.ApplicationShortcut)
    slider.setFocus()
    other.show()
    window.show()
    application.exec()


if __name__ == "__main__":
    main()
