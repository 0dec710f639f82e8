"""Puts the window system's timestamps on Feelbench's clock."""

_WRAP_US = (1 << 32) * 1000
"""X11, Wayland and Windows count milliseconds in 32 bits, which run out after 49 days."""
_LONGEST_STALL_US = 30_000_000
"""An event that seems older than this comes from a clock that has jumped, as it may in sleep."""
_DRIFT_DIVISOR = 5_000
"""Two clocks are taken to drift apart by no more than one part in this many."""


class EventClock:
    """The offset between the clocks is the least delay yet seen, so a stall keeps its spacing.

    `shared_origin` says that the two probably count from the same moment. Then even the first
    events are placed rightly if they come late.
    """

    def __init__(self, shared_origin: bool) -> None:
        self._offset_us = 0 if shared_origin else None
        self._aligned_us: int | None = None
        self._latest_us = 0

    def align(self, stamp_ms: int, now_us: int) -> int:
        """When an event happened: never after now, nor before the last one. 0 means unstamped."""
        age_us = self._age_us(stamp_ms * 1000, now_us) if stamp_ms else 0
        self._latest_us = max(self._latest_us, now_us - age_us)
        return self._latest_us

    def _age_us(self, stamp_us: int, now_us: int) -> int:
        drift_us = (now_us - (self._aligned_us or now_us)) // _DRIFT_DIVISOR
        self._aligned_us = now_us
        age_us = 0
        if self._offset_us is not None:
            # A stamp from the future wraps round to a great age, and so resets the offset too.
            age_us = (now_us - stamp_us - self._offset_us - drift_us) % _WRAP_US
        if age_us > _LONGEST_STALL_US:
            age_us = 0
        self._offset_us = now_us - stamp_us - age_us
        return age_us
