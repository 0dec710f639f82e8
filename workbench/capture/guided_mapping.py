"""Asks for each control of a pad in turn, and builds a joystick's SDL mapping from the answers."""

from core.controls import STICK_AXES
from core.errors import InputError
from workbench.capture.mappings import PLATFORM, SDL_NAMES, device_name
from workbench.capture.messages import JoystickInfo, RawState

_WAYS = (("left", 0, "-"), ("right", 0, "+"), ("up", 1, "-"), ("down", 1, "+"))
PROMPTS = {
    "ButtonA": "Press the bottom face button (A, or cross).",
    "ButtonB": "Press the right face button (B, or circle).",
    "ButtonX": "Press the left face button (X, or square).",
    "ButtonY": "Press the top face button (Y, or triangle).",
    **{f"DPad{way.title()}": f"Press {way} on the d-pad or lever." for way, _, _ in _WAYS},
    "ShoulderL": "Press the left shoulder button.",
    "ShoulderR": "Press the right shoulder button.",
    "TriggerL": "Pull the left trigger all the way.",
    "TriggerR": "Pull the right trigger all the way.",
    "Select": "Press Select, or Back.",
    "Start": "Press Start.",
    "Guide": "Press the Guide or Home button.",
    **{
        axes[axis] + sign: f"Push the {stick} stick {way}."
        for stick, axes in STICK_AXES.items()
        for way, axis, sign in _WAYS
    },
    "StickL": "Click the left stick in.",
    "StickR": "Click the right stick in.",
}

_TRAVEL = 0.6
"""How far an axis must move to be an answer: more than drift, or a stick's spring past centre."""
_HAT_DIRECTIONS = (1, 2, 4, 8)


class GuidedMapping:
    """Show `prompt`, and `feed` it the joystick's raw state until it is `done`."""

    def __init__(self, joystick: JoystickInfo, rest: RawState) -> None:
        self.note = ""
        """Why the last input was not taken, if it was not."""
        self._joystick = joystick
        self._rest = rest
        self._answers: list[str] = []
        self._active: list[str] = []

    @property
    def step(self) -> int:
        """How many of `PROMPTS` have been answered or skipped."""
        return len(self._answers)

    @property
    def done(self) -> bool:
        return self.step == len(PROMPTS)

    @property
    def control(self) -> str:
        return "" if self.done else list(PROMPTS)[self.step]

    @property
    def prompt(self) -> str:
        return PROMPTS.get(self.control, "")

    @property
    def sources(self) -> dict[str, str]:
        """What each control has been given so far, in SDL's notation."""
        pairs = zip(PROMPTS, self._answers, strict=False)
        return {control: source for control, source in pairs if source}

    def feed(self, raw: RawState) -> None:
        before, self._active = self._active, self._away_from_rest(raw)
        source = next((source for source in self._active if source not in before), "")
        if not source:
            return
        owners = {source: control for control, source in self.sources.items()}
        last = self._answers[-1] if self._answers else ""
        if last in self._active and last in before:
            # Some triggers close a switch before their axis has moved far. The axis says more.
            is_trigger_switch = owners[last].startswith("Trigger") and last.startswith("b")
            if is_trigger_switch and "a" in source and source not in owners:
                self._answers[-1] = source
        elif source in owners:
            self.note = f"That is already {owners[source]}."
        else:
            self._answer(source)

    def skip(self) -> None:
        self._answer("")

    def back(self) -> None:
        self.note = ""
        del self._answers[-1:]

    def mapping(self) -> str:
        """The SDL mapping for the answers so far."""
        sources = self.sources
        if not sources:
            raise InputError("no control has been mapped yet")
        for axis in (*STICK_AXES["left"], *STICK_AXES["right"]):
            if whole := _whole_axis(sources.get(f"{axis}-", ""), sources.get(f"{axis}+", "")):
                del sources[f"{axis}-"], sources[f"{axis}+"]
                sources[axis] = whole
        fields = [f"{_target(control)}:{source}" for control, source in sources.items()]
        name = device_name(self._joystick.name)
        return ",".join([self._joystick.guid, name, *fields, f"platform:{PLATFORM}", ""])

    def _answer(self, source: str) -> None:
        self.note = ""
        if not self.done:
            self._answers.append(source)

    def _away_from_rest(self, raw: RawState) -> list[str]:
        """Axes come first, the furthest moved ahead, then hats and then buttons."""
        rest = self._rest
        travel = [now - was for now, was in zip(raw.axes, rest.axes, strict=True)]
        axes = sorted(range(len(travel)), key=lambda axis: -abs(travel[axis]))
        return [
            *(_axis(i, rest.axes[i], travel[i]) for i in axes if abs(travel[i]) > _TRAVEL),
            *(f"h{i}.{hat}" for i, hat in enumerate(raw.hats) if hat in _HAT_DIRECTIONS),
            *(f"b{i}" for i, down in enumerate(raw.buttons) if down > rest.buttons[i]),
        ]


def _axis(number: int, rest: float, travel: float) -> str:
    """An axis that rests in the middle is two halves. One that rests at an end is used whole."""
    if abs(rest) < _TRAVEL:
        return f"{'+' if travel > 0 else '-'}a{number}"
    return f"a{number}" if travel > 0 else f"a{number}~"


def _whole_axis(negative: str, positive: str) -> str:
    if negative[1:] != positive[1:]:
        return ""
    return {"-+": positive[1:], "+-": f"{positive[1:]}~"}.get(negative[:1] + positive[:1], "")


def _target(control: str) -> str:
    whole = control.rstrip("+-")
    return control[len(whole) :] + SDL_NAMES[whole]
