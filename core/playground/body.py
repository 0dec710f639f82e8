"""The player's body and its physics. Whether an action fires is the engine's business."""

from enum import IntEnum
from math import ceil, floor, sqrt
from typing import Annotated, NamedTuple

from msgspec import Struct

from core.playground import level
from core.preset.model import Section, number

HALF_WIDTH, TALL = 0.3, 0.9

_SKIN = 1e-6
_LONGEST_STEP_S = 1 / 120
_FASTEST_FALL = 32.0
_GROUND_GRIP, _AIR_GRIP = 14.0, 9.0
"""In run speeds gained or lost each second."""
_HOP_SPEED = 0.5
"""The share of the take-off speed that is left once the jump is let go."""
_DASH_SPEED, _RECOIL, _KNOCKBACK, _KNOCK_UP = 22.0, 3.0, 6.0, 11.0
_PIT_DEPTH = 20
"""Deep enough that no usual buffer carries a jump from the ledge over to the fresh start."""


class Physics(Section, frozen=True):
    """How the playground moves, to resemble your game. It is no part of a preset."""

    run_speed: Annotated[float, number("Run speed", "Top speed on foot.", 2, 20, "tiles/s")] = 8.0
    gravity: Annotated[
        float, number("Gravity", "How quickly a fall speeds up.", 15, 150, "tiles/s²")
    ] = 55.0
    jump_height: Annotated[
        float, number("Jump height", "How high a held jump goes.", 1, 6, "tiles")
    ] = 2.7


class Pose(IntEnum):
    """Every pose but `FREE` locks control while it lasts."""

    FREE = 0
    DASH = 1
    SHOOT = 2
    HURT = 3


_POSE_SECONDS = {Pose.DASH: 0.15, Pose.SHOOT: 0.2, Pose.HURT: 0.45}


class Intent(NamedTuple):
    run: int = 0
    jump_held: bool = False
    jump: bool = False
    dash: bool = False
    shoot: bool = False


class Body(Struct):
    """`x` and `y` are the middle of the feet."""

    x: float = level.START_X
    y: float = level.START_Y
    vx: float = 0.0
    vy: float = 0.0
    facing: int = 1
    grounded: bool = True
    pose: Pose = Pose.FREE
    pose_seconds: float = 0.0
    rising: bool = False
    """In the part of a jump that letting go cuts short."""

    @property
    def is_free_standing(self) -> bool:
        return self.grounded and self.pose is Pose.FREE

    def step(self, intent: Intent, physics: Physics, seconds: float) -> None:
        if self.pose is Pose.FREE and intent.run:
            self.facing = intent.run
        self._act(intent, physics)
        at_rest = self.is_free_standing and not (self.vx or self.vy or intent.run)
        steps = 0 if at_rest else ceil(seconds / _LONGEST_STEP_S)
        for _ in range(steps):
            self._integrate(intent, physics, seconds / steps)
        if self.y > level.HEIGHT + _PIT_DEPTH:
            self.x, self.y, self.vx, self.vy = level.START_X, level.START_Y, 0.0, 0.0
            self.grounded = True

    def _act(self, intent: Intent, physics: Physics) -> None:
        take_off = sqrt(2 * physics.gravity * physics.jump_height)
        if intent.jump:
            self.vy, self.rising = -take_off, True
        if self.rising and not intent.jump_held:
            self.vy, self.rising = max(self.vy, -take_off * _HOP_SPEED), False
        if intent.shoot:
            self._strike(Pose.SHOOT, self.vx - self.facing * _RECOIL, self.vy)
        if intent.dash:
            self._strike(Pose.DASH, self.facing * _DASH_SPEED, self.vy if intent.jump else 0.0)

    def _strike(self, pose: Pose, vx: float, vy: float) -> None:
        self.pose, self.pose_seconds, self.vx, self.vy = pose, _POSE_SECONDS[pose], vx, vy

    def _integrate(self, intent: Intent, physics: Physics, seconds: float) -> None:
        fall_before = self.vy
        if self.pose is not Pose.DASH:
            self.vy = min(self.vy + physics.gravity * seconds, _FASTEST_FALL)
        if self.pose is Pose.FREE or (self.grounded and self.pose is not Pose.DASH):
            wanted = intent.run * physics.run_speed if self.pose is Pose.FREE else 0.0
            grip = (_GROUND_GRIP if self.grounded else _AIR_GRIP) * physics.run_speed * seconds
            self.vx += min(max(wanted - self.vx, -grip), grip)
        self._move_across(self.vx * seconds)
        # The mean of the two speeds makes a jump the same height at any tick rate.
        self._move_down((fall_before + self.vy) / 2 * seconds)
        self.pose_seconds = max(self.pose_seconds - seconds, 0.0)
        if self.pose and self.pose_seconds < _SKIN:
            self.vx = min(max(self.vx, -physics.run_speed), physics.run_speed)
            self.pose = Pose.FREE
        if self.pose is not Pose.HURT and self._touches(level.HAZARD):
            self._strike(Pose.HURT, -self.facing * _KNOCKBACK, -_KNOCK_UP)
            self.rising = False

    def _move_across(self, distance: float) -> None:
        self.x += distance
        if self._touches(level.SOLID):
            if distance > 0:
                self.x = floor(self.x + HALF_WIDTH) - HALF_WIDTH
            else:
                self.x = ceil(self.x - HALF_WIDTH) + HALF_WIDTH
            self.vx = 0.0

    def _move_down(self, distance: float) -> None:
        self.y += distance
        if self._touches(level.SOLID):
            self.y = float(floor(self.y)) if distance > 0 else ceil(self.y - TALL) + TALL
            self.vy, self.rising = 0.0, False
        self.grounded = self.vy >= 0 and self._touches(level.SOLID, below=2 * _SKIN)

    def _touches(self, tile: str, below: float = 0.0) -> bool:
        reach = HALF_WIDTH - _SKIN
        top, bottom = self.y - TALL + _SKIN, self.y - _SKIN + below
        return level.touches(tile, self.x - reach, top, self.x + reach, bottom)
