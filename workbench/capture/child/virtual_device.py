"""A virtual pad inside SDL, and the scripts that it plays."""

from collections import deque

import sdl2
from sdl2.joystick import CFUNC_Rumble, CFUNC_RumbleTriggers

from workbench.capture.child.devices import FULL_RUMBLE
from workbench.capture.child.sdl import text
from workbench.capture.messages import MOTORS, Attach, Motor, Play

_SETTERS = {
    "b": sdl2.SDL_JoystickSetVirtualButton,
    "a": sdl2.SDL_JoystickSetVirtualAxis,
    "h": sdl2.SDL_JoystickSetVirtualHat,
}


class VirtualDevice:
    def __init__(self, command: Attach) -> None:
        self.scripts: deque[Play] = deque()
        self.scripts_played = 0
        self.rumble: dict[Motor, float] = dict.fromkeys(MOTORS, 0.0)
        self._started_us: int | None = None
        self._next_step = 0
        # The description owns the callbacks, which must live as long as the device.
        self._description = sdl2.SDL_VirtualJoystickDesc(
            version=sdl2.SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
            type=sdl2.SDL_JOYSTICK_TYPE_GAMECONTROLLER if command.mapped else 0,
            naxes=command.axes,
            nbuttons=command.buttons,
            nhats=command.hats,
            name=command.name.encode(),
            Rumble=CFUNC_Rumble(lambda _, *levels: self._run_motors(MOTORS[:2], levels)),
            RumbleTriggers=CFUNC_RumbleTriggers(
                lambda _, *levels: self._run_motors(MOTORS[2:], levels)
            ),
        )
        index = sdl2.SDL_JoystickAttachVirtualEx(self._description)
        if index < 0:
            raise RuntimeError(text(sdl2.SDL_GetError()))
        self._handle = sdl2.SDL_JoystickOpen(index)
        self.instance: int = sdl2.SDL_JoystickInstanceID(self._handle)

    def advance(self, t_us: int) -> None:
        """Plays the steps that are due, for the next poll to find."""
        if not self.scripts:
            return
        script = self.scripts[0]
        if self._started_us is None:
            self._started_us = t_us
        while self._next_step < len(script.steps):
            step = script.steps[self._next_step]
            if self._started_us + step.at_us > t_us:
                return
            for kind, number, value in step.settings:
                _SETTERS[kind](self._handle, number, value)
            self._next_step += 1
            if script.every_step and self._next_step < len(script.steps):
                return
        self.scripts.popleft()
        self.scripts_played += 1
        self._started_us, self._next_step = None, 0

    def detach(self) -> None:
        for index in range(sdl2.SDL_NumJoysticks()):
            if sdl2.SDL_JoystickGetDeviceInstanceID(index) == self.instance:
                sdl2.SDL_JoystickDetachVirtual(index)
                break
        sdl2.SDL_JoystickClose(self._handle)

    def _run_motors(self, motors: tuple[Motor, ...], levels: tuple[int, ...]) -> int:
        strengths = (level / FULL_RUMBLE for level in levels)
        self.rumble = self.rumble | dict(zip(motors, strengths, strict=True))
        return 0
