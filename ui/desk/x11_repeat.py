"""Stops an X server from faking a release before each repeat of a held key."""

import ctypes
from typing import Any

from PySide6.QtGui import QGuiApplication


def stop_fake_releases(application: QGuiApplication) -> None:
    """After this a held key sends only further presses. On other systems it does nothing.

    Qt marks a release as a repeat only if the press after it has already arrived, and on a busy
    computer it often has not.
    """
    if application.platformName() == "xcb":
        x11: Any = application.nativeInterface()
        display = ctypes.c_void_p(x11.display())
        ctypes.CDLL("libX11.so.6").XkbSetDetectableAutoRepeat(display, True, None)
