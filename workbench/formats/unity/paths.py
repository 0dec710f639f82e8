"""Unity's control paths to and from bindings."""

import string

from core.controls import STICK_AXES, device_of
from core.preset.model import SIDES
from workbench.formats.movement import stick_half

_SAME_KEYS = """
    Space Enter Tab Backquote Quote Semicolon Comma Period Slash Backslash Minus Escape Backspace
    ContextMenu PageDown PageUp Home End Insert Delete CapsLock NumLock PrintScreen ScrollLock Pause
    NumpadEnter NumpadDivide NumpadMultiply
"""
_PAIRED_KEYS = {"Shift": "Shift", "Control": "Ctrl", "Alt": "Alt", "Meta": "Meta"}
_KEYS = {
    **{name: name[0].lower() + name[1:] for name in _SAME_KEYS.split()},
    **{f"Key{letter}": letter.lower() for letter in string.ascii_uppercase},
    **{f"Digit{digit}": digit for digit in string.digits},
    **{f"Numpad{digit}": f"numpad{digit}" for digit in string.digits},
    **{f"F{number}": f"f{number}" for number in range(1, 13)},
    **{f"Arrow{side.title()}": f"{side}Arrow" for side in SIDES},
    **{
        name + side.title(): side + unity
        for name, unity in (_PAIRED_KEYS | {"Bracket": "Bracket"}).items()
        for side in ("left", "right")
    },
    "Equal": "equals",
    "NumpadAdd": "numpadPlus",
    "NumpadSubtract": "numpadMinus",
    "NumpadDecimal": "numpadPeriod",
    "NumpadEqual": "numpadEquals",
}
_PAD = {
    "ButtonA": "buttonSouth", "ButtonB": "buttonEast", "ButtonX": "buttonWest",
    "ButtonY": "buttonNorth", "Select": "select", "Start": "start",
    "StickL": "leftStickPress", "StickR": "rightStickPress",
    "ShoulderL": "leftShoulder", "ShoulderR": "rightShoulder",
    "TriggerL": "leftTrigger", "TriggerR": "rightTrigger",
}  # fmt: skip
_PAD_ALIASES = {
    "ButtonA": "a cross",
    "ButtonB": "b circle",
    "ButtonX": "x square",
    "ButtonY": "y triangle",
}
_MOUSE = ("left", "middle", "right", "back", "forward")
_PAD_LAYOUTS = ("gamepad", "xinputcontroller", "dualshock", "dualsense", "switchprocontroller")

_VECTORS = {
    **{f"<Gamepad>/{s}Stick": {side: stick_half(s, side) for side in SIDES} for s in STICK_AXES},
    "<Gamepad>/dpad": {side: f"Pad:DPad{side.title()}" for side in SIDES},
}
WHOLE_CONTROLS = {
    **_VECTORS,
    **{f"{p}/x": {"negative": v["left"], "positive": v["right"]} for p, v in _VECTORS.items()},
    **{f"{p}/y": {"negative": v["down"], "positive": v["up"]} for p, v in _VECTORS.items()},
}
"""Vectors and axes, each with the binding for every part of its value."""

PATHS = {
    **{binding: f"<Keyboard>/{key}" for binding, key in _KEYS.items()},
    **{f"Pointer{number}": f"<Mouse>/{name}Button" for number, name in enumerate(_MOUSE)},
    **{f"Touch{number}": f"<Touchscreen>/touch{number}/press" for number in range(10)},
    **{f"Pad:{part}": f"<Gamepad>/{name}" for part, name in _PAD.items()},
    **{b: f"{path}/{side}" for path, sides in _VECTORS.items() for side, b in sides.items()},
}
"""The path for each binding that has one."""

_BUTTONS: dict[str, tuple[str, ...]] = {
    **{path: (binding,) for binding, path in PATHS.items()},
    **{f"<Keyboard>/{u}": (f"{name}Left", f"{name}Right") for name, u in _PAIRED_KEYS.items()},
    **{f"<Gamepad>/{a}": (f"Pad:{p}",) for p, names in _PAD_ALIASES.items() for a in names.split()},
    "<Mouse>/press": ("Pointer0",),
    "<Pointer>/press": ("Pointer0", "Touch0"),
    "<Touchscreen>/press": ("Touch0",),
    "<Touchscreen>/primaryTouch/press": ("Touch0",),
}
_HELD: dict[str, dict[str, tuple[str, ...]]] = {
    **{path.lower(): {"": bindings} for path, bindings in _BUTTONS.items()},
    **{
        path.lower(): {part: (binding,) for part, binding in parts.items()}
        for path, parts in WHOLE_CONTROLS.items()
    },
}


def path_bindings(path: str) -> dict[str, tuple[str, ...]]:
    """A control's bindings by the part of its value that they give, which is '' for a button."""
    device, slash, control = path.strip().lower().partition("/")
    return _HELD.get(("<gamepad>" if _is_pad(device) else device) + slash + control, {})


def is_particular_pad(path: str) -> bool:
    """Whether a path asks for one make of pad, or for one with a usage such as `{Player1}`."""
    device = path.strip().lower().partition("/")[0]
    return _is_pad(device) and device != "<gamepad>"


def layout_of(binding: str) -> str:
    """The device that a control scheme must list for a binding to belong in it."""
    layouts = {"Keyboard": "<Keyboard>", "Mouse": "<Mouse>", "Touch": "<Touchscreen>"}
    return layouts.get(device_of(binding), "<Gamepad>")


def _is_pad(device: str) -> bool:
    return device.endswith((">", "}")) and device.removeprefix("<").startswith(_PAD_LAYOUTS)
