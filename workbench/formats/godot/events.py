"""Godot's input events to and from bindings."""

import json
import string

from core.controls import ANY_PAD, PAD_AXES, PAD_BUTTONS, TRIGGERS, split_pad
from workbench.formats.godot.syntax import Value

_SPECIAL = 1 << 22
_ALL_DEVICES = -1
_SPECIAL_RUNS = {
    0x01: "Escape Tab",
    0x04: "Backspace Enter NumpadEnter Insert Delete Pause PrintScreen",
    0x0D: "Home End ArrowLeft ArrowUp ArrowRight ArrowDown PageUp PageDown",
    0x19: "CapsLock NumLock ScrollLock " + " ".join(f"F{number}" for number in range(1, 25)),
    0x42: "ContextMenu",
    0x45: "Help",
    0x48: "BrowserBack BrowserForward BrowserStop BrowserRefresh",
    0x4C: "AudioVolumeDown AudioVolumeMute AudioVolumeUp",
    0x54: "MediaPlayPause MediaStop MediaTrackPrevious MediaTrackNext",
    0x59: "BrowserHome BrowserFavorites BrowserSearch",
    0x81: "NumpadMultiply NumpadDivide NumpadSubtract NumpadDecimal NumpadAdd",
    0x86: " ".join(f"Numpad{digit}" for digit in string.digits),
}
"""Keys with consecutive codes, by the first one's."""
_PUNCTUATION = {
    " ": "Space", "'": "Quote", ",": "Comma", "-": "Minus", ".": "Period", "/": "Slash",
    ";": "Semicolon", "=": "Equal", "[": "BracketLeft", "\\": "Backslash", "]": "BracketRight",
    "`": "Backquote", "¥": "IntlYen",
}  # fmt: skip
_KEYS: dict[float, str] = {
    **{ord(letter): f"Key{letter}" for letter in string.ascii_uppercase},
    **{ord(digit): f"Digit{digit}" for digit in string.digits},
    **{ord(char): name for char, name in _PUNCTUATION.items()},
    **{
        _SPECIAL + code: name
        for first, names in _SPECIAL_RUNS.items()
        for code, name in enumerate(names.split(), first)
    },
}
_PAIRED_KEYS: dict[float, str] = dict(
    enumerate(("Shift", "Control", "Meta", "Alt"), _SPECIAL + 0x15)
)
_LOCATIONS: dict[float, str] = {1: "Left", 2: "Right"}
_MODIFIERS = {
    "shift_pressed": "Shift",
    "ctrl_pressed": "Control",
    "meta_pressed": "Meta",
    "alt_pressed": "Alt",
    "command_or_control_autoremap": "Command",
}
_MOUSE: dict[float, str] = {
    1: "Pointer0",
    3: "Pointer1",
    2: "Pointer2",
    8: "Pointer3",
    9: "Pointer4",
}
_BUTTONS: dict[float, str] = dict(enumerate(PAD_BUTTONS))
_AXES: dict[tuple[float, bool], str] = {
    (number, positive): axis if axis in TRIGGERS else axis + "-+"[positive]
    for number, axis in enumerate(PAD_AXES)
    for positive in ((True,) if axis in TRIGGERS else (False, True))
}
_PADS: dict[float, str] = {_ALL_DEVICES: ANY_PAD, **{n: f"Pad{n}" for n in range(100)}}

