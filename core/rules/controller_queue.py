"""A buffer of presses and releases, with the semantics of deepnight's class of the same name."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

DEFAULT_KEEP_US = 600_000


class Entry(NamedTuple):
    time: int
    action: str
    tag: int = -1
    """The caller's own number for this entry."""


class ControllerQueue:
    """Remembers edges for a while, so that a press made too early is still there when wanted.

    A keep time is a number in the unit of `now`, or a function that says whether an age is kept.
    Entries expire before order is compared, so asking twice in a frame gives the same answer.
    """

    def __init__(self, keep_us: Mapping[str, int | Callable[[int], bool] | None]) -> None:
        self._is_kept = {
            action: keep if callable(keep) else (DEFAULT_KEEP_US if keep is None else keep).__ge__
            for action, keep in keep_us.items()
        }
        self.now = 0
        self.presses: tuple[Entry, ...] = ()
        """Oldest first, like `releases`."""
        self.releases: tuple[Entry, ...] = ()
        self._active = True
        self._down: Collection[str] = ()
        self._recorded_down: set[str] = set()
        self._cleared: set[str] = set()

    def update(self, now_us: int, down: Collection[str], active: bool = True) -> None:
        """Starts a frame from the actions that are down, and records their edges."""
        self.advance(now_us)
        self._active, self._down = active, frozenset(down)
        if not active:
            return
        for action in self._is_kept:
            is_down = action in self._down
            if action in self._cleared:
                if not is_down:
                    self._cleared.remove(action)
            elif is_down and action not in self._recorded_down:
                self._recorded_down.add(action)
                self.emulate_press(action)
            elif not is_down and action in self._recorded_down:
                self._recorded_down.remove(action)
                self.emulate_release(action)

    def advance(self, now: int) -> None:
        """Starts a frame without reading levels, for a caller that feeds edges itself."""
        self.now = now
        if self.presses:
            self.presses = self._unexpired(self.presses)
        if self.releases:
            self.releases = self._unexpired(self.releases)

    def emulate_press(self, action: str, tag: int = -1) -> None:
        self.presses += (Entry(self.now, action, tag),)

    def emulate_release(self, action: str) -> None:
        self.releases += (Entry(self.now, action),)

    def peek_press(self, action: str, *, ignore_order: bool = False) -> bool:
        return self._next(self.presses, action, ignore_order) is not None

    def peek_release(self, action: str, *, ignore_order: bool = False) -> bool:
        return self._next(self.releases, action, ignore_order) is not None

    def consume_press(self, action: str, *, ignore_order: bool = False) -> bool:
        return bool(self.take_press(action, ignore_order=ignore_order))

    def consume_release(self, action: str, *, ignore_order: bool = False) -> bool:
        taken, self.releases = self._split(self.releases, action, ignore_order)
        return bool(taken)

    def take_press(self, action: str, *, ignore_order: bool = False) -> tuple[Entry, ...]:
        """`consume_press`, giving the entry consumed and then any that were dropped with it."""
        taken, self.presses = self._split(self.presses, action, ignore_order)
        return taken

    def peek_press_or_down(self, action: str, *, ignore_order: bool = False) -> bool:
        return self.peek_press(action, ignore_order=ignore_order) or self._is_down(action)

    def consume_press_or_down(self, action: str, *, ignore_order: bool = False) -> bool:
        return self.consume_press(action, ignore_order=ignore_order) or self._is_down(action)

    def clear(self, action: str) -> None:
        """Forgets an action, and ignores it until an active update sees it up."""
        self.presses = tuple(entry for entry in self.presses if entry.action != action)
        self.releases = tuple(entry for entry in self.releases if entry.action != action)
        self._recorded_down.discard(action)
        self._cleared.add(action)

    def clear_all(self) -> None:
        for action in self._is_kept:
            self.clear(action)

    def _is_down(self, action: str) -> bool:
        return self._active and action in self._down and action not in self._cleared

    def _unexpired(self, entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
        now, is_kept = self.now, self._is_kept
        return tuple([entry for entry in entries if is_kept[entry.action](now - entry.time)])

    def _next(self, entries: tuple[Entry, ...], action: str, ignore_order: bool) -> int | None:
        if action not in self._cleared:
            for index, entry in enumerate(entries):
                if entry.action == action:
                    return index if ignore_order or entry.time == entries[0].time else None
        return None

    def _split(
        self, entries: tuple[Entry, ...], action: str, ignore_order: bool
    ) -> tuple[tuple[Entry, ...], tuple[Entry, ...]]:
        """The entries that consuming removes, and those that it leaves."""
        index = self._next(entries, action, ignore_order)
        if index is None:
            return (), entries
        consumed, others = entries[index], entries[:index] + entries[index + 1 :]
        dropped = sum(entry.time <= consumed.time for entry in others) if ignore_order else 0
        return (consumed, *others[:dropped]), others[dropped:]
