"""What a test finds out about one pad. Lengths are shares of full travel."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

FORMAT_VERSION = 1
RIM_BINS = 48
LONGEST_NAME = 100

Step = Literal["leave", "circle", "flick", "pull", "tap"]
GateName = Literal["round", "octagon", "rounded square", "square"]

_Signed = Annotated[float, Meta(ge=-1, le=1)]
_Length = Annotated[float, Meta(ge=0, le=3)]
_Amount = Annotated[float, Meta(ge=0, le=1e7)]
_Count = Annotated[int, Meta(ge=0)]
_Text = Annotated[str, Meta(max_length=300)]


class Again(NamedTuple):
    """Given instead of a number, when a step was done wrongly or too briefly."""

    advice: str


class Rest(Struct, frozen=True):
    x: _Signed
    y: _Signed
    noise: _Length
    """The standard deviation on each axis."""
    radius: _Length
    """The furthest from zero that the stick was while nobody touched it."""
    seconds: _Amount
    silent: bool
    """It had not moved yet and sent nothing, so SDL may have been hiding small noise."""


class Rim(Struct, frozen=True):
    least: _Length
    most: _Length
    circularity_pct: _Amount
    gate: GateName
    radii: Annotated[tuple[_Length, ...], Meta(min_length=RIM_BINS, max_length=RIM_BINS)]
    """The reach at each angle, from +X towards +Y."""


class Snapback(Struct, frozen=True):
    """Each figure is the worst of the flicks."""

    size: _Length
    duration_ms: _Amount
    crossing_ms: _Amount
    """From being let go to the far end of the swing."""
    flicks: _Count
    at_least: bool = False
    """The swing was caught by so few reports that its peak may have fallen between them."""

    @property
    def size_text(self) -> str:
        return f"{self.size:.0%}{' or more' * self.at_least}"


class Travel(Struct, frozen=True):
    rest: _Length
    top: _Length


class Bounce(Struct, frozen=True):
    presses: _Count
    bounced: _Count
    longest_ms: _Amount
    buttons: Annotated[tuple[_Text, ...], Meta(max_length=64)]


class Rate(Struct, frozen=True):
    hz: _Amount
    jitter_ms: _Amount
    at_limit: bool
    """The pad was read no faster than this, so its own rate may be higher."""


class StickReport(Struct, frozen=True):
    rest: Rest | None = None
    rim: Rim | None = None
    snapback: Snapback | None = None


class Repeat(Struct, frozen=True):
    step: Step
    part: _Text
    advice: _Text


class PadReport(Struct, frozen=True):
    """A measurement is None where `repeats` says what to do again."""

    feelbench_pad_report: int
    name: _Text
    measured_at: _Text = ""
    simulated: bool = False
    left: StickReport = StickReport()
    right: StickReport = StickReport()
    left_trigger: Travel | None = None
    right_trigger: Travel | None = None
    bounce: Bounce | None = None
    rate: Rate | None = None
    repeats: Annotated[tuple[Repeat, ...], Meta(max_length=32)] = ()

    def stick(self, name: str) -> StickReport:
        return self.left if name == "left" else self.right

    @property
    def triggers(self) -> dict[str, Travel | None]:
        return {"left": self.left_trigger, "right": self.right_trigger}

    @property
    def is_empty(self) -> bool:
        sticks_measured = self.left != StickReport() or self.right != StickReport()
        return not (sticks_measured or self.left_trigger or self.right_trigger or self.bounce)
