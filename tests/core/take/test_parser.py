import codecs
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core import InputError
from core.events import Event, Kind
from core.review.reviewer import review_take
from core.take import parser
from core.take.parser import parse_take
from core.take.writer import dump_take
from tests.builders import airborne, fact, fired, jump_preset, make_take, take_bytes, tap, verdicts
from tests.strategies import json_values, takes

HEADER = b'{"feelbench_take": 1, "tick_hz": 60}\n'
CLEAN = take_bytes(airborne(100, 500), tap(150), fired(150), {"t_ms": 600, "signal": "focus_lost"})


def in_pieces(data, size):
    return [data[start : start + size] for start in range(0, len(data), size)]


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + CLEAN,
        CLEAN.replace(b"\n", b"\r\n"),
        b"\n  \n" + CLEAN.replace(b"\n", b"\n\n"),
        CLEAN.rstrip(),
        CLEAN + b'{"t_ms": 700, "contr',
        CLEAN + b"\0\0\0\0",
        CLEAN + '{"t_ms": 700, "fact": "é'.encode()[:-1],
        CLEAN.replace(b"Space", b"SPACE").replace(b"ground", b"Ground").replace(b"focus", b"Focus"),
        CLEAN.replace(b'"t_ms"', b'"T_ms"').replace(b'"control"', b'"Control"'),
        CLEAN.replace(b'"value"', b'"note": {"a": [1]}, "value"'),
        CLEAN.replace(b'"control"', b'"device": 0, "action": 7, "repeat": "no", "control"'),
        CLEAN.replace(b'"t_ms"', b'"tick": null, "x": null, "device": null, "t_ms"'),
        CLEAN.replace(b'"tick_hz"', b'"title": null, "tick_hz"'),
        b"".join(CLEAN.splitlines(True)[i] for i in (0, 2, 3, 1, 5, 4, 6)),
    ],
    ids=[
        *("bom", "crlf", "blank lines", "no last break", "torn", "zeros", "torn letter"),
        *("names' case", "keys' case", "extra keys", "other kinds' keys", "nulls"),
        *("null title", "unordered"),
    ],
)
@pytest.mark.parametrize("chunk", [7, 10_000])
def test_a_take_as_people_and_crashes_leave_it_reads_the_same(saved, chunk):
    assert parse_take(in_pieces(saved, chunk)).events() == parse_take(CLEAN).events()


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b'{"t_ms": 1, "control": "Spce", "value": 1}', "unknown control 'Spce'; did you mean"),
        (b'{"t_ms": 1, "control": "Pad:ButtonA", "value": 1}', "must say which pad"),
        (b'{"t_ms": 1, "control": "Space"}', "value must be a number, not None"),
        (b'{"t_ms": 1, "control": "Space", "value": 2}', "Space must be 0 or 1, not 2"),
        (b'{"t_ms": 1, "control": "Pad0:LeftX", "value": 32767}', "from -1 to 1, not 32767"),
        (b'{"t_ms": -1, "control": "Space", "value": 1}', "t_ms: Expected float >= 0"),
        (b'{"t_ms": 1.7e12, "control": "Space", "value": 1}', "count from the start"),
        (b'{"tick": 1.5, "control": "Space", "value": 1}', "tick must be a whole number"),
        (b'{"control": "Space", "value": 1}', "neither t_ms nor tick"),
        (b'{"t_ms": 1, "fact": "ground", "value": "no"}', "ground must be true or false, not 'no'"),
        (b'{"t_ms": 1, "fact": "facing", "value": 0}', "facing must be 1 or -1"),
        (b'{"t_ms": 1, "fact": "fired"}', "must name its action"),
        (
            b'{"t_ms": 1, "signal": "unplugged"}',
            "unknown signal 'unplugged'; did you mean 'unplug'",
        ),
        (b'{"t_ms": 1, "signal": "unplug"}', "unknown device ''"),
        (b'{"t_ms": 1}', "no input, fact or signal"),
        (b'{"t_ms": 1, "contr', "broken JSON"),
        (b"[1]", "must be an object"),
        (b'{"t_ms": 1, "fact": "caf\xe9"}', "not UTF-8"),
        (b'{"t_ms": 1, "fact": "a", "value": ' + b"[" * 100_000, "nested too deeply"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
@pytest.mark.parametrize("chunk", [64, 1 << 20])
def test_a_bad_line_is_named_by_number_and_cause(line, message, chunk):
    good = b'{"t_ms": 0, "control": "KeyA", "value": 1}\r\n'
    data = HEADER + good * 3 + b"\n" + line + b"\n" + good
    with pytest.raises(InputError, match=f"^line 6: .*{message}"):
        parse_take(in_pieces(data, chunk))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (b'{"t_ms": 1}\n', "line 1: a take must start with a header"),
        (b'{\n  "feelbench_preset": 1\n}\n', "line 1: .*a take must start with a header"),
        (b'{"feelbench_take": "one"}\n', "line 1: feelbench_take: Expected int"),
        (
            b'{"feelbench_take": 1, "preset": {"feelbench_preset": 1, "tick_hz": 0}}',
            "line 1: preset: tick_hz: 0 is out of range",
        ),
        (HEADER + b'{"t_ms": 1, "control": Space, "value": 1}', "line 2: broken JSON"),
        (HEADER + b'{"t_ms": 1, "control": "Space", "value": 1},', "line 2: broken JSON"),
        (b'{"feelbench_take": 2}\n', "format 2 is newer"),
        (b'{"feelbench_take": 1, "tick_hz": 0}\n', "tick_hz: 0 is out of range"),
        (HEADER + b"x" * (parser.MAX_LINE_BYTES + 1), "line 2: is longer than the limit"),
        (
            take_bytes(tap(9000)) + take_bytes(tap(0)).split(b"\n", 1)[1],
            "line 4: is 9,010 ms earlier",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        parse_take(data)


def test_too_many_events_are_refused(monkeypatch):
    monkeypatch.setattr(parser, "MAX_EVENTS", 3)
    with pytest.raises(InputError, match="line 5: is past the limit of 3 events"):
        make_take(tap(0), tap(100))


@pytest.mark.parametrize(
    ("time", "t_us"),
    [
        ({"tick": 1}, 16_666),
        ({"t_ms": 16.667}, 16_667),
        ({"t_ms": 1000 / 60}, 16_666),
        ({"t_ms": 920.4}, 920_400),
    ],
)
def test_times_become_whole_microseconds(time, t_us):
    assert make_take({**time, "signal": "quit"}, tick_hz=60).end_us == t_us


def test_a_game_that_restarts_and_appends_goes_on_from_a_fresh_state():
    first = take_bytes(fact(100, "ground", False), {"t_ms": 900, "control": "Space", "value": 1})
    review = review_take(parse_take(first + take_bytes(tap(50))), jump_preset())
    assert verdicts(review) == ["missed", "direct"]


def test_firings_still_name_their_presses_after_a_restart():
    run = take_bytes(tap(50), {**fired(50), "press_tick": 5})
    assert review_take(parse_take(run + run), jump_preset()).shifts.tolist() == [0, 0]


def test_a_line_torn_anywhere_is_left_out_at_the_end_and_before_a_restart():
    line = '{"t_ms": 7.5e2, "fact": "é}\\u00e9", "value": [{"a": -1}, {}, true, null]}'.encode()
    once, twice = parse_take(CLEAN).events(), parse_take(CLEAN + CLEAN).events()
    for length in range(1, len(line)):
        assert parse_take(CLEAN + line[:length]).events() == once
        assert parse_take(CLEAN + line[:length] + CLEAN).events() == twice


def test_firings_still_name_their_presses_after_a_restart_at_another_rate():
    slow = take_bytes(tap(2000), {**fired(2000), "press_tick": 100}, tick_hz=50)
    fast = take_bytes(tap(2000), {**fired(2000), "press_tick": 200})
    assert review_take(parse_take(slow + fast), jump_preset()).shifts.tolist() == [0, 0]


def test_facts_of_any_name_and_value_are_kept_whole():
    lines = [fact(1, "state", "wall slide"), fact(2, "speed", 3.5), fact(3, "at", [1, 2])]
    saved = b"".join(dump_take(make_take(lines)))
    assert [json.loads(line) for line in saved.splitlines()[1:]] == lines


@given(takes(), st.integers(1, 500))
def test_a_saved_take_loads_whole_however_it_is_read(take, chunk):
    take.append([Event(take.end_us, Kind.CONTROL, "Touch1", 1.0, 12.5, -3.0)])
    loaded = parse_take(in_pieces(b"".join(dump_take(take)), chunk))
    assert (loaded.header, loaded.events()) == (take.header, take.events())


KEYS = [
    *("t_ms", "tick", "control", "value", "fact", "x", "signal", "device", "action", "preset"),
    *("press_tick", "air", "feelbench_take", "tick_hz"),
]
WORDS = st.sampled_from(
    ["Space", "Pad0:LeftX", "Pointer0", "ground", "fired", "unplug", "preset", "nan", "inf"]
)


@given(
    st.lists(st.dictionaries(st.sampled_from(KEYS), json_values | WORDS, max_size=3), max_size=3),
    st.data(),
)
def test_any_lines_are_judged_or_refused_by_number(changes, data):
    starts = st.sampled_from([json.loads(line) for line in CLEAN.splitlines()])
    lines = [json.dumps({**data.draw(starts), **change}).encode() + b"\n" for change in changes]
    try:
        take = parse_take(HEADER + b"".join(lines))
    except InputError as error:
        message = str(error)
    else:
        message = "line "
        assert len(review_take(take, jump_preset())) <= len(lines)
        assert len(parse_take(dump_take(take))) == len(take)
    assert message.startswith("line ")
