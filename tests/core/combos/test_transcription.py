import pytest

from core.combos.transcription import transcribe
from core.moves.notation import input_text
from tests.builders import fact, judge
from tests.core.moves.stories import fighter, fired, kick, motion, move, punch

PERFORMANCES = [
    ("236 punch", [motion({0: 2, 50: 3, 100: 6, 200: 5}), punch(120)]),
    ("623 punch", [motion({0: 6, 40: 5, 60: 2, 100: 3, 150: 6, 200: 5}), punch(120)]),
    ("236 punch", [fact(0, "facing", -1), motion({10: 2, 50: 1, 100: 4}), punch(120)]),
    ("66", [motion({0: 6, 50: 5, 100: 6, 150: 5})]),
    ("punch+kick", [punch(0), kick(30)]),
    ("punch kick punch", [punch(0), kick(100), punch(200)]),
    ("[4] 6 punch", [motion({0: 4, 300: 1, 900: 6}), punch(950)]),
    ("[4] 6 punch", [motion({0: 1, 900: 5, 930: 6}), punch(950)]),
    ("[2] 8 kick", [motion({0: 1, 900: 8}), kick(950)]),
    ("[2] 8 kick", [motion({0: 1, 900: 5, 930: 8}), kick(950)]),
]


@pytest.mark.parametrize(("notation", "lines"), PERFORMANCES)
def test_a_performance_becomes_notation_that_it_would_fire(notation, lines):
    steps = transcribe(judge(fighter(), *lines).trace.moments, 100)
    assert input_text([steps]) == notation
    assert len(fired(fighter(move("it", notation), chord_ms=50), *lines)) == 1
