"""Faults, with real processes and real files."""

import gc
import os
import random
import signal
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import contextmanager
from itertools import count, islice, pairwise

import pytest

from core import InputError
from core.events import Event, Kind
from core.take.model import Header, Take
from tests.builders import jump_preset
from tests.xvfb import wait_until
from workbench import recorder
from workbench.capture.virtual_pad import Step, VirtualPad
from workbench.clock import now_us
from workbench.document import Document
from workbench.preset_files import read_preset, write_preset
from workbench.recorder import Recorder, automatic_folder, automatic_takes, recover_takes
from workbench.session import Session
from workbench.take_files import read_take

resource = pytest.importorskip("resource", reason="these tests need a POSIX system")
_NOBODY = 65534


def presses(start, count):
    return [Event(start + i, Kind.CONTROL, "Space", float(i % 2 == 0)) for i in range(count)]


def recording(events=10):
    take = Take(Header(1, 60), presses(0, events))
    writer = Recorder(take)
    writer.flush()
    return take, writer


@contextmanager
def disk_with_room_for(size):
    """No file can grow past this, so a write fails part-way through, as on a full disk."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def without_roots_rights():
    was = os.geteuid()
    os.seteuid(was or _NOBODY)
    try:
        yield
    finally:
        os.seteuid(was)


def test_a_hundred_kills_damage_no_preset_and_lose_nothing_that_was_played(tmp_path):
    path, moments = tmp_path / "feel.json", random.Random(1)
    command = [sys.executable, "-m", "tests.workbench.busy_app", path]
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, text=True, bufsize=1, **pipes) as app:
        for _ in range(100):
            app.stdin.write("again\n")
            pid, recorded = map(int, app.stdout.readline().split())
            assert recover_takes() == [], "a take that is still being recorded was taken over"
            time.sleep(moments.uniform(0, 0.04))
            os.kill(pid, signal.SIGKILL)
            for line in iter(app.stdout.readline, "ended\n"):
                recorded = int(line.split()[1])
            assert read_preset(path).name == "fighter"
            (recovered,) = recover_takes()
            assert len(read_take(recovered)) >= recorded


def test_a_full_disk_leaves_a_preset_as_it_was(tmp_path):
    path = tmp_path / "feel.json"
    write_preset(path, jump_preset(1))
    with pytest.raises(InputError, match=r"feel\.json: File too large"), disk_with_room_for(100):
        write_preset(path, jump_preset(2))
    assert (list(tmp_path.iterdir()), read_preset(path)) == ([path], jump_preset(1))


def test_recording_says_that_the_disk_is_full_and_catches_up_when_there_is_room():
    take, writer = recording()
    take.append(presses(100, 1000))
    with disk_with_room_for(5001):
        writer.flush()
    assert "still in memory" in writer.problem
    writer.close()
    assert (writer.problem, read_take(writer.path).events()) == ("", take.events())


def test_a_read_only_folder_is_reported_and_nothing_is_lost(tmp_path, feelbench_home):
    path = tmp_path / "feel.json"
    write_preset(path, jump_preset(1))
    for folder in (tmp_path, feelbench_home):
        folder.chmod(0o555)
    with without_roots_rights():
        with pytest.raises(InputError, match=r"feel\.json: Permission denied"):
            write_preset(path, jump_preset(2))
        take, writer = recording()
    assert "Permission denied" in writer.problem
    for folder in (tmp_path, feelbench_home):
        folder.chmod(0o755)
    writer.close()
    assert (read_preset(path), len(read_take(writer.path))) == (jump_preset(1), len(take))


def test_saving_through_a_link_keeps_the_link_and_the_permissions(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    write_preset(real, jump_preset(1))
    real.chmod(0o640)
    link.symlink_to(real)
    write_preset(link, jump_preset(2))
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o640)
    assert read_preset(real) == jump_preset(2)


def test_two_instances_record_side_by_side(monkeypatch):
    monkeypatch.setattr(recorder, "DISK_BUDGET_BYTES", 0)
    (first_take, first), (_, second) = recording(), recording(20)
    second.close()
    first_take.append(presses(100, 4))
    first.flush()
    assert recover_takes() == []
    assert (len(read_take(first.path)), len(read_take(second.path))) == (14, 20)
    first.close()


def test_the_budget_removes_only_the_oldest_automatic_takes(monkeypatch):
    automatic_folder().mkdir(parents=True)
    names = [f"auto-2026-01-0{day}-120000-abcd.jsonl" for day in (1, 2, 3)]
    for name in (*names, "my-best-run.jsonl"):
        (automatic_folder() / name).write_bytes(b"x" * 100)
    monkeypatch.setattr(recorder, "DISK_BUDGET_BYTES", 250)
    recorder.keep_to_budget()
    assert [path.name for path in automatic_takes()] == names[1:]
    assert (automatic_folder() / "my-best-run.jsonl").exists()


def test_eight_hours_of_play_hold_nothing_but_the_take_and_its_review(session, clock):
    """A burst of play every half minute. Each press leaves a few objects in the review."""

    def play_for(hours):
        for burst in range(hours * 120):
            for frame in range(4):
                for control in ("Space", "Pad0:LeftX", "Pad0:RightY", "Pointer0"):
                    session.push(Event(clock.now, Kind.CONTROL, control, float(frame < 2), burst))
                clock.now += 16_667 if frame < 3 else 29_950_000
                session.update()
            session.news()
        gc.collect()
        return len(gc.get_objects()), len(session.review)

    (objects, judged), (objects_later, judged_later) = play_for(1), play_for(7)
    assert judged_later == 8 * 120
    assert (objects_later - objects) / (judged_later - judged) < 40
    assert len(session.live.queue) == 0


def test_four_pads_at_1_khz_and_a_fast_mouse_all_reach_the_file(monkeypatch):
    monkeypatch.setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000")
    session, moves = Session(Document(jump_preset())), count(1)

    def frame_settles():
        for x in islice(moves, 16):  # About 8 kHz.
            session.push(Event(now_us(), Kind.CONTROL, "Pointer0", x // 100 % 2, x, 0))
        session.update()
        session.news()
        return all(pad.settled for pad in pads)

    session.capture.start()
    try:
        pads = [VirtualPad(session.capture) for _ in range(4)]
        steps = [Step(i * 1000, {"ButtonA": i % 2, "LeftX": i / 1000}) for i in range(1, 1001)]
        wait_until(frame_settles)
        for pad in pads:
            pad.play(steps)
        wait_until(frame_settles)
    finally:
        session.close()
    values = defaultdict(list)
    for event in read_take(*automatic_takes()).events():
        values[event.name].append(event.value)
    for number in range(4):
        assert values[f"Pad{number}:ButtonA"] == [1, 0] * 500
        assert values[f"Pad{number}:LeftX"][-1] == 1
    clicks = sum(before != after for before, after in pairwise(values["Pointer0"]))
    assert clicks == (next(moves) - 1) // 100
