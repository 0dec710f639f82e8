"""Which physical key a system's code stands for, whatever the layout prints on it.

The numbers agree with Chromium's table of key codes, `dom_code_data.inc`.
"""

import sys

from PySide6.QtGui import QKeyEvent


def _runs(runs: dict[int, str]) -> dict[int, str]:
    """Each run names consecutive codes. A lone letter or digit is that key, and '-' is a gap."""
    return {
        code: name if len(name) > 1 else f"Digit{name}" if name.isdigit() else f"Key{name}"
        for first, names in runs.items()
        for code, name in enumerate(names.split(), first)
        if name != "-"
    }


_PC_KEYS = {
    0x01: "Escape 1 2 3 4 5 6 7 8 9 0 Minus Equal Backspace",
    0x0F: "Tab Q W E R T Y U I O P BracketLeft BracketRight Enter",
    0x1D: "ControlLeft A S D F G H J K L Semicolon Quote Backquote",
    0x2A: "ShiftLeft Backslash Z X C V B N M Comma Period Slash ShiftRight",
    0x37: "NumpadMultiply AltLeft Space CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10",
    0x46: "ScrollLock Numpad7 Numpad8 Numpad9 NumpadSubtract Numpad4 Numpad5 Numpad6 NumpadAdd",
    0x4F: "Numpad1 Numpad2 Numpad3 Numpad0 NumpadDecimal - - IntlBackslash F11 F12",
}
"""Linux numbers the keys of the first PC keyboards as scan code set 1 does."""

_EVDEV = {
    0x45: "NumLock",
    0x55: "Lang5 - - - IntlRo Lang3 Lang4 Convert KanaMode NonConvert",
    0x60: "NumpadEnter ControlRight NumpadDivide PrintScreen AltRight - Home ArrowUp PageUp",
    0x69: "ArrowLeft ArrowRight End ArrowDown PageDown Insert Delete",
    0x71: "AudioVolumeMute AudioVolumeDown AudioVolumeUp Power NumpadEqual - Pause",
    0x79: "NumpadComma Lang1 Lang2 IntlYen MetaLeft MetaRight ContextMenu BrowserStop",
    0x8A: "Help - LaunchApp2 - Sleep WakeUp LaunchApp1",
    0x9B: "LaunchMail BrowserFavorites - BrowserBack BrowserForward - Eject",
    0xA3: "MediaTrackNext MediaPlayPause MediaTrackPrevious MediaStop",
    0xAB: "MediaSelect BrowserHome BrowserRefresh",
    0xB7: "F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 F24",
    0xD9: "BrowserSearch",
}
_XKB_OFFSET = 8
LINUX = {code + _XKB_OFFSET: name for code, name in _runs(_PC_KEYS | _EVDEV).items()}

_SET_1 = {
    0x45: "Pause",
    0x59: "NumpadEqual",
    0x64: "F13 F14 F15 F16 F17 F18 F19 F20 F21 F22 F23 - KanaMode Lang2 Lang1 IntlRo",
    0x76: "F24 Lang4 Lang3 Convert - NonConvert - IntlYen NumpadComma",
    0xE010: "MediaTrackPrevious",
    0xE019: "MediaTrackNext - - NumpadEnter ControlRight",
    0xE020: "AudioVolumeMute LaunchApp2 MediaPlayPause - MediaStop",
    0xE02C: "Eject - AudioVolumeDown - AudioVolumeUp - BrowserHome",
    0xE035: "NumpadDivide - PrintScreen AltRight - - Help",
    0xE045: "NumLock - Home ArrowUp PageUp - ArrowLeft - ArrowRight - End ArrowDown PageDown",
    0xE052: "Insert Delete",
    0xE05B: "MetaLeft MetaRight ContextMenu Power Sleep - - - WakeUp",
    0xE065: "BrowserSearch BrowserFavorites BrowserRefresh BrowserStop BrowserForward BrowserBack",
    0xE06B: "LaunchApp1 LaunchMail MediaSelect",
}
WINDOWS = _runs(_PC_KEYS | _SET_1)

MACOS = _runs(
    {
        0x00: "A S D F H G Z X C V IntlBackslash B Q W E R Y T 1 2 3 4 6 5 Equal 9 7 Minus 8 0",
        0x1E: "BracketRight O U BracketLeft I P Enter L J Quote K Semicolon Backslash Comma Slash",
        0x2D: "N M Period Tab Space Backquote Backspace - Escape MetaRight MetaLeft ShiftLeft",
        0x39: "CapsLock AltLeft ControlLeft ShiftRight AltRight ControlRight Fn F17 NumpadDecimal",
        0x43: "NumpadMultiply - NumpadAdd - NumLock AudioVolumeUp AudioVolumeDown AudioVolumeMute",
        0x4B: "NumpadDivide NumpadEnter - NumpadSubtract F18 F19 NumpadEqual Numpad0 Numpad1",
        0x54: "Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 F20 Numpad8 Numpad9 IntlYen IntlRo",
        0x5F: "NumpadComma F5 F6 F7 F3 F8 F9 Lang2 F11 Lang1 F13 F16 F14 - F10 ContextMenu F12",
        0x71: "F15 Insert Home PageUp Delete F4 End F2 PageDown F1",
        0x7B: "ArrowLeft ArrowRight ArrowDown ArrowUp",
    }
)


def key_name(event: QKeyEvent, platform: str = sys.platform) -> str:
    """The key's W3C code, or '' for one that has none or that no keyboard sent."""
    if platform == "darwin":
        # Code 0 is the A key, and also what an event made by a program carries.
        is_known = event.nativeVirtualKey() or event.spontaneous()
        return MACOS.get(event.nativeVirtualKey(), "") if is_known else ""
    return (WINDOWS if platform == "win32" else LINUX).get(event.nativeScanCode(), "")
