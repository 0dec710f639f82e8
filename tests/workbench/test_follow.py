import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.preset.codec import dump_preset
from core.review.disagreement import first_disagreement
from core.review.reviewer import Reviewer, review_take
from core.take.parser import MAX_LINE_BYTES, parse_take
from core.take.writer import dump_take
from tests import strategies
from tests.builders import (
    airborne,
    fired,
    jump_preset,
    locked,
    make_take,
    take_bytes,
    tap,
    verdicts,
)
from workbench.follow import BYTES_PER_POLL, QUIET_US, Follower

RUN = take_bytes(tap(100), airborne(200, 500), tap(300))
HEADER = take_bytes()


class Log:
    """A game's file, and a follower of it."""

    def __init__(self, path, clock):
        self.path, self.follower = path, Follower(path, clock)

    def write(self, data, mode="ab"):
        with self.path.open(mode) as file:
            file.write(data)
        return self.follower.poll()

    def catch_up(self):
        for _ in range(self.path.stat().st_size // BYTES_PER_POLL + 1):
            self.follower.poll()

    def holds(self, data):
        return self.follower.take.events() == parse_take(data).events()


@pytest.fixture
def log(tmp_path, clock):
    return Log(tmp_path / "game.jsonl", clock)


def taps(start, stop):
    return take_bytes(*(tap(t_ms * 20) for t_ms in range(start, stop))).removeprefix(HEADER)


def test_waits_for_a_file_that_is_not_there_yet(log):
    follower = log.follower
    assert not follower.poll()
    assert (follower.take, follower.problem, follower.through(100)) == (None, "", -1)
    assert log.write(RUN)
    assert log.holds(RUN)
    assert not follower.poll()


def test_a_half_written_line_waits_for_its_end(log):
    log.write(RUN[:-10])
    assert (len(log.follower.take), log.follower.problem) == (5, "")
    assert log.write(RUN[-10:])
    assert log.holds(RUN)


@given(strategies.takes(most=30), st.randoms(use_true_random=True))
def test_however_the_bytes_arrive_the_take_is_the_same(tmp_path_factory, take, random):
    log = Log(tmp_path_factory.mktemp("log") / "game.jsonl", lambda: 0)
    rest = data = b"".join(dump_take(take)) * random.randint(1, 2)
    while rest:
        size = random.randint(1, 300)
        log.write(rest[:size])
        rest = rest[size:]
    assert log.follower.problem == ""
    assert log.holds(data)


def test_a_file_from_windows_reads_alike(log):
    log.write(b"\xef\xbb\xbf" + RUN.replace(b"\n", b"\r\n\r\n").replace(b"feelbench", b"Feelbench"))
    assert log.holds(RUN)


def test_the_newest_tick_is_held_back_until_the_file_is_quiet(log, clock):
    log.write(RUN)
    assert log.follower.through(100) == 49
    clock.now += QUIET_US
    assert log.follower.poll()
    assert (log.follower.through(100), log.follower.through(30)) == (50, 15)
    log.write(taps(30, 31))
    assert log.follower.through(100) == 60


def test_a_tick_that_arrives_in_two_parts_is_not_reviewed_twice(log):
    preset = jump_preset()
    log.write(take_bytes(tap(100), airborne(200, 500)))
    reviewer = Reviewer(log.follower.take)
    first = reviewer.review(preset, log.follower.through(100))
    log.write(take_bytes(tap(500)).removeprefix(HEADER))
    second = reviewer.review(preset, log.follower.through(100))
    assert second.trace is first.trace
    assert len(second) == 2


def test_a_long_file_is_read_a_part_at_a_time(log):
    data = HEADER + taps(0, 12_000)
    log.write(data)
    assert len(log.follower.take) == data[:BYTES_PER_POLL].count(b"\n") - 1 < 24_000
    log.catch_up()
    assert log.holds(data)


@pytest.mark.parametrize(
    "again",
    [
        take_bytes(tap(50)),
        RUN.replace(b"500", b"600"),
        take_bytes(tap(110), airborne(200, 500), tap(300), tap(900)),
    ],
    ids=["shorter", "as long", "longer"],
)
@pytest.mark.parametrize("how", ["rewritten", "truncated first", "replaced", "deleted first"])
def test_a_file_written_anew_is_a_new_take(log, again, how):
    log.write(RUN)
    old = log.follower.take
    if how == "truncated first":
        log.write(b"", "wb")
    elif how == "deleted first":
        log.path.unlink()
        log.follower.poll()
    assert log.follower.take is old
    written = log.path.with_suffix(".new") if how == "replaced" else log.path
    written.write_bytes(again)
    written.replace(log.path)
    assert log.follower.poll()
    assert log.holds(again)
    assert old.events() == parse_take(RUN).events()


@pytest.mark.parametrize("differing", [b'"t_ms": 20,', b'"t_ms": 39990,'])
def test_a_long_file_rewritten_is_noticed_at_either_end(log, differing):
    data = HEADER + taps(0, 2000)
    log.write(data)
    again = data.replace(differing, differing.replace(b"0,", b"1,"))
    assert log.write(again, "wb")
    assert log.holds(again)


@pytest.mark.parametrize("torn", [b"", b'{"t_ms": 700, "cont'])
def test_an_appended_header_continues_the_take_even_after_a_crash(log, torn):
    log.write(RUN + torn)
    take = log.follower.take
    log.write(RUN)
    assert (log.follower.take, log.follower.problem) == (take, "")
    assert log.holds(RUN + RUN)


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b"{oops", "broken JSON"),
        (b"\xff\xfe", "is not UTF-8"),
        (b'{"t_ms": 900, "control": "Spaec", "value": 1}', "unknown control 'Spaec'"),
        (b'{"t_ms": "soon", "control": "Space", "value": 1}', "t_ms: Expected"),
        (b'{"feelbench_take": 7}', "format 7 is newer"),
    ],
)
@pytest.mark.parametrize("taps_before", [0, 1, 20])
def test_a_bad_line_is_named_and_all_before_it_is_kept(log, bad, cause, taps_before):
    good = HEADER + b"\n" + taps(0, taps_before)
    assert log.write(good + bad + b"\n" + taps(50, 60))
    log.write(taps(60, 70))
    assert log.follower.problem.startswith(f"{log.path}: line {3 + 2 * taps_before}: {cause}")
    assert log.holds(good)
    log.write(RUN)
    assert log.follower.problem == ""
    assert log.holds(good + RUN)
    log.write(bad + b"\n")
    assert f"line {3 + 2 * taps_before + 40 + 7 + 1}: " in log.follower.problem


