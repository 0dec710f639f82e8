"""What checking a preset can find."""

from enum import StrEnum
from typing import NamedTuple

from core.combos.script import Script, shifted, take_of
from core.preset.model import Preset
from core.take.model import Take
from core.ticks import ticks_in

_LEAD_IN_MS = 300


class Topic(StrEnum):
    NEVER_FIRES = "never_fires"
    SHADOWED = "shadowed"
    SAME_INPUT = "same_input"
    DEAD_WINDOW = "dead_window"
    OVERLAP = "overlap"
    BINDING = "binding"


class Example(NamedTuple):
    """Inputs that the engine was seen to answer as a finding says."""

    notation: str
    script: Script


class Finding(NamedTuple):
    topic: Topic
    is_fault: bool
    """If not, it is a note: worth knowing, and often meant."""
    moves: tuple[str, ...]
    text: str
    example: Example | None = None

    @property
    def level(self) -> str:
        return "fault" if self.is_fault else "note"

    def take(self, preset: Preset) -> Take | None:
        if self.example is None:
            return None
        script = self.example.script
        start = ticks_in(_LEAD_IN_MS, preset.tick_hz) + 1 - int(script[0].time)
        return take_of(shifted(script, start), preset, " and ".join(self.moves), self.text)


def findings_summary(findings: list[Finding]) -> str:
    faults = sum(finding.is_fault for finding in findings)
    counts = {"fault": faults, "note": len(findings) - faults}
    return ", ".join(f"{n or 'no'} {word}{'s' * (n != 1)}" for word, n in counts.items()) + "."
