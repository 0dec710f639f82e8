"""Conversions between microseconds, milliseconds and ticks. No float decides a window."""

from core.numeric import Whole

US_PER_SECOND = 1_000_000
NEVER = 1 << 62
"""A tick later than any in a take."""


def tick_time(tick: Whole, tick_hz: int) -> Whole:
    """When a tick happens, in microseconds."""
    return tick * US_PER_SECOND // tick_hz


def tick_at(t_us: Whole, tick_hz: int) -> Whole:
    """The first tick at or after a time: the one that sees an event."""
    return -(-t_us * tick_hz // US_PER_SECOND)


def ticks_in(window_ms: int, tick_hz: int) -> int:
    """The ticks that a window spans. An age of this many or fewer is inside it."""
    return window_ms * tick_hz // 1000


def smallest_ms(ticks: int, tick_hz: int) -> int:
    """The smallest whole-ms window that spans this many ticks."""
    return -(-ticks * 1000 // tick_hz)


def frames_text(ticks: int) -> str:
    return "1 frame" if ticks == 1 else f"{ticks} frames"


def span_text(ticks: int, tick_hz: int) -> str:
    """A length of time as designers read it: '17 ms (1 frame)'."""
    return f"{smallest_ms(ticks, tick_hz)} ms ({frames_text(ticks)})"
