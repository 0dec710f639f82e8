"""The preset's declarations. Validation, schema, sliders and the reference all come from these."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

FORMAT_VERSION = 1
MAX_ACTIONS = 256
MAX_MOVES = 1000
MAX_WINDOW_MS = 5000
MAX_MOVE_MS = 60_000

StickName = Literal["left", "right"]
StickShape = Literal[
    "none",
    "axial",
    "radial",
    "scaled_axial",
    "scaled_radial",
    "sloped_axial",
    "sloped_scaled_axial",
    "hybrid",
]
Order = Literal["own", "wait", "skip"]
MatcherName = Literal["stock", "accumulate", "lookback"]
When = Literal["idle", "cancel", "always"]


def _about(title: str, help_text: str) -> Meta:
    return Meta(title=title, description=help_text)


def number(
    title: str, help_text: str, least: float, most: float, unit: str = "", slide_to: float = 0
) -> Meta:
    """`slide_to` ends the slider short of the limit, where the useful values are few."""
    extra = {"unit": unit, "slide_to": slide_to or most}
    return Meta(ge=least, le=most, title=title, description=help_text, extra=extra)


def _window(title: str, help_text: str, slide_to: int, most: int = MAX_WINDOW_MS) -> Meta:
    return number(title, help_text, 0, most, "ms", slide_to)


def _list(title: str, help_text: str, most: int) -> Meta:
    return Meta(max_length=most, title=title, description=help_text)


def _text(title: str, help_text: str, most: int = 200, least: int = 1) -> Meta:
    return Meta(min_length=least, max_length=most, title=title, description=help_text)


def _bindings(title: str) -> Meta:
    return _list(title, "Controls, any of which holds it down. 'Pad:' means any pad.", 64)


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class CurvePoint(Section, frozen=True):
    """A point that the response curve passes through, between (0, 0) and (1, 1)."""

    x: Annotated[float, number("Input", "Length going into the curve.", 0, 1)] = 0.0
    y: Annotated[float, number("Output", "Length coming out of it.", 0, 1)] = 0.0


class Stick(Section, frozen=True):
    """How one stick's raw position becomes the one that the game sees."""

    name: Annotated[StickName, _about("Stick", "Which stick this shapes.")] = "left"
    shape: Annotated[
        StickShape,
        _about("Shape", "How the deadzone is cut. Scaled shapes rise smoothly from its edge."),
    ] = "scaled_radial"
    inner: Annotated[
        float, number("Inner deadzone", "Input below this is ignored, which hides drift.", 0, 1)
    ] = 0.15
    outer: Annotated[
        float,
        number("Outer edge", "Output is full from here on, under the shapes that use it.", 0, 1),
    ] = 0.95
    exponent: Annotated[
        float,
        number("Exponent", "Above 1 gives finer control near the centre.", 0.1, 10, slide_to=4),
    ] = 1.0
    anti: Annotated[
        float,
        number("Anti-deadzone", "The least output, to get past a game's own deadzone.", 0, 1),
    ] = 0.0
    snapback_ms: Annotated[
        int,
        _window(
            "Snapback filter",
            "A reversal this soon after letting go reads as centre until it has lasted as long.",
            150,
        ),
    ] = 0
    curve: Annotated[
        tuple[CurvePoint, ...],
        _list("Response curve", "Rising points joined by lines, applied after the exponent.", 32),
    ] = ()


class Triggers(Section, frozen=True):
    """How a trigger's travel becomes a press."""

    deadzone: Annotated[
        float, number("Trigger deadzone", "Travel below this is ignored.", 0, 0.99)
    ] = 0.05
    press: Annotated[
        float, number("Trigger press", "Down from this much travel past the deadzone.", 0, 1)
    ] = 0.5
    release: Annotated[
        float, number("Trigger release", "Up again once it falls to this.", 0, 1)
    ] = 0.4


class Directions(Section, frozen=True):
    """How keys, the d-pad and a stick become one of nine directions."""

    socd_x: Annotated[
        Literal["neutral", "last", "first", "left", "right"],
        _about("Left with right", "What left and right held together count as (SOCD)."),
    ] = "neutral"
    socd_y: Annotated[
        Literal["neutral", "last", "first", "up", "down"],
        _about("Up with down", "What up and down held together count as (SOCD)."),
    ] = "neutral"
    press: Annotated[
        float, number("Direction press", "A stick counts from this shaped length.", 0, 1)
    ] = 0.5
    release: Annotated[
        float, number("Direction release", "It stops counting once it falls to this.", 0, 1)
    ] = 0.4
    stick: Annotated[
        Literal["left", "right", "none"], _about("Stick", "The stick that gives directions.")
    ] = "left"
    diagonal_deg: Annotated[
        float, number("Diagonal width", "The angle that each diagonal covers.", 0, 90, "°")
    ] = 45.0
    four_way: Annotated[bool, _about("Four-way", "The stick gives no diagonals.")] = False
    up: Annotated[tuple[str, ...], _bindings("Up")] = ("ArrowUp", "KeyW", "Pad:DPadUp")
    down: Annotated[tuple[str, ...], _bindings("Down")] = ("ArrowDown", "KeyS", "Pad:DPadDown")
    left: Annotated[tuple[str, ...], _bindings("Left")] = ("ArrowLeft", "KeyA", "Pad:DPadLeft")
    right: Annotated[tuple[str, ...], _bindings("Right")] = ("ArrowRight", "KeyD", "Pad:DPadRight")


SIDES = ("up", "down", "left", "right")


