"""Starting SDL without a window, and reading its events."""

import ctypes
import sys
from collections import defaultdict
from collections.abc import Callable
from functools import partial

import sdl2

from core.controls import PAD_BUTTONS

_HINTS = {
    # SDL would otherwise swallow SIGTERM.
    b"SDL_NO_SIGNAL_HANDLERS": b"1",
    # Without video, Xbox pads on Windows send nothing unless SDL has a thread for their messages.
    b"SDL_JOYSTICK_THREAD": b"1",
    # Nintendo's buttons by position, as everyone else's are.
    b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS": b"0",
    # This process never has the focus.
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",
}
_BUTTON_EVENTS = (sdl2.SDL_CONTROLLERBUTTONDOWN, sdl2.SDL_CONTROLLERBUTTONUP)
_PLUG_EVENTS = (sdl2.SDL_JOYDEVICEADDED, sdl2.SDL_JOYDEVICEREMOVED)

Change = tuple[int, int]
"""A control's place in a pad snapshot, and its new raw value."""


def start() -> None:
    for name, value in _HINTS.items():
        sdl2.SDL_SetHintWithPriority(name, value, sdl2.SDL_HINT_OVERRIDE)
    if sdl2.SDL_Init(sdl2.SDL_INIT_GAMECONTROLLER) < 0:
        raise RuntimeError(text(sdl2.SDL_GetError()))


def stop() -> None:
    """Also stops any rumble, which runs out only while SDL is polled."""
    sdl2.SDL_Quit()


def text(value: bytes | None) -> str:
    return (value or b"").decode(errors="replace")


class EventPump:
    """Joystick events stay on although few are read: SDL makes its pad events out of them."""

    def __init__(self) -> None:
        self._event = sdl2.SDL_Event()
        self._next = partial(sdl2.SDL_PollEvent, ctypes.byref(self._event))
        self._run_loop = _mac_run_loop() if sys.platform == "darwin" else None

    def read(self) -> tuple[dict[int, list[Change]], bool]:
        """The changes to each pad, by instance id, and whether any device came or went."""
        if self._run_loop:
            self._run_loop()
        changes: dict[int, list[Change]] = defaultdict(list)
        plugged = False
        while self._next():
            kind = self._event.type
            if kind == sdl2.SDL_CONTROLLERAXISMOTION:
                axis = self._event.caxis
                changes[axis.which].append((len(PAD_BUTTONS) + axis.axis, axis.value))
            elif kind in _BUTTON_EVENTS:
                button = self._event.cbutton
                if button.button < len(PAD_BUTTONS):
                    changes[button.which].append((button.button, button.state))
            elif kind in _PLUG_EVENTS:
                plugged = True
        return changes, plugged


def _mac_run_loop() -> Callable[[], object]:
    """One turn of the main run loop, on which macOS announces and updates Xbox pads."""
    library = ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
    run = library.CFRunLoopRunInMode
    run.argtypes = [ctypes.c_void_p, ctypes.c_double, ctypes.c_bool]
    return partial(run, ctypes.c_void_p.in_dll(library, "kCFRunLoopDefaultMode"), 0.0, False)
