"""The stick and trigger settings that engines and input libraries start with."""

from typing import NamedTuple

import msgspec

from core.preset.model import Stick, StickShape
from core.preset.paths import Change

_XINPUT_INNER = (round(7849 / 32767, 5), round(8689 / 32767, 5))
_XINPUT_TRIGGER = (Change(("triggers", "deadzone"), round(30 / 255, 5)),)
_UNITY_THRESHOLDS = tuple(
    Change((section, key), value)
    for section in ("triggers", "directions")
    for key, value in (("press", 0.5), ("release", 0.375))
)


class EngineDefault(NamedTuple):
    shape: StickShape
    inner: tuple[float, float]
    """Of the left stick and the right."""
    outer: float = 1.0
    others: tuple[Change, ...] = ()

    @property
    def sticks(self) -> tuple[Stick, Stick]:
        left, right = self.inner
        return Stick("left", self.shape, left, self.outer), Stick(
            "right", self.shape, right, self.outer
        )

    @property
    def changes(self) -> list[Change]:
        """Every stick setting, since an engine has no curve or filter until one is added."""
        return [*(change for stick in self.sticks for change in changes_to(stick)), *self.others]


ENGINE_DEFAULTS = {
    "XInput, radial": EngineDefault("scaled_radial", _XINPUT_INNER, others=_XINPUT_TRIGGER),
    "XInput, per axis": EngineDefault("axial", _XINPUT_INNER, others=_XINPUT_TRIGGER),
    "Unity": EngineDefault("scaled_radial", (0.125, 0.125), 0.925, _UNITY_THRESHOLDS),
    "Godot 4.4, get_vector": EngineDefault("scaled_radial", (0.2, 0.2)),
    "Godot 4.4, per action": EngineDefault("scaled_axial", (0.2, 0.2)),
    "Unreal": EngineDefault("scaled_radial", (0.2, 0.2)),
    "MonoGame": EngineDefault("scaled_axial", (0.24, 0.265)),
}


def changes_to(stick: Stick) -> list[Change]:
    """What makes a preset's stick of the same name equal to this one."""
    values = msgspec.json.decode(msgspec.json.encode(stick))
    return [Change(("sticks", stick.name, key), values[key]) for key in values if key != "name"]
