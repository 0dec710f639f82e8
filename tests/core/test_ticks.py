from hypothesis import given
from hypothesis import strategies as st

from core.ticks import smallest_ms, span_text, tick_at, tick_time, ticks_in

rates = st.integers(1, 1000)


@given(st.integers(0, 10**13), rates)
def test_an_event_is_seen_by_the_first_tick_at_or_after_it(t_us, tick_hz):
    tick = tick_at(t_us, tick_hz)
    assert tick_time(tick - 1, tick_hz) < t_us <= tick_time(tick, tick_hz)


@given(st.integers(0, 5000), rates)
def test_the_smallest_window_spans_its_ticks_and_no_smaller_one_does(ticks, tick_hz):
    ms = smallest_ms(ticks, tick_hz)
    assert ticks_in(ms - 1, tick_hz) < ticks == ticks_in(ms, tick_hz)


def test_83_ms_is_four_frames_at_60_hz():
    assert (ticks_in(83, 60), ticks_in(84, 60)) == (4, 5)
    assert span_text(1, 60) == "17 ms (1 frame)"
