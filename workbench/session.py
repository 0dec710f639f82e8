"""Everything that is open and going on, without a screen. Views read it and hear its news."""

from collections.abc import Callable
from pathlib import Path

from core.engine import TickResult
from core.events import Event
from core.playground.body import Body, Physics
from core.preset.model import Preset
from core.preset.switches import Switches
from core.review.result import Press, Review
from core.take.model import Take
from core.ticks import NEVER
from workbench.auto_export import AutoExport
from workbench.capture.client import PadCapture
from workbench.clock import now_us
from workbench.document import Document
from workbench.follow import Follower
from workbench.jobs import Jobs
from workbench.live import LivePlay
from workbench.news import News
from workbench.open_take import OpenTake, Origin
from workbench.playhead import Playhead

GRACE_US = 2000
"""A tick runs this long after its time, so that the events stamped just before it are in."""
LIVE_TITLE = "Live play"

_ROLL_OVER_EVENTS = 2_000_000
_RUN_ON_US = 1_500_000
"""The cursor goes this far past a take's last line, to show its windows closing."""
_FOLLOW_PERIOD_US, _WATCH_PERIOD_US = 50_000, 250_000
_LONGEST_REPLAY_STEP_US = 100_000


class Session:
    def __init__(self, document: Document, clock: Callable[[], int] = now_us) -> None:
        self.document = document
        self.preset = document.preset
        """What is played and judged: the document's preset or an audition, less switches."""
        self.switches = Switches()
        self.audition: Preset | None = None
        self.blind = False
        self.auto_export: AutoExport | None = None
        self.changed_on_disk: Preset | None = None
        """Someone else's version of the document's file, until a view deals with it."""
        self.capture = PadCapture()
        self.follower: Follower | None = None
        self.jobs = Jobs()
        self.playhead = Playhead()
        self.selected_move: str | None = None
        self.takes: list[OpenTake] = []
        self.frame_events: list[Event] = []
        """The device events that the latest `update` took in, on the clock's time."""
        self.frame_ticks: list[TickResult] = []
        """The live ticks of the latest `update` in which anything happened."""
        self._clock, self._updated_us = clock, clock()
        self._pushed: list[Event] = []
        self._followed_us = self._watched_us = 0
        self._selected: tuple[str, int] | None = None
        self._news = News.NOTHING
        self._seen: dict[News, object] = {}
        self._begin_live(Physics())
        self.shown = self.live_take
        self.playhead.following = True

    # The preset

    def open(self, document: Document) -> None:
        """Also ends exporting on every change, which belongs to the preset that it began with."""
        self.document, self.auto_export, self.changed_on_disk = document, None, None
        self._retune()

    def set_preset(self, preset: Preset) -> None:
        self.document.preset = preset
        if export := self.auto_export:
            export.write(preset)
            if not export.problem and self.document.is_at(export.path):
                self.document.mark_saved(export.path, preset)
        self._retune()

    def export_on_every_change(self, path: Path | None, replace: bool = False) -> None:
        self.auto_export = AutoExport(path, self.document.preset, replace) if path else None
        self.tell(News.PRESET)

    def set_switches(self, switches: Switches) -> None:
        self.switches = switches
        self._retune()

    def set_audition(self, preset: Preset | None, blind: bool = False) -> None:
        """Plays another preset for a while. `blind` withholds the review, which would tell."""
        self.audition, self.blind = preset, blind
        self._retune()

    # Takes

    @property
    def review(self) -> Review | None:
        """Of the shown take. There is none in a blind trial or until a long take is judged."""
        return None if self.blind else self.shown.review

    @property
    def judged_through(self) -> int:
        """The last tick of the shown take whose lines are all in."""
        if self.shown is self.live_take:
            return self.live.judged_through
        if self.shown.origin is Origin.FOLLOWED and self.follower:
            review = self.shown.review
            is_waiting = review is not None and review.moves.is_waiting
            return self.follower.through(self.preset.tick_hz, run_on=is_waiting)
        return NEVER

    def add_take(
        self, take: Take, title: str, origin: Origin, path: Path | None = None
    ) -> OpenTake:
        return self.add(OpenTake(take, title, origin, path))

    def add(self, added: OpenTake) -> OpenTake:
        """Opens and shows a take, in place of any that came from the same file."""
        source = added.path, added.origin
        self.takes = [
            each for each in self.takes if not each.path or (each.path, each.origin) != source
        ]
        self.takes.append(added)
        self.show(added)
        return added

    def close_take(self, closed: OpenTake) -> None:
        """Closing live play begins it afresh. What was played stays among the automatic takes."""
        if closed is self.live_take:
            self.restart_live()
        if closed.origin is Origin.FOLLOWED:
            self.follow(None)
        self.takes = [each for each in self.takes if each is not closed]
        if self.shown is closed:
            self.show(self.live_take)

    def show(self, shown: OpenTake) -> None:
        if shown is not self.shown:
            self.shown, self._selected, self.playhead = shown, None, Playhead()
        self.playhead.following = shown.is_growing

    def go_live(self) -> None:
        self._selected = None
        self.show(self.live_take)

    def begin_new_take(self) -> None:
        self.restart_live()
        self.go_live()

    def follow(self, path: Path | None) -> None:
        """Shows a take file as a game appends to it, or with None stops doing so."""
        self._let_go_of_followed()
        self.follower, self._followed_us = Follower(path, self._clock) if path else None, 0

    def restart_live(self) -> None:
        ended, before = self.live_take, self.live
        before.close(self._clock())
        ended.origin, ended.path = Origin.PLAYED, before.recorder.path
        ended.title = ended.path.stem
        if not before.has_input:
            self.takes.remove(ended)
        self._begin_live(before.game.physics)
        self.live.moving = before.moving
        if self.shown is ended:
            self.show(self.live_take)

    # The cursor and the selection

    @property
    def end_us(self) -> int:
        """How far the cursor can go in the shown take."""
        end_us = self.shown.take.end_us + _RUN_ON_US
        return min(end_us, self.live.now_us) if self.shown is self.live_take else end_us

    @property
    def at_live_edge(self) -> bool:
        return self.shown is self.live_take and self.playhead.following

    def levels(self) -> dict[str, float]:
        """The raw value, at the cursor, of each control that is not at rest."""
        return (
            self.live.levels
            if self.at_live_edge
            else self.shown.index.levels_at(self.playhead.t_us)
        )

    @property
    def selected(self) -> Press | None:
        review = self.review
        return review.find(*self._selected) if review and self._selected else None

    def select(self, press: Press | None) -> None:
        """Selects a press of the shown take, and moves the cursor to it."""
        self._selected = press and (press.action, press.t_us)
        if press:
            self.playhead.seek(press.t_us)
            self.playhead.playing = False

    # Live play

    def push(self, event: Event) -> None:
        """Takes in a device event that is stamped with the clock's time."""
        self._pushed.append(event)

    def reset_player(self) -> None:
        self.live.game.body = Body()

    def set_moving(self, moving: bool) -> None:
        """While it is not moving, the player stands free, so that only moves and input count."""
        if self.live.moving and not moving and not self.live.game.body.is_free_standing:
            self.reset_player()
        self.live.moving = moving

    @property
    def problems(self) -> list[str]:
        sources = self.capture, self.live.recorder, self.auto_export, self.follower
        return [source.problem for source in sources if source and source.problem]

    # Time

    def listen(self) -> bool:
        """Collects what the pads have sent. True if any input is waiting for `update`."""
        self._pushed += self.capture.poll()
        return bool(self._pushed)

    @property
    def pads_heard_until_us(self) -> int:
        """A tick must wait for this, or a pad's events from before it could come after it."""
        return self.capture.read_until_us if self.capture.pid else NEVER

    def update(self) -> None:
        """Takes in what devices and files have brought, and runs the ticks that are due."""
        now = self._clock()
        self.listen()
        elapsed, self._updated_us = now - self._updated_us, now
        self.frame_events, self._pushed = sorted(self._pushed, key=lambda e: e.t_us), []
        for event in self.frame_events:
            self.live.push(event)
        self.frame_ticks = self.live.advance(min(now - GRACE_US, self.pads_heard_until_us))
        if self.frame_events or self.frame_ticks:
            self.tell(News.LIVE)
        if len(self.live.take) >= _ROLL_OVER_EVENTS:
            self.restart_live()
        if self.follower and now - self._followed_us >= _FOLLOW_PERIOD_US:
            self._followed_us = now
            self._read_followed(self.follower)
        self.playhead.advance(min(elapsed, _LONGEST_REPLAY_STEP_US), self.end_us)
        self.jobs.deliver()
        if now - self._watched_us >= _WATCH_PERIOD_US:
            self._watched_us = now
            self.changed_on_disk = self.document.changed_on_disk() or self.changed_on_disk

    def tell(self, news: News) -> None:
        self._news |= news

    def news(self, dragging: bool = False) -> News:
        """Judges the shown take if need be, and says what has changed since last asked."""
        shown, document, head = self.shown, self.document, self.playhead
        shown.judge(self.preset, self.judged_through, self.jobs, dragging)
        now = {
            News.PRESET: (self.preset, document, document.preset, document.path, document.dirty),
            News.TAKES: (shown, [(each, each.title, each.origin) for each in self.takes]),
            News.EVENTS: (shown, len(shown.take)),
            News.REVIEW: (shown, self.review),
            News.CURSOR: (shown, head.t_us, head.following, head.playing, head.speed),
            News.SELECTION: (self._selected, self.selected_move),
            News.DEVICES: self.capture.revision,
            News.PHYSICS: self.live.game.physics,
            News.JOBS: [(job, job.share if job.is_slow else None) for job in self.jobs.running],
            News.PROBLEMS: self.problems,
        }
        news, self._news = self._news, News.NOTHING
        for topic, state in now.items():
            if state != self._seen.get(topic):
                news |= topic
        self._seen = now
        return news

    def close(self) -> None:
        self.jobs.cancel_all_but_vital()
        self.capture.stop()
        self.listen()
        for event in self._pushed:
            self.live.push(event)
        self.live.close(self._clock())
        self.jobs.wait()

    def _begin_live(self, physics: Physics) -> None:
        self.live = LivePlay(self.preset, physics, self._clock())
        self.live_take = OpenTake(self.live.take, LIVE_TITLE, Origin.LIVE)
        self.takes.insert(0, self.live_take)

    def _retune(self) -> None:
        self.preset = self.switches.applied_to(self.audition or self.document.preset)
        if self.preset.tick_hz == self.live.take.header.tick_hz:
            self.live.retune(self.preset)
        else:
            self.restart_live()
        self.tell(News.PRESET)

    def _read_followed(self, follower: Follower) -> None:
        follower.poll()
        take = follower.take
        if take is not None and not any(each.take is take for each in self.takes):
            self._let_go_of_followed()
            self.add_take(take, f"Following {follower.path.name}", Origin.FOLLOWED)

    def _let_go_of_followed(self) -> None:
        """A game that restarts rewrites its log, so the run before may exist only here."""
        for each in self.takes:
            if each.origin is Origin.FOLLOWED:
                each.origin, each.title = (
                    Origin.MADE,
                    each.title.replace("Following", "Earlier in", 1),
                )
