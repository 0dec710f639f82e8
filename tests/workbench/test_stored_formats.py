"""Files of format 1, as first stored. They must open in every release, so never edit them."""

import json
from pathlib import Path

from core import dump_preset
from core.review.reviewer import review_take
from core.take.writer import dump_take
from tests.builders import verdicts
from workbench.preset_files import read_preset
from workbench.take_files import read_take

STORED = Path(__file__).parents[1] / "stored"


def holds(new, old):
    """Whether everything in `old` is in `new`, which may have gained keys."""
    if isinstance(old, dict):
        return all(holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def test_a_preset_of_format_1_opens_whole():
    path = STORED / "preset-1.json"
    assert holds(json.loads(dump_preset(read_preset(path))), json.loads(path.read_bytes()))


def test_a_take_of_format_1_opens_whole_and_is_judged_as_it_was():
    path = STORED / "take-1.jsonl"
    take = read_take(path)
    saved_again = b"".join(dump_take(take)).splitlines()
    assert holds(
        [*map(json.loads, saved_again)], [*map(json.loads, path.read_bytes().splitlines())]
    )
    review = review_take(take, take.header.preset)
    assert verdicts(review) == ["direct", "early"]
    assert not review.shifts.any()
