"""A copy of the engine's queues to read, and to work by hand. It has no screen."""

from typing import NamedTuple

from core.engine import Engine
from core.preset.model import Preset
from core.review.rewind import engine_after, ticks_of
from core.rules.controller_queue import ControllerQueue, Entry
from core.statistics import counted
from core.take.index import TakeIndex
from core.ticks import frames_text, tick_time, ticks_in


class Waiting(NamedTuple):
    action: str
    age: int
    keep: int
    """Both in ticks."""
    behind: str | None
    """The action whose older press holds it back."""


class Listing(NamedTuple):
    actions: tuple[str, ...]
    is_shared: bool
    waiting: list[Waiting]


class Rewinder:
    """Finds the engine at a tick. A cursor that moves on a little, as in replay, only steps on."""

    def __init__(self) -> None:
        self._source: object = None
        self._tick = 0

    def engine_at(self, index: TakeIndex, preset: Preset, tick: int) -> Engine:
        is_near = 0 <= tick - self._tick <= preset.tick_hz
        if is_near and self._source == self._source_of(index, preset):
            for each, events in ticks_of(index.take, preset.tick_hz, self._tick + 1, tick):
                self._engine.step(each, events)
        else:
            self._engine: Engine = engine_after(index, preset, tick)
        self._tick = tick
        self._source = self._source_of(index, preset)
        return self._engine

    def _source_of(self, index: TakeIndex, preset: Preset) -> object:
        """Changes if a game has since written lines in the ticks that are already stepped."""
        return index, preset, index.take.row_after(tick_time(self._tick, preset.tick_hz))


class QueueCopy:
    """Each call by hand returns what the queue answered and why."""

    def __init__(self, engine: Engine, tick: int) -> None:
        self.preset, self.tick = engine.preset, tick
        tick_hz = self.preset.tick_hz
        self._keep = {a.name: ticks_in(a.buffer_ms, tick_hz) for a in self.preset.actions}
        self._cleared: set[str] = set()
        members: dict[ControllerQueue, list[str]] = {}
        for name, original in engine.actions.queues.items():
            members.setdefault(original, []).append(name)
        self._members: dict[ControllerQueue, tuple[str, ...]] = {}
        for original, names in members.items():
            queue = ControllerQueue({name: self._keep[name] for name in names})
            queue.now, queue.presses = tick, original.presses
            self._members[queue] = tuple(names)
        self._queues = {name: queue for queue, names in self._members.items() for name in names}

    @property
    def listings(self) -> list[Listing]:
        return [
            Listing(
                names,
                self.preset.action(names[0]).order != "own",
                [self._waiting(queue, entry) for entry in queue.presses],
            )
            for queue, names in self._members.items()
        ]

    def peek(self, action: str) -> str:
        if not self._queues[action].peek_press(action):
            return self._refusal(f"peek_press({action})", action)
        return f"peek_press({action}) is true: no other action has an older press. It stays."

    def consume(self, action: str) -> str:
        if not (taken := self._queues[action].take_press(action)):
            return self._refusal(f"consume_press({action})", action)
        return f"consume_press({action}) is true: it took the press, {self._age(taken[0])} old."

    def skip(self, action: str) -> str:
        call = f"consume_press({action}, ignore_order)"
        if not (taken := self._queues[action].take_press(action, ignore_order=True)):
            return self._refusal(call, action)
        dropped = ", ".join(entry.action for entry in taken[1:])
        rest = f"dropped what was not later: {dropped}" if dropped else "had nothing older to drop"
        return f"{call} is true: it took the press, {self._age(taken[0])} old, and {rest}."

    def clear(self, action: str) -> str:
        count = len(self._entries(action))
        self._queues[action].clear(action)
        self._cleared.add(action)
        return (
            f"clear({action}) dropped {counted(count, 'press')}. "
            "The action is ignored until a frame sees it up."
        )

    def press(self, action: str) -> str:
        self._queues[action].emulate_press(action)
        return f"emulate_press({action}) added a press, kept for {frames_text(self._keep[action])}."

    def step(self) -> str:
        """Lets a frame pass in which no button is down and the game asks for nothing."""
        before = [entry for queue in self._members for entry in queue.presses]
        self.tick += 1
        self._cleared.clear()
        for queue in self._members:
            queue.update(self.tick, down=())
        expired = ", ".join(e.action for e in before if e not in self._queues[e.action].presses)
        return f"A frame passed. {f'Expired: {expired}' if expired else 'Nothing expired'}."

    def _waiting(self, queue: ControllerQueue, entry: Entry) -> Waiting:
        first = queue.presses[0]
        behind = first.action if first.time < entry.time else None
        return Waiting(entry.action, self.tick - entry.time, self._keep[entry.action], behind)

    def _refusal(self, call: str, action: str) -> str:
        if action in self._cleared:
            return f"{call} is false: it was cleared, and no frame has seen it up since."
        if not self._entries(action):
            return f"{call} is false: no press of it is waiting."
        first = self._queues[action].presses[0]
        return f"{call} is false: a press of {first.action}, {self._age(first)} old, is ahead."

    def _entries(self, action: str) -> list[Entry]:
        return [entry for entry in self._queues[action].presses if entry.action == action]

    def _age(self, entry: Entry) -> str:
        return frames_text(self.tick - entry.time)
