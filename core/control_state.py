"""Where every control is now, and which of them changed in this tick."""

from core.events import Event, Kind, releases


class ControlState:
    """A level persists. An edge shows for one tick, and a tap inside a tick shows both edges."""

    def __init__(self) -> None:
        self.levels: dict[str, float] = {}
        """The raw value of every control that is not at rest."""
        self.pressed: set[str] = set()
        self.released: set[str] = set()

    def begin_tick(self) -> None:
        self.pressed.clear()
        self.released.clear()

    def level(self, control: str) -> float:
        return self.levels.get(control, 0.0)

    def apply(self, event: Event) -> list[str]:
        """Takes in an event and returns the controls whose level it changed."""
        if event.kind is Kind.CONTROL:
            changed = [event.name] if event.value != self.level(event.name) else []
            value = event.value
        else:
            changed = [control for control in self.levels if releases(event, control)]
            value = 0.0
        for control in changed:
            if not value:
                del self.levels[control]
                self.released.add(control)
                continue
            if control not in self.levels:
                self.pressed.add(control)
            self.levels[control] = value
        return changed
