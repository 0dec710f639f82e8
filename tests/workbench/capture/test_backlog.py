import io

import msgspec

from core.events import POLL_GAP, Event, Kind
from workbench.capture.child.gaps import SPAN_SECONDS, PollGaps
from workbench.capture.child.outbox import Outbox
from workbench.capture.messages import Health, PadInfo, Report, State


def sent(outbox, pipe):
    outbox.send_backlog()
    return msgspec.json.Decoder(Report).decode_lines(pipe.getvalue())


def test_a_full_backlog_drops_old_motion_but_no_edge():
    pipe = io.BytesIO()
    outbox = Outbox(pipe, motion_capacity=10)
    for i in range(1, 101):
        motion = Event(i * 1000, Kind.CONTROL, "Pad0:LeftX", i / 100)
        outbox.post(i * 1000, [motion, motion._replace(name="Pad0:ButtonA", value=i % 2)], None)
    events = [event for report in sent(outbox, pipe) for event in report.events]
    motion = [event.value for event in events if event.name == "Pad0:LeftX"]
    assert len(events) - len(motion) == 100
    assert (motion[-1], len(motion), outbox.dropped_motion) == (1, 11, 89)


def test_news_of_an_unplug_never_overtakes_its_event():
    pipe = io.BytesIO()
    outbox = Outbox(pipe)
    pads = {"Pad0": PadInfo("", "", "", "", "", ())}
    for second in range(1, 50):
        outbox.post(second * 10**6, [], State(pads, health=Health(second)))
    outbox.post(10**10, [Event(10**10, Kind.UNPLUG, "Pad0")], State())
    *earlier, last = sent(outbox, pipe)
    assert [report.state.health.polls for report in earlier] == [1, 49]
    assert (last.until_us, last.state, len(last.events)) == (10**10, State(), 1)


def test_poll_gaps_are_ranked_and_forgotten():
    gaps, t_us, facts = PollGaps(), 0, []
    for gap in [0, *[1000] * 97, 2000, 3000, 20_000]:
        t_us += gap
        facts += gaps.polled(t_us, has_pads=True)
    assert facts == [Event(t_us, Kind.FACT, POLL_GAP, 20.0)]
    assert gaps.end_second(7) == Health(100, 1.0, 3.0, 20.0, 7)
    assert [gaps.end_second(0) for _ in range(SPAN_SECONDS)][-1] == Health()


def test_slow_polls_with_no_pad_are_no_gap():
    gaps = PollGaps()
    assert gaps.polled(0, False) + gaps.polled(100_000, False) + gaps.polled(200_000, True) == []
