"""What the application and its capture process say to each other, as lines of JSON."""

from typing import Literal, NamedTuple

from msgspec import Struct

from core.events import Event

Motor = Literal["low", "high", "left_trigger", "right_trigger"]
MOTORS: tuple[Motor, ...] = ("low", "high", "left_trigger", "right_trigger")
"""In the order that SDL takes their strengths."""


class PadInfo(Struct, frozen=True):
    name: str
    """The product's name, which is the device's own text."""
    type: str
    guid: str
    battery: str
    """'empty', 'low', 'medium', 'full', 'wired' or 'unknown'."""
    mapping: str
    motors: tuple[Motor, ...]

    @property
    def can_rumble(self) -> bool:
        return bool(self.motors)


class JoystickInfo(Struct, frozen=True):
    """A device that SDL has no mapping for."""

    name: str
    guid: str


class RawState(Struct, frozen=True):
    buttons: tuple[int, ...]
    axes: tuple[float, ...]
    """Each from -1 to 1."""
    hats: tuple[int, ...]
    """Each a sum of 1 for up, 2 for right, 4 for down and 8 for left."""


class Health(Struct, frozen=True):
    """Gaps between recent polls of the pads, and all the motion that a full backlog dropped."""

    polls: int = 0
    median_ms: float = 0.0
    p99_ms: float = 0.0
    max_ms: float = 0.0
    dropped_motion: int = 0


class VirtualState(Struct, frozen=True):
    instance: int
    pad: str
    scripts_played: int
    rumble: dict[Motor, float]


class State(Struct, frozen=True):
    """All but the events. Joysticks and their raw states are keyed by SDL's instance id."""

    pads: dict[str, PadInfo] = {}
    joysticks: dict[int, JoystickInfo] = {}
    raw: dict[int, RawState] = {}
    virtual: dict[int, VirtualState] = {}
    health: Health = Health()


class Report(Struct, omit_defaults=True):
    """The events up to a time, and the state then if it has changed."""

    until_us: int
    events: list[Event] = []
    state: State | None = None
    problem: str = ""
    quiet: bool = False
    """Nothing has moved for a while. Reports now come rarely, but at once when something does."""


class RawStep(NamedTuple):
    at_us: int
    settings: list[tuple[str, int, int]]
    """Each is 'b', 'a' or 'h', the number of that button, axis or hat, and its value for SDL."""


class AddMappings(Struct, tag=True):
    mappings: list[str]


class Rumble(Struct, tag=True):
    pad: str
    motor: Motor
    strength: float
    duration_ms: int


class Attach(Struct, tag=True):
    key: int
    name: str
    mapped: bool
    buttons: int
    axes: int
    hats: int


class Play(Struct, tag=True):
    key: int
    steps: list[RawStep]
    every_step: bool


class Detach(Struct, tag=True):
    key: int


Command = AddMappings | Rumble | Attach | Play | Detach
