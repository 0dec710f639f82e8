import pytest
import shiboken6
from PySide6 import QtWidgets
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from core.events import Kind
from ui.desk.listener import DeskInput


@pytest.fixture
def window(qtbot):
    window = QtWidgets.QWidget()
    window.resize(200, 200)
    window.events = []
    window.desk = DeskInput(window, window.events.append)
    window.desk.is_play_area = lambda widget: widget is window
    with qtbot.waitActive(window):
        window.show()
    QtWidgets.QApplication.processEvents()
    yield window
    shiboken6.delete(window)


def test_each_finger_is_one_touch_and_no_mouse(window):
    QtWidgets.QLabel("Not for play", window, geometry=window.rect().adjusted(150, 0, 0, 0)).show()
    screen, handle = QTest.createTouchDevice(), window.windowHandle()

    def touch():
        return QTest.touchEvent(handle, screen, False)

    touch().press(7, QPoint(10, 20)).commit()
    touch().stationary(7).press(8, QPoint(30, 40)).commit()
    touch().release(7, QPoint(10, 20)).move(8, QPoint(160, 40)).commit()
    touch().stationary(8).press(9, QPoint(170, 5)).commit()
    touch().release(8, QPoint(160, 40)).release(9, QPoint(170, 5)).commit()
    assert [(event.name, event.value, event.x, event.y) for event in window.events] == [
        ("Touch0", 1, 10, 20),
        ("Touch1", 1, 30, 40),
        ("Touch0", 0, 10, 20),
        ("Touch1", 1, 160, 40),
        ("Touch1", 0, 160, 40),
    ]


@pytest.mark.parametrize(
    ("kind", "options", "takes_keys"),
    [
        ("QLineEdit", {}, True),
        ("QDoubleSpinBox", {}, True),
        ("QComboBox", {"editable": True}, True),
        ("QPlainTextEdit", {}, True),
        ("QTextBrowser", {}, False),
        ("QComboBox", {}, False),
        ("QSlider", {}, False),
        ("QListWidget", {}, False),
    ],
)
def test_only_text_fields_take_the_keys(window, kind, options, takes_keys):
    widget = getattr(QtWidgets, kind)(window, **options)
    widget.show()
    widget.setFocus()
    QtWidgets.QApplication.processEvents()
    assert [event.kind for event in window.events] == [Kind.FOCUS_LOST] * takes_keys


def test_an_item_editor_takes_the_keys(window):
    table = QtWidgets.QTableWidget(1, 1, window)
    table.show()
    table.edit(table.model().index(0, 0))
    QtWidgets.QApplication.processEvents()
    assert [event.kind for event in window.events] == [Kind.FOCUS_LOST]
