"""Controls that are bound to more than one thing."""

from collections import defaultdict
from typing import NamedTuple

from core.controls import bindings_overlap, on_any_pad
from core.preset.model import Preset
from core.rules.bindings import Bindings, Target


class Conflict(NamedTuple):
    binding: str
    targets: tuple[Target, ...]

    @property
    def text(self) -> str:
        *others, last = (f"the direction {t.name}" if t.is_side else t.name for t in self.targets)
        return f"{self.binding} is bound to {', '.join(others)} and {last}"


def binding_conflicts(preset: Preset) -> list[Conflict]:
    bound = Bindings(preset).bound
    alike = defaultdict(list)
    for binding in bound:
        alike[on_any_pad(binding)].append(binding)
    conflicts = []
    for binding in bound:
        overlapping = (b for b in alike[on_any_pad(binding)] if bindings_overlap(binding, b))
        targets = tuple(dict.fromkeys(target for b in overlapping for target in bound[b]))
        if len(targets) > 1:
            conflicts.append(Conflict(binding, targets))
    return conflicts
