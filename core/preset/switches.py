"""Turns kinds of forgiveness off for a while, leaving the preset's own values as they are."""

from typing import NamedTuple

from msgspec.structs import replace

from core.preset.model import Preset


class Switches(NamedTuple):
    coyote: bool = True
    buffer: bool = True
    repeat: bool = True

    def applied_to(self, preset: Preset) -> Preset:
        if all(self):
            return preset
        actions = tuple(
            replace(a, buffer_ms=a.buffer_ms * self.buffer, repeat=a.repeat and self.repeat)
            for a in preset.actions
        )
        jump = replace(preset.jump, coyote_ms=preset.jump.coyote_ms * self.coyote)
        return replace(preset, actions=actions, jump=jump)