def test_a_file_that_is_no_take_is_refused_until_it_becomes_one(log):
    log.write(b"Loading level 1\n" * 5000)
    assert (log.follower.take, "line 1: broken JSON" in log.follower.problem) == (None, True)
    log.write(RUN, "wb")
    assert log.follower.problem == ""
    assert log.holds(RUN)


def test_a_line_without_end_is_refused(log):
    log.write(RUN + b" " * (MAX_LINE_BYTES + 1))
    log.catch_up()
    assert log.follower.problem.endswith("line 8: is longer than the limit of 4 MB")


def test_a_folder_cannot_be_followed(log):
    log.path.mkdir()
    assert log.follower.poll()
    assert "is not a regular file" in log.follower.problem


def disagreement(preset, /, *lines, **header):
    press = first_disagreement(review_take(make_take(*lines, **header), preset))
    return press and press.t_us // 1000


def test_the_first_press_with_another_fate_is_found():
    lines = tap(100), fired(100), airborne(300, 600), tap(350), fired(350), tap(900)
    assert disagreement(jump_preset(coyote_ms=0), *lines) == 350
    assert disagreement(jump_preset(coyote_ms=100), *lines) == 900
    assert disagreement(jump_preset(coyote_ms=100), *lines, fired(900)) is None


def test_a_press_that_fires_on_another_tick_is_found():
    lines = airborne(100, 500), tap(450)
    assert disagreement(jump_preset(buffer_ms=100), *lines, fired(500)) is None
    assert disagreement(jump_preset(buffer_ms=100), *lines, fired(510)) == 450


def test_ticks_are_not_compared_across_rates():
    lines = tap(110), fired(110)
    assert disagreement(jump_preset(tick_hz=30), *lines) is None


def test_lines_that_name_no_press_may_come_in_either_order():
    preset = jump_preset(buffer_ms=300, jump={"reground_ms": 50})
    assert disagreement(preset, locked(0, 200), tap(100), tap(150), fired(200), fired(250)) is None


def test_a_firing_that_is_still_to_come_is_no_disagreement():
    take = make_take(tap(100), fired(100), tap(130))
    review = Reviewer(take).review(jump_preset(buffer_ms=300), through=14)
    assert first_disagreement(review, through=14) is None
    assert first_disagreement(review).t_us == 130_000


def test_a_take_without_fired_lines_has_no_disagreement():
    recorded = json.loads(dump_preset(jump_preset(coyote_ms=100)))
    assert disagreement(jump_preset(), airborne(100, 500), tap(150), preset=recorded) is None


def test_the_manuals_python_sample_writes_a_take(log):
    manual = (Path(__file__).parents[2] / "docs" / "games.md").read_text(encoding="utf-8")
    sample = manual.split("```python")[1].split("```")[0]
    subprocess.run([sys.executable, "-c", sample], cwd=log.path.parent, check=True)
    log.follower.poll()
    review = review_take(log.follower.take, jump_preset(coyote_ms=100, tick_hz=60))
    assert (verdicts(review), first_disagreement(review)) == (["coyote"], None)
