"""The names of controls, and of the bindings that refer to them."""

import re
import string
from functools import lru_cache

from core.errors import InputError, did_you_mean, quoted

_NAMED_KEYS = """
    Backquote Backslash BracketLeft BracketRight Comma Equal IntlBackslash IntlRo IntlYen Minus
    Period Quote Semicolon Slash AltLeft AltRight Backspace CapsLock ContextMenu ControlLeft
    ControlRight Enter MetaLeft MetaRight ShiftLeft ShiftRight Space Tab Convert KanaMode NonConvert
    Lang1 Lang2 Lang3 Lang4 Lang5 Delete End Help Home Insert PageDown PageUp ArrowDown ArrowLeft
    ArrowRight ArrowUp NumLock NumpadAdd NumpadComma NumpadDecimal NumpadDivide NumpadEnter
    NumpadEqual NumpadMultiply NumpadSubtract Escape Fn PrintScreen ScrollLock Pause AudioVolumeDown
    AudioVolumeMute AudioVolumeUp BrowserBack BrowserFavorites BrowserForward BrowserHome
    BrowserRefresh BrowserSearch BrowserStop Eject LaunchApp1 LaunchApp2 LaunchMail MediaPlayPause
    MediaSelect MediaStop MediaTrackNext MediaTrackPrevious Power Sleep WakeUp
"""
KEYS = (
    *(f"Key{letter}" for letter in string.ascii_uppercase),
    *(f"{block}{digit}" for block in ("Digit", "Numpad") for digit in string.digits),
    *(f"F{number}" for number in range(1, 25)),
    *_NAMED_KEYS.split(),
)
"""W3C `KeyboardEvent.code` values, which name a key by its position."""

POINTERS = tuple(f"Pointer{number}" for number in range(16))
"""Mouse buttons in W3C order: left, middle, right, back, forward. Motion is Pointer0's."""
TOUCHES = tuple(f"Touch{number}" for number in range(20))

PAD_BUTTONS = (
    *("ButtonA", "ButtonB", "ButtonX", "ButtonY", "Select", "Guide", "Start"),
    *("StickL", "StickR", "ShoulderL", "ShoulderR", "DPadUp", "DPadDown", "DPadLeft", "DPadRight"),
    *("Misc", "Paddle1", "Paddle2", "Paddle3", "Paddle4", "Touchpad"),
)
"""In the order of SDL's button numbers."""
STICK_AXES = {"left": ("LeftX", "LeftY"), "right": ("RightX", "RightY")}
TRIGGERS = ("TriggerL", "TriggerR")
PAD_AXES = (*STICK_AXES["left"], *STICK_AXES["right"], *TRIGGERS)
"""In the order of SDL's axis numbers."""
STICK_OF_AXIS = {axis: stick for stick, axes in STICK_AXES.items() for axis in axes}
HALF_AXES = tuple(axis + sign for axis in STICK_OF_AXIS for sign in "-+")
ANY_PAD = "Pad"
REAL_PADS = tuple(f"Pad{number}" for number in range(90))
SIMULATED_PADS = tuple(f"Pad{number}" for number in range(90, 100))

_DESK_CONTROLS = {name.lower(): name for name in (*KEYS, *POINTERS, *TOUCHES)}
_PAD_CONTROLS = {name.lower(): name for name in (*PAD_BUTTONS, *PAD_AXES)}
_PAD_BINDINGS = {name.lower(): name for name in (*PAD_BUTTONS, *TRIGGERS, *HALF_AXES)}
_PAD = re.compile(r"pad([0-9]{0,2})", re.IGNORECASE)


@lru_cache(maxsize=4096)
def split_pad(name: str) -> tuple[str, str]:
    """'Pad0:LeftX' as ('Pad0', 'LeftX'). A key, mouse button or touch has '' for its pad."""
    pad, _, part = name.rpartition(":")
    return pad, part


def device_of(control: str) -> str:
    """'Keyboard', 'Mouse', 'Touch' or the pad's name."""
    if pad := split_pad(control)[0]:
        return pad
    if control in POINTERS:
        return "Mouse"
    return "Touch" if control in TOUCHES else "Keyboard"


def is_axis(control: str) -> bool:
    return split_pad(control)[1] in PAD_AXES


def value_range(control: str) -> tuple[float, float]:
    return (-1.0, 1.0) if split_pad(control)[1] in STICK_OF_AXIS else (0.0, 1.0)


def pad_name(text: str) -> str:
    """The proper spelling of one pad's name."""
    match = _PAD.fullmatch(text.strip())
    if not match or not match[1]:
        raise InputError(f"unknown device {quoted(text)}; pads are named Pad0 to Pad99")
    return f"Pad{int(match[1])}"


def control_name(text: str) -> str:
    """The proper spelling of a control in a take, from any letter case."""
    name = _spell(text, _PAD_CONTROLS, "Pad0")
    if split_pad(name)[0] == ANY_PAD:
        raise InputError(f"control {quoted(text)} must say which pad, such as 'Pad0'")
    return name


def binding_name(text: str) -> str:
    """The proper spelling of a binding: a control, or half a stick axis, on one pad or any."""
    if _PAD_CONTROLS.get(split_pad(text)[1].strip().lower()) in STICK_OF_AXIS:
        raise InputError(f"{quoted(text)} is a whole axis; add + or - to bind one side of it")
    return _spell(text, _PAD_BINDINGS, ANY_PAD)


def on_any_pad(name: str) -> str:
    """The binding that matches this control whichever pad it is on."""
    pad, part = split_pad(name)
    return f"{ANY_PAD}:{part}" if pad else name


def bindings_overlap(first: str, second: str) -> bool:
    """Whether one control can satisfy both bindings."""
    return first in (second, on_any_pad(second)) or second == on_any_pad(first)


def _spell(text: str, pad_parts: dict[str, str], example_pad: str) -> str:
    pad, colon, part = (piece.strip().lower() for piece in text.rpartition(":"))
    if not colon and part in _DESK_CONTROLS:
        return _DESK_CONTROLS[part]
    if (match := _PAD.fullmatch(pad)) and part in pad_parts:
        return f"Pad{match[1] and int(match[1])}:{pad_parts[part]}"
    known = [*_DESK_CONTROLS.values(), *(f"{example_pad}:{name}" for name in pad_parts.values())]
    guess = f"Key{text}" if len(text) == 1 else text
    raise InputError(f"unknown control {quoted(text)}{did_you_mean(guess, known)}")
