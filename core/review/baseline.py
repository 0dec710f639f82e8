"""What really happened to each press, against which other settings are compared."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from operator import itemgetter

import numpy as np
from numpy.typing import NDArray

from core.events import Event, Firing, Kind
from core.preset.model import MAX_WINDOW_MS, Preset
from core.review.fates import NONE
from core.review.result import Review
from core.rules.moment import Verdict
from core.take.model import Take
from core.ticks import tick_at, tick_time, ticks_in

FIRED_LINES = "what the game fired"
"""The name of the baseline that a take's own `fired` lines give."""
UNKNOWN = -1
PAST = np.dtype(
    [("known", np.bool_), ("fired_us", np.int64), ("air", np.int8), ("guessed", np.bool_)]
)
"""`air` is 1, 0 or `UNKNOWN`. `guessed` marks a firing that did not say which press it was."""

_RETUNE_SLACK_MS = 50
"""A trigger's press moves a little in time when its threshold is changed."""


def no_past(presses: int) -> NDArray[np.void]:
    return np.full(presses, np.array((False, NONE, 0, False), PAST))


def logs_firings(take: Take) -> bool:
    return take.header.logs_fired or bool(take.names(Kind.FIRED))


def adopt_review(
    past: NDArray[np.void], presses: NDArray[np.void], preset: Preset, other: Review, since_us: int
) -> None:
    """Writes into `past` what another review says of the presses from some time on."""
    names = {action.name.casefold(): action.name for action in other.preset.actions}
    for index, action in enumerate(preset.actions):
        if action.name.casefold() not in names:
            continue
        ours = np.flatnonzero((presses["action"] == index) & (presses["t_us"] >= since_us))
        past[ours] = (True, NONE, 0, False)
        theirs = np.flatnonzero(other.is_action(names[action.name.casefold()]))
        if not len(theirs):
            continue
        times, their_times = presses["t_us"][ours], other.presses["t_us"][theirs]
        if not np.array_equal(times, their_times):
            theirs = theirs[np.searchsorted((their_times[1:] + their_times[:-1]) / 2, times)]
        same = abs(other.presses["t_us"][theirs] - times) <= _RETUNE_SLACK_MS * 1000
        fired = same & other.is_fired[theirs]
        fates = other.fates[theirs[fired]]
        past["fired_us"][ours[fired]] = tick_time(fates["fired_tick"], other.preset.tick_hz)
        past["air"][ours[fired]] = fates["verdict"] == Verdict.AIR


class FiringLog:
    """Pairs a take's `fired` lines with its presses, as more of both come in."""

    def __init__(self, take: Take, preset: Preset) -> None:
        self._take = take
        self._actions = {action.name.casefold(): i for i, action in enumerate(preset.actions)}
        self._unpaired: dict[int, list[tuple[int, int]]] = defaultdict(list)
        self._past = no_past(0)
        self._rows_read = 0

    def past(self, presses: NDArray[np.void], rows: int) -> NDArray[np.void]:
        """`presses` are those in the take's first `rows` rows."""
        take, seen = self._take, len(self._past)
        channels = [channel for channel in take.channels if channel.kind is Kind.FIRED]
        firings = take.events(take.rows_of(channels, self._rows_read, rows))
        self._rows_read = rows
        if not firings and len(presses) == seen:
            return self._past
        past = np.concatenate([self._past, no_past(len(presses) - seen)])
        for number, (t_us, _, action, _) in enumerate(presses[seen:].tolist(), seen):
            self._unpaired[action].append((tick_at(t_us, take.header.tick_hz), number))
        for event in firings:
            firing: Firing = event.detail or Firing()
            if paired := self._pair(event, firing):
                number, guessed = paired
                past[number] = (
                    True,
                    event.t_us,
                    UNKNOWN if firing.air is None else firing.air,
                    guessed,
                )
        # A game may log the firings of only some actions, such as the jump.
        logged = {channel.name.casefold() for channel in channels}
        known = [take.header.logs_fired or name in logged for name in self._actions]
        past["known"] = np.array(known, bool)[presses["action"]]
        self._past = past
        return past

    def _pair(self, event: Event, firing: Firing) -> tuple[int, bool] | None:
        """The press that a firing names or, if it names none, the latest that has not fired.

        Also says whether that is a guess.
        """
        action = self._actions.get(event.name.casefold())
        if action is None or firing.repeat:
            return None
        unpaired, tick_hz = self._unpaired[action], self._take.header.tick_hz
        if firing.press_tick is None:
            tick, reach_ms = tick_at(event.t_us, tick_hz), MAX_WINDOW_MS
            near = [bisect_right(unpaired, tick, key=itemgetter(0)) - 1]
        else:
            tick, reach_ms = firing.press_tick, _RETUNE_SLACK_MS
            after = bisect_left(unpaired, tick, key=itemgetter(0))
            near = [after, after - 1]
        distances = [(abs(unpaired[i][0] - tick), i) for i in near if 0 <= i < len(unpaired)]
        if not distances or min(distances)[0] > ticks_in(reach_ms, tick_hz):
            return None
        position = min(distances)[1]
        press_tick, number = unpaired.pop(position)
        has_twin = any(other == press_tick for other, _ in unpaired[position : position + 1])
        return number, has_twin or firing.press_tick is None