_Fields = dict[str, float]
_UNMODIFIED = {"window_id": 0} | {
    f"{key}_pressed": False for key in ("alt", "shift", "ctrl", "meta")
}
_KEY_CODES = dict.fromkeys(("keycode", "physical_keycode", "key_label", "unicode", "location"), 0)
_BLANK_FIELDS: dict[str, _Fields] = {
    "Key": {**_UNMODIFIED, "pressed": False, **_KEY_CODES, "echo": False},
    "MouseButton": {**_UNMODIFIED, "button_index": 0, "pressed": False, "double_click": False},
    "JoypadButton": {"button_index": 0, "pressure": 0.0, "pressed": False},
    "JoypadMotion": {},
}
"""In the order that the editor writes them, so that its next save changes little."""
_WRITTEN: dict[str, tuple[str, _Fields]] = {
    **{name: ("Key", {"physical_keycode": code}) for code, name in _KEYS.items()},
    **{
        name + side: ("Key", {"physical_keycode": code, "location": location})
        for code, name in _PAIRED_KEYS.items()
        for location, side in _LOCATIONS.items()
    },
    **{name: ("MouseButton", {"button_index": index}) for index, name in _MOUSE.items()},
    **{name: ("JoypadButton", {"button_index": index}) for index, name in _BUTTONS.items()},
    **{
        name: ("JoypadMotion", {"axis": axis, "axis_value": 1.0 if positive else -1.0})
        for (axis, positive), name in _AXES.items()
    },
}


def event_bindings(event: Value) -> tuple[str, ...]:
    """The bindings that an event stands for; none if a preset has no equivalent."""
    if _modifiers(event):
        return ()
    pad = _PADS.get(event.number("device"))
    match _kind(event):
        case "InputEventKey":
            return _key_bindings(event)
        case "InputEventMouseButton":
            name = _MOUSE.get(event.number("button_index"))
            return (name,) if name else ()
        case "InputEventJoypadButton":
            part = _BUTTONS.get(event.number("button_index"))
        case "InputEventJoypadMotion":
            part = _AXES.get((event.number("axis"), event.number("axis_value") >= 0))
        case _:
            return ()
    return (f"{pad}:{part}",) if pad and part else ()


def follows_layout(event: Value) -> bool:
    """Whether this is a key named by its character, whose position depends on the keyboard."""
    return 0x20 < _key_code(event) < _SPECIAL and not _is_physical(event)


def describe(event: Value) -> str:
    """A few words by which a person can find the event in Godot's editor."""
    kind = _kind(event)
    if kind == "InputEventKey":
        name = _KEYS.get(_key_code(event)) or f"key {_key_code(event):.0f}"
    elif kind == "InputEventMouseButton" and event.number("button_index") in (4, 5, 6, 7):
        name = "mouse wheel"
    else:
        numbers = (key for key in ("button_index", "axis") if key in event.fields)
        name = " ".join([kind, *(f"{key} {event.fields[key].text}" for key in numbers)])
    return "+".join([*_modifiers(event), name])


def event_text(binding: str) -> str | None:
    """The event for a binding, if Godot has one."""
    pad, part = split_pad(binding)
    if part not in _WRITTEN:
        return None
    kind, fields = _WRITTEN[part]
    device = _ALL_DEVICES if pad in ("", ANY_PAD) else int(pad.removeprefix(ANY_PAD))
    resource = {"resource_local_to_scene": False, "resource_name": "", "device": device}
    every = {**resource, **_BLANK_FIELDS[kind], **fields, "script": None}
    return f"Object(InputEvent{kind},{json.dumps(every, separators=(',', ':'))[1:-1]})"


def _kind(event: Value) -> str:
    return event.items[0].text if event.items else event.text


def _is_physical(event: Value) -> bool:
    return not event.number("keycode") and bool(event.number("physical_keycode"))


def _key_code(event: Value) -> float:
    return event.number("keycode") or event.number("physical_keycode") or event.number("key_label")


def _key_bindings(event: Value) -> tuple[str, ...]:
    code = _key_code(event)
    if code in _PAIRED_KEYS:
        # Godot heeds the location of a physical key only.
        side = _LOCATIONS.get(event.number("location")) if _is_physical(event) else None
        return tuple(_PAIRED_KEYS[code] + each for each in ([side] if side else ["Left", "Right"]))
    return (_KEYS[code],) if code in _KEYS else ()


def _modifiers(event: Value) -> list[str]:
    """The keys that must be held as well. The Shift key's own event may say that shift is held."""
    return [
        name
        for key, name in _MODIFIERS.items()
        if key in event.fields
        and event.fields[key].text == "true"
        and name != _PAIRED_KEYS.get(_key_code(event))
    ]
