"""When a jump can fire: on the ground, on coyote time, or with an air jump."""

from typing import NamedTuple

from core.rules.moment import Moment, Verdict
from core.rules.windows import COYOTE, REGROUND, Windows


class JumpState(NamedTuple):
    grounded: bool = True
    last_grounded: int = -1
    """Means nothing while grounded."""
    spent_at: int | None = None
    air_jumps_used: int = 0


_STANDING = JumpState()
_IN_THE_AIR = -1
"""When a jump was made stops mattering once the ground is left, so equal states compare equal."""


class JumpRules:
    def __init__(self, windows: Windows, air_jumps: int) -> None:
        self.state = _STANDING
        self._windows = windows
        self._air_jumps = air_jumps
        self._tick = 0
        self._on_ground = True

    def observe(self, moment: Moment) -> None:
        tick, ground = moment.tick, moment.facts.ground
        self._tick, self._on_ground = tick, ground or moment.footing
        last_grounded = tick if self._on_ground else tick - 1
        state = self.state
        if moment.landed or self._has_regrounded(last_grounded):
            state = _STANDING
        if state.grounded and not ground:
            spent_at = None if state.spent_at is None else _IN_THE_AIR
            state = JumpState(False, last_grounded, spent_at, state.air_jumps_used)
        self.state = state

    def chance(self) -> Verdict | None:
        """How a jump would fire on this tick, if it can."""
        state = self.state
        if state.spent_at is None:
            if self._on_ground:
                return Verdict.DIRECT
            if self._windows.covers(COYOTE, self._tick - state.last_grounded):
                return Verdict.COYOTE
        return Verdict.AIR if state.air_jumps_used < self._air_jumps else None

    def spend(self, how: Verdict) -> None:
        grounded, last_grounded, _, used = self.state
        spent_at = self._tick if grounded else _IN_THE_AIR
        self.state = JumpState(grounded, last_grounded, spent_at, used + (how is Verdict.AIR))

    def reground_tick(self, limit: int) -> int:
        """When a jump that never left the ground is back, or `limit` if that is sooner."""
        if self.state.spent_at is None or not self.state.grounded:
            return limit
        return self._windows.first_tick_outside(REGROUND, self.state.spent_at - 1, limit)

    def _has_regrounded(self, tick: int) -> bool:
        spent_at = self.state.spent_at
        if spent_at is None or not self.state.grounded or tick <= spent_at:
            return False
        return not self._windows.covers(REGROUND, tick - spent_at + 1)
