"""One open SDL device: a pad, which has a mapping, or a joystick, which has none."""

import sdl2

from core.controls import PAD_AXES, PAD_BUTTONS, STICK_OF_AXIS
from core.events import Event
from core.pad_snapshot import PadDiffer, normalise_axis
from workbench.capture.child.sdl import Change, text
from workbench.capture.messages import MOTORS, JoystickInfo, PadInfo, RawState, Rumble

FULL_RUMBLE = 0xFFFF

_TYPES = {
    sdl2.SDL_CONTROLLER_TYPE_XBOX360: "Xbox 360",
    sdl2.SDL_CONTROLLER_TYPE_XBOXONE: "Xbox One",
    sdl2.SDL_CONTROLLER_TYPE_PS3: "PlayStation 3",
    sdl2.SDL_CONTROLLER_TYPE_PS4: "PlayStation 4",
    sdl2.SDL_CONTROLLER_TYPE_PS5: "PlayStation 5",
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: "Switch Pro",
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT: "Left Joy-Con",
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT: "Right Joy-Con",
    sdl2.SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: "Joy-Con pair",
    sdl2.SDL_CONTROLLER_TYPE_AMAZON_LUNA: "Luna",
    sdl2.SDL_CONTROLLER_TYPE_GOOGLE_STADIA: "Stadia",
    sdl2.SDL_CONTROLLER_TYPE_NVIDIA_SHIELD: "Shield",
    sdl2.SDL_CONTROLLER_TYPE_VIRTUAL: "Virtual",
}
_BATTERY = {
    sdl2.SDL_JOYSTICK_POWER_EMPTY: "empty",
    sdl2.SDL_JOYSTICK_POWER_LOW: "low",
    sdl2.SDL_JOYSTICK_POWER_MEDIUM: "medium",
    sdl2.SDL_JOYSTICK_POWER_FULL: "full",
    sdl2.SDL_JOYSTICK_POWER_WIRED: "wired",
}


class Pad:
    def __init__(self, name: str, controller: object, mapping: str) -> None:
        self.name = name
        self.mapping = mapping
        self._controller = controller
        self._joystick = sdl2.SDL_GameControllerGetJoystick(controller)
        self._differ = PadDiffer(name)
        self._snapshot = [0] * (len(PAD_BUTTONS) + len(PAD_AXES))

    def info(self) -> PadInfo:
        body = MOTORS[:2] if sdl2.SDL_GameControllerHasRumble(self._controller) else ()
        triggers = MOTORS[2:] if sdl2.SDL_GameControllerHasRumbleTriggers(self._controller) else ()
        return PadInfo(
            name=text(sdl2.SDL_GameControllerName(self._controller)),
            type=_TYPES.get(sdl2.SDL_GameControllerGetType(self._controller), "Generic"),
            guid=_guid(self._joystick),
            battery=_BATTERY.get(sdl2.SDL_JoystickCurrentPowerLevel(self._joystick), "unknown"),
            mapping=self.mapping,
            motors=body + triggers,
        )

    def sticks(self) -> list[Change]:
        """Where the sticks are, as SDL sends no event for an axis's first position.

        Triggers are never read like this: until a pad's first report they would be half pressed.
        """
        return [
            (len(PAD_BUTTONS) + number, sdl2.SDL_GameControllerGetAxis(self._controller, number))
            for number, axis in enumerate(PAD_AXES)
            if axis in STICK_OF_AXIS
        ]

    def events(self, t_us: int, changes: list[Change]) -> list[Event]:
        """One poll's changes as events. A button that went down and up keeps both edges."""
        events = []
        for place, value in changes:
            self._snapshot[place] = value
            if place < len(PAD_BUTTONS):
                events += self._differ.changes(t_us, tuple(self._snapshot))
        return events + self._differ.changes(t_us, tuple(self._snapshot))

    def rumble(self, command: Rumble) -> None:
        level = round(command.strength * FULL_RUMBLE)
        low, high, left, right = (level * (motor == command.motor) for motor in MOTORS)
        sdl2.SDL_GameControllerRumble(self._controller, low, high, command.duration_ms)
        sdl2.SDL_GameControllerRumbleTriggers(self._controller, left, right, command.duration_ms)

    def close(self) -> None:
        sdl2.SDL_GameControllerClose(self._controller)


class Joystick:
    def __init__(self, handle: object) -> None:
        self._handle = handle
        self.info = JoystickInfo(text(sdl2.SDL_JoystickName(handle)), _guid(handle))

    def raw(self) -> RawState:
        handle = self._handle
        buttons = range(sdl2.SDL_JoystickNumButtons(handle))
        axes = range(sdl2.SDL_JoystickNumAxes(handle))
        hats = range(sdl2.SDL_JoystickNumHats(handle))
        return RawState(
            tuple(sdl2.SDL_JoystickGetButton(handle, number) for number in buttons),
            tuple(normalise_axis(sdl2.SDL_JoystickGetAxis(handle, number)) for number in axes),
            tuple(sdl2.SDL_JoystickGetHat(handle, number) for number in hats),
        )

    def close(self) -> None:
        sdl2.SDL_JoystickClose(self._handle)


def _guid(joystick: object) -> str:
    return bytes(sdl2.SDL_JoystickGetGUID(joystick).data).hex()
