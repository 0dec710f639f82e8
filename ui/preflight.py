"""Finds out whether a window can open. Qt aborts the whole process if it tries and cannot."""

import ctypes
import os
import socket
import sys
from pathlib import Path
from threading import Thread
from typing import NamedTuple

_ANSWER_SECONDS = 3.0
_WITHOUT_A_WINDOW = "The commands in 'feelbench --help' work without one."


class Library(NamedTuple):
    file: str
    debian: str
    fedora: str


_ALWAYS = (
    Library("libEGL.so.1", "libegl1", "libglvnd-egl"),
    Library("libGL.so.1", "libgl1", "libglvnd-glx"),
    Library("libdbus-1.so.3", "libdbus-1-3", "dbus-libs"),
    Library("libfontconfig.so.1", "libfontconfig1", "fontconfig"),
    Library("libglib-2.0.so.0", "libglib2.0-0", "glib2"),
    Library("libxkbcommon.so.0", "libxkbcommon0", "libxkbcommon"),
)
_BY_PLATFORM = {
    "xcb": (
        Library("libX11-xcb.so.1", "libx11-xcb1", "libX11-xcb"),
        Library("libxcb.so.1", "libxcb1", "libxcb"),
        Library("libxcb-cursor.so.0", "libxcb-cursor0", "xcb-util-cursor"),
        Library("libxcb-icccm.so.4", "libxcb-icccm4", "xcb-util-wm"),
        Library("libxcb-image.so.0", "libxcb-image0", "xcb-util-image"),
        Library("libxcb-keysyms.so.1", "libxcb-keysyms1", "xcb-util-keysyms"),
        Library("libxcb-randr.so.0", "libxcb-randr0", "libxcb"),
        Library("libxcb-render.so.0", "libxcb-render0", "libxcb"),
        Library("libxcb-render-util.so.0", "libxcb-render-util0", "xcb-util-renderutil"),
        Library("libxcb-shape.so.0", "libxcb-shape0", "libxcb"),
        Library("libxcb-shm.so.0", "libxcb-shm0", "libxcb"),
        Library("libxcb-sync.so.1", "libxcb-sync1", "libxcb"),
        Library("libxcb-util.so.1", "libxcb-util1", "xcb-util"),
        Library("libxcb-xfixes.so.0", "libxcb-xfixes0", "libxcb"),
        Library("libxcb-xkb.so.1", "libxcb-xkb1", "libxcb"),
        Library("libxkbcommon-x11.so.0", "libxkbcommon-x11-0", "libxkbcommon-x11"),
    ),
    "wayland": (
        Library("libwayland-client.so.0", "libwayland-client0", "libwayland-client"),
        Library("libwayland-cursor.so.0", "libwayland-cursor0", "libwayland-cursor"),
    ),
}


def window_problem() -> str:
    """'' if a window can open, and otherwise what to install or do."""
    if sys.platform != "linux":
        return ""
    problems = []
    for platform in _platforms():
        problems.append(_platform_problem(platform))
        if not problems[-1]:
            return ""
    return problems[0]


def _platforms() -> list[str]:
    """Qt's platform plugins, in the order that it will try them."""
    asked = os.environ.get("QT_QPA_PLATFORM", "").lower().split(";")
    if names := [entry.partition(":")[0].partition("-")[0] for entry in asked if entry]:
        return names
    return ["wayland", "xcb"] if os.environ.get("WAYLAND_DISPLAY") else ["xcb"]


def _platform_problem(platform: str) -> str:
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        return (
            "There is no display to open a window on. Start Feelbench from a desktop, or connect "
            f"with 'ssh -X'. {_WITHOUT_A_WINDOW}"
        )
    needed = (*_ALWAYS, *_BY_PLATFORM.get(platform, ()))
    if missing := [library for library in needed if not _loads(library.file)]:
        files, debian, fedora = (dict.fromkeys(column) for column in zip(*missing, strict=True))
        return (
            f"Qt needs system libraries that are not installed: {', '.join(files)}.\n"
            f"  Debian or Ubuntu: sudo apt install {' '.join(debian)}\n"
            f"  Fedora: sudo dnf install {' '.join(fedora)}"
        )
    if platform == "xcb" and not _x11_answers(os.environ["DISPLAY"]):
        return _no_answer("DISPLAY")
    if platform == "wayland" and not _wayland_answers():
        return _no_answer("WAYLAND_DISPLAY")
    return ""


def _no_answer(variable: str) -> str:
    return (
        f"The display {variable}={os.environ.get(variable, '')!r} does not answer, or will not let "
        f"this user open a window. Start Feelbench from a terminal on your desktop, or correct "
        f"{variable}. {_WITHOUT_A_WINDOW}"
    )


def _loads(file: str) -> bool:
    try:
        ctypes.CDLL(file)
    except OSError:
        return False
    return True


def _x11_answers(display: str) -> bool:
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    errors = []

    def connect() -> None:
        # The connection stays open, as a bare X server resets when its last client leaves.
        screen = ctypes.c_int()
        connection = xcb.xcb_connect(os.fsencode(display), ctypes.byref(screen))
        errors.append(xcb.xcb_connection_has_error(ctypes.c_void_p(connection)))

    attempt = Thread(target=connect, daemon=True)
    attempt.start()
    attempt.join(_ANSWER_SECONDS)
    return errors == [0]


def _wayland_answers() -> bool:
    if "WAYLAND_SOCKET" in os.environ:
        return True
    name = os.environ.get("WAYLAND_DISPLAY") or "wayland-0"
    with socket.socket(socket.AF_UNIX) as client:
        client.settimeout(_ANSWER_SECONDS)
        try:
            client.connect(str(Path(os.environ.get("XDG_RUNTIME_DIR", ""), name)))
        except OSError:
            return False
    return True
