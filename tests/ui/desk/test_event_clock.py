from hypothesis import given
from hypothesis import strategies as st

from ui.desk.event_clock import EventClock

NOW = 10**12


def test_late_events_keep_their_spacing_across_the_32_bit_wrap():
    clock = EventClock(shared_origin=False)
    clock.align(2**32 - 100, NOW)
    first, second = clock.align(2**32 - 10, NOW + 4_000_000), clock.align(30, NOW + 4_000_000)
    assert second - first == 40_000
    assert abs(first - (NOW + 90_000)) < 1000


def test_on_a_shared_clock_even_the_first_event_may_be_late():
    assert EventClock(shared_origin=True).align(NOW // 1000 - 500, NOW) == NOW - 500_000


def test_a_clock_that_jumps_is_found_again():
    clock = EventClock(shared_origin=False)
    clock.align(1000, NOW)
    assert clock.align(2000, NOW + 10**9) == NOW + 10**9


def test_a_slow_clock_does_not_fall_behind():
    clock = EventClock(shared_origin=False)
    times = [clock.align(1 + i * 9999, NOW + i * 10**7) for i in range(1000)]
    assert times[-1] == NOW + 999 * 10**7


@given(st.booleans(), st.lists(st.tuples(st.integers(0, 2**33), st.integers(0, 10**8))))
def test_times_never_go_back_or_into_the_future(shared_origin, arrivals):
    clock, now, previous = EventClock(shared_origin), NOW, 0
    for stamp, wait in arrivals:
        now += wait
        t_us = clock.align(stamp, now)
        assert previous <= t_us <= now
        previous = t_us
