"""The whole loop, with a C# game as a second process."""

import subprocess
import time
from contextlib import contextmanager

from core.preset.paths import with_changes
from core.review.disagreement import first_disagreement
from core.review.reasons import fix
from core.review.result import Shift
from tests.csharp import dotnet

_PATIENCE_SECONDS = 30


@contextmanager
def running_game(built, preset_path, take_path):
    """Gives a function that plays one lap and says how it ended."""
    command = [*dotnet.program(built, "SampleGame"), preset_path, take_path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:

        def lap():
            game.stdin.write(b"\n")
            game.stdin.flush()
            return game.stdout.readline().decode().strip()

        yield lap
    assert game.returncode == 0


def test_a_lost_jump_is_tuned_and_fires_in_the_running_game(built, session, clock, tmp_path):
    def shown(presses):
        """Runs frames until the followed take has so many presses."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while True:
            clock.now += 20_000
            session.update()
            session.news()
            review = session.review
            if session.shown.take is session.follower.take and review and len(review) == presses:
                return [press.verdict.word for press in review.all_presses()]
            assert time.monotonic() < deadline, session.problems
            time.sleep(0.002)

    paths = tmp_path / "feel.json", tmp_path / "game.jsonl"
    session.export_on_every_change(paths[0])
    session.follow(paths[1])
    with running_game(built, *paths) as lap:
        assert lap() == "fell"
        assert shown(presses=1) == ["late"]
        assert first_disagreement(session.review) is None

        remedy = fix(session.review, session.review.press(0))
        assert remedy.label == "Set coyote time to 134 ms"
        session.set_preset(with_changes(session.document.preset, remedy.changes))
        assert shown(presses=1) == ["coyote"]

        assert lap() == "jumped"
        assert shown(presses=2) == ["coyote", "coyote"]
        assert list(session.review.shifts) == [Shift.RESCUED, Shift.SAME]
        assert first_disagreement(session.review).number == 0

    first_run = session.shown
    with running_game(built, *paths) as lap:
        assert lap() == "jumped"
        assert shown(presses=1) == ["coyote"]
        assert first_disagreement(session.review) is None
    assert first_run in session.takes
    assert session.problems == []
