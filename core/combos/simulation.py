"""A seeded, simulated player. What it gives is a model's answer, and is labelled as simulated."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from random import Random
from typing import NamedTuple

from core.combos.rehearsal import Rehearsal
from core.combos.routes import Routes, Trial
from core.combos.script import Cue, Script, script_of, turn
from core.moves.movelist import move_list
from core.moves.notation import Step
from core.preset.model import MAX_WINDOW_MS, Preset
from core.preset.paths import ParamPath, param_at, value_at, with_value
from core.progress import Progress, no_progress
from core.ticks import smallest_ms, ticks_in

PLAYER_RANGES = {
    "gap_ms": (1, MAX_WINDOW_MS),
    "spread_ms": (0, MAX_WINDOW_MS),
    "seed": (0, 999_999),
    "tries": (1, 10_000),
}
WINDOWS = ("step_ms", "total_ms", "charge_ms", "chord_ms")
_MASH_SECONDS = 300
_MASHES_PER_SECOND = 8
_CURVE_POINTS = 15
_CHARGE_MARGIN_SPREADS = 2


class Player(NamedTuple):
    gap_ms: float = 90.0
    """The mean time from one step to the next."""
    spread_ms: float = 40.0
    """The standard deviation of that time, and of the player's aim at a window."""
    seed: int = 1
    tries: int = 200

    @property
    def label(self) -> str:
        return (
            f"Simulated: {self.gap_ms:.0f} ms between steps, spread {self.spread_ms:.0f} ms, "
            f"{self.tries} tries a move, seed {self.seed}."
        )


class Outcomes(NamedTuple):
    """What came out of a player's tries at one move. None counts those that fired nothing."""

    move: str
    counts: Counter[str | None]

    @property
    def successes(self) -> int:
        return self.counts[self.move]

    @property
    def percent(self) -> float | None:
        return 100 * self.successes / self.counts.total() if self.counts else None

    @property
    def instead(self) -> str:
        """Such as 'fireball ×12, nothing ×3'."""
        others = (each for each in self.counts.most_common() if each[0] != self.move)
        return ", ".join(f"{name or 'nothing'} ×{count}" for name, count in others)


class CurvePoint(NamedTuple):
    window_ms: int
    percent: float


def window_path(move: str, window: str) -> ParamPath:
    return ("combos", window) if window == "chord_ms" else ("moves", move, window)


class Simulation:
    """Moves that lead into a cancel move are entered perfectly; the move itself is not."""

    def __init__(self, preset: Preset, player: Player, progress: Progress = no_progress) -> None:
        self.preset, self.player = preset, player
        self._routes = Routes(Rehearsal(preset), progress)
        self._index = {move.name: index for index, move in enumerate(preset.moves)}
        self._trials = {p.move: trial for p, trial in reversed(self._routes.trials.items())}
        self._trials |= self._routes.successes

    def outcomes(self, move: str) -> Outcomes:
        """No tries are counted for a cancel move that nothing leads into."""
        return self._outcomes(self._routes.rehearsal, move, list(self._tries(move)))

    def success_curve(
        self, move: str, window: str, progress: Progress = no_progress
    ) -> list[CurvePoint]:
        """The same tries under each size of one window, the present size included."""
        path, tries, tick_hz = (
            window_path(move, window),
            list(self._tries(move)),
            self.preset.tick_hz,
        )
        present = value_at(self.preset, path)
        most = ticks_in(max(int(param_at(self.preset, path).slide_to), present), tick_hz)
        ticks = range(0, most + 1, max(ceil(most / _CURVE_POINTS), 1))
        sizes = sorted({present, *(smallest_ms(each, tick_hz) for each in ticks)})
        points = []
        for count, size in enumerate(sizes):
            progress(count / len(sizes))
            rehearsal = Rehearsal(with_value(self.preset, path, size))
            points.append(CurvePoint(size, self._outcomes(rehearsal, move, tries).percent or 0.0))
        return points

    def mashing(self) -> dict[str, float]:
        """How often a minute each move fires under random directions and buttons."""
        script = mash_script(self.preset, Random(self.player.seed), _MASH_SECONDS)
        runs = self._routes.rehearsal.perform(script).runs
        counts = Counter(run.move for run in runs)
        return {name: counts[index] * 60 / _MASH_SECONDS for name, index in self._index.items()}

    def _tries(self, move: str) -> Iterator[tuple[Script, Trial]]:
        if trial := self._trials.get(self._index[move]):
            # Seeded by name, so that editing one move leaves the others' tries as they were.
            random = Random(f"{self.player.seed} {move}")
            for _ in range(self.player.tries):
                yield self._entry(trial, random), trial

    def _entry(self, trial: Trial, random: Random) -> Script:
        ticks_per_ms, pattern = self.preset.tick_hz / 1000, trial.pattern
        mean, spread = self.player.gap_ms * ticks_per_ms, self.player.spread_ms * ticks_per_ms
        # The gamma distribution has the asked mean and spread, and no gap of it is negative.
        gaps = [
            random.gammavariate((mean / spread) ** 2, spread**2 / mean) if spread else mean
            for _ in pattern.steps[1:]
        ]
        hold = random.gauss(pattern.charge_ticks + _CHARGE_MARGIN_SPREADS * spread, spread)
        entry = script_of(pattern.steps, gaps, max(hold, 0.0), abs(random.gauss(0, spread / 2)))
        aim = random.gauss(trial.time, spread) if trial.opening.lead_up else trial.time
        return trial.opening.then(entry, aim - random.random())

    def _outcomes(
        self, rehearsal: Rehearsal, move: str, tries: list[tuple[Script, Trial]]
    ) -> Outcomes:
        counts = Counter[str | None]()
        for script, trial in tries:
            performance = rehearsal.perform(script)
            runs = performance.runs[trial.opening.moves :]
            names = [self.preset.moves[run.move].name for run in runs]
            counts[move if move in names else next(reversed(names), None)] += 1
        return Outcomes(move, counts)


def mash_script(preset: Preset, random: Random, seconds: float) -> Script:
    """A new direction, and one of the moves' buttons, each about eight times a second."""
    buttons = sorted(move_list(preset).actions)
    count, end = int(seconds * _MASHES_PER_SECOND), seconds * preset.tick_hz
    script = [turn(random.uniform(0, end), random.randint(1, 9)) for _ in range(count)]
    for _ in range(count if buttons else 0):
        script.append(Cue(random.uniform(0, end), Step("press", 0, (random.choice(buttons),))))
    return script
