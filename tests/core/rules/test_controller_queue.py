import json
from pathlib import Path

import pytest

from core import ControllerQueue

RUNS = (Path(__file__).parents[2] / "cases" / "controller_queue.jsonl").read_bytes().splitlines()


@pytest.mark.parametrize("line", RUNS, ids=range(len(RUNS)))
def test_answers_as_the_original_does(line):
    run = json.loads(line)
    queue = ControllerQueue({action: ms * 1000 for action, ms in run["keep_ms"].items()})
    for t_ms, down, active, calls in run["frames"]:
        queue.update(t_ms * 1000, down, active)
        for method, *arguments in calls:
            if len(arguments) == 3:
                action, ignore_order, answer = arguments
                found = getattr(queue, method)(action, ignore_order=ignore_order)
                assert found is answer, (t_ms, method, action)
            else:
                getattr(queue, method)(*arguments)


def test_an_expired_press_blocks_nobody_even_on_the_first_asking():
    queue = ControllerQueue({"jump": 100, "dash": 1000})
    queue.update(0, {"jump"})
    queue.update(50, {"dash"})
    assert not queue.peek_press("dash")
    queue.update(101, ())
    assert queue.peek_press("dash")


def test_a_press_is_kept_for_600_ms_unless_told_otherwise():
    queue = ControllerQueue({"jump": None})
    queue.update(0, {"jump"})
    queue.update(600_000, ())
    assert queue.peek_press("jump")
    queue.update(600_001, ())
    assert not queue.peek_press("jump")
