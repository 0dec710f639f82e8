import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from core.controls import KEYS
from ui.desk.key_positions import LINUX, MACOS, WINDOWS, key_name


@pytest.mark.parametrize("table", [LINUX, WINDOWS, MACOS])
def test_each_code_has_a_known_name_of_its_own(table):
    assert set(table.values()) <= set(KEYS)
    assert len(set(table.values())) == len(table)


def test_the_pc_tables_lack_only_keys_that_send_no_code():
    assert set(KEYS) - set(LINUX.values()) == {"Fn"}
    assert set(KEYS) - set(WINDOWS.values()) == {"Fn", "Lang5"}


@pytest.mark.parametrize(
    ("name", "linux", "windows", "macos"),
    [
        ("KeyW", 0x19, 0x11, 0x0D),
        ("Digit0", 0x13, 0x0B, 0x1D),
        ("Slash", 0x3D, 0x35, 0x2C),
        ("ShiftLeft", 0x32, 0x2A, 0x38),
        ("ArrowUp", 0x6F, 0xE048, 0x7E),
        ("PageDown", 0x75, 0xE051, 0x79),
        ("NumLock", 0x4D, 0xE045, 0x47),
        ("NumpadDecimal", 0x5B, 0x53, 0x41),
        ("Numpad1", 0x57, 0x4F, 0x53),
        ("ContextMenu", 0x87, 0xE05D, 0x6E),
        ("IntlRo", 0x61, 0x73, 0x5E),
        ("F12", 0x60, 0x58, 0x6F),
        ("", 0, 0, 0),
    ],
)
def test_a_key_has_one_name_on_every_system(name, linux, windows, macos):
    codes = {"linux": (linux, 1), "win32": (windows, 1), "darwin": (0, macos)}
    for platform, (scan_code, virtual_key) in codes.items():
        event = QKeyEvent(QEvent.Type.KeyPress, 0, Qt.NoModifier, scan_code, virtual_key, 0)
        assert key_name(event, platform) == name
