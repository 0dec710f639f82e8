"""Which lanes a take gets, from top to bottom."""

import numpy as np

from core.controls import is_axis
from core.events import GROUND, LOCK, POLL_GAP, Kind
from core.playground.game import PRIVATE_PREFIX
from core.review.result import Review
from core.take.index import TakeIndex
from ui.timeline.lane import Lane
from ui.timeline.move_lanes import DirectionLane, MoveLane
from ui.timeline.press_lane import PressLane
from ui.timeline.track_lanes import (
    AxisLane,
    ButtonLane,
    FactLane,
    GroundLane,
    LockLane,
    PollGapLane,
)


def lanes_for(index: TakeIndex, review: Review | None) -> list[Lane]:
    """Lanes that would be empty are left out."""
    channels = sorted(index.tracks)
    facts = {channel.name: channel for channel in channels if channel.kind is Kind.FACT}
    controls = [channel for channel in channels if channel.kind is Kind.CONTROL]
    lanes: list[Lane] = [GroundLane()] if GROUND in facts else []
    lanes += [LockLane()] if LOCK in facts else []
    if review:
        pressed = np.flatnonzero(np.bincount(review.presses["action"])).tolist()
        lanes += [PressLane(review.preset.actions[action].name) for action in pressed]
        lanes += [MoveLane()] if review.moves.attempts else []
        lanes += [DirectionLane()] if review.trace.turns else []
    lanes += [AxisLane(channel) for channel in controls if is_axis(channel.name)]
    lanes += [ButtonLane(channel) for channel in controls if not is_axis(channel.name)]
    lanes += [PollGapLane()] if POLL_GAP in facts else []
    own = [name for name in facts if name not in (GROUND, LOCK, POLL_GAP)]
    return lanes + [FactLane(facts[name]) for name in own if not name.startswith(PRIVATE_PREFIX)]