class Action(Section, frozen=True):
    """Something that the player can do."""

    name: Annotated[str, _text("Name", "Unique, whatever the letter case.")]
    bindings: Annotated[tuple[str, ...], _bindings("Bindings")] = ()
    buffer_ms: Annotated[
        int, _window("Buffer", "How long a press that cannot fire yet is kept.", 600)
    ] = 0
    order: Annotated[
        Order,
        _about(
            "Queue order",
            "own: a queue to itself. wait: fires after older presses in the shared queue. "
            "skip: fires ahead of them and drops them.",
        ),
    ] = "own"
    repeat: Annotated[
        bool, _about("Hold to repeat", "Fires again whenever it can, for as long as it is held.")
    ] = False


class Jump(Section, frozen=True):
    """When the jump action may fire."""

    action: Annotated[str, _text("Jump action", "The action that jumps.")] = "jump"
    coyote_ms: Annotated[
        int, _window("Coyote time", "How long after leaving the ground a jump still works.", 300)
    ] = 0
    air_jumps: Annotated[
        int, number("Air jumps", "Extra jumps in the air, restored on landing.", 0, 99, slide_to=5)
    ] = 0
    reground_ms: Annotated[
        int,
        _window(
            "Reground time",
            "A jump that never leaves the ground, as under a low ceiling, is back after this.",
            300,
        ),
    ] = 100


class Combos(Section, frozen=True):
    """How inputs are matched to moves."""

    matcher: Annotated[
        MatcherName,
        _about(
            "Matcher",
            "stock: a step counter that stray steps reset. accumulate: also forgives repeats of "
            "the first step. lookback: any choice of earlier inputs that fits.",
        ),
    ] = "lookback"
    chord_ms: Annotated[
        int,
        _window("Chord window", "How far apart a chord's presses may be. Lone presses wait.", 100),
    ] = 0


_From = Annotated[int, _window("From", "Opens this long into the move.", 1000, MAX_MOVE_MS)]
_To = Annotated[int, _window("To", "Is closed from this long into the move.", 1000, MAX_MOVE_MS)]


class Cancel(Section, frozen=True):
    """A span of a running move in which another move may take over."""

    into: Annotated[str, _text("Into", "The move that may take over.")]
    from_ms: _From = 0
    to_ms: _To = 0
    input: Annotated[
        str, _text("Input", "Replaces that move's own input in this window, if given.", 1000, 0)
    ] = ""


class Preinput(Section, frozen=True):
    """A span of a running move in which no move fires and matches are kept for its end."""

    from_ms: _From = 0
    to_ms: _To = 0
    allow: Annotated[
        tuple[str, ...], _list("Allow", "The moves whose matches are kept.", MAX_MOVES)
    ] = ()


class Move(Section, frozen=True):
    """Something fired by a sequence of inputs."""

    name: Annotated[str, _text("Name", "Unique, whatever the letter case.")]
    input: Annotated[str, _text("Input", "Its steps, such as '236 punch'.", 1000)]
    step_ms: Annotated[int, _window("Step window", "The longest gap between two steps.", 500)] = 200
    total_ms: Annotated[
        int, _window("Total window", "The longest time from first step to last.", 1500)
    ] = 600
    charge_ms: Annotated[
        int, _window("Charge time", "How long a direction in brackets must be held.", 2000)
    ] = 700
    priority: Annotated[
        int,
        number("Priority", "The highest of the moves matched together fires.", -1000, 1000, "", 20),
    ] = 0
    when: Annotated[
        When,
        _about(
            "When",
            "idle: while no move runs, or through a cancel window. cancel: only through a window. "
            "always: at any time.",
        ),
    ] = "idle"
    duration_ms: Annotated[
        int, _window("Duration", "How long the move runs, recovery included.", 2000, MAX_MOVE_MS)
    ] = 0
    cancels: Annotated[
        tuple[Cancel, ...], _list("Cancel windows", "When other moves may take over.", 256)
    ] = ()
    preinputs: Annotated[
        tuple[Preinput, ...], _list("Pre-input windows", "When input is kept for later.", 64)
    ] = ()


class Preset(Section, frozen=True):
    """How a game's input feels."""

    feelbench_preset: Annotated[
        int, number("Format", "The version of this format.", 1, FORMAT_VERSION)
    ]
    name: Annotated[str, _text("Name", "What the preset is called.", least=0)] = "Untitled"
    tick_hz: Annotated[
        int, number("Tick rate", "How often the game reads its input.", 1, 1000, "Hz", 240)
    ] = 60
    sticks: Annotated[tuple[Stick, ...], _list("Sticks", "The left and the right.", 2)] = (
        Stick("left"),
        Stick("right"),
    )
    triggers: Annotated[Triggers, _about("Triggers", "Both triggers.")] = field(
        default_factory=Triggers
    )
    directions: Annotated[Directions, _about("Directions", "Movement and motions.")] = field(
        default_factory=Directions
    )
    actions: Annotated[
        tuple[Action, ...], _list("Actions", "Tried in this order on each tick.", MAX_ACTIONS)
    ] = ()
    jump: Annotated[Jump, _about("Jump", "The jump's rules.")] = field(default_factory=Jump)
    combos: Annotated[Combos, _about("Combos", "Rules for all moves.")] = field(
        default_factory=Combos
    )
    moves: Annotated[
        tuple[Move, ...], _list("Moves", "Ties in priority go to the earlier.", MAX_MOVES)
    ] = ()

    def stick(self, name: str) -> Stick:
        return next(stick for stick in self.sticks if stick.name == name)

    def action(self, name: str) -> Action:
        return next(action for action in self.actions if action.name == name)

    def move(self, name: str) -> Move:
        return next(move for move in self.moves if move.name == name)

    @property
    def jump_action(self) -> Action | None:
        wanted = self.jump.action.casefold()
        return next((action for action in self.actions if action.name.casefold() == wanted), None)
