"""A take that is open, and its judging, which leaves the caller's thread when it is long."""

from enum import Enum, auto
from pathlib import Path

from core.preset.model import Preset
from core.progress import Progress, no_progress
from core.review.result import Review
from core.review.reviewer import Reviewer
from core.take.index import TakeIndex
from core.take.model import Take
from workbench.jobs import Job, Jobs


class Origin(Enum):
    LIVE = auto()
    PLAYED = auto()
    """Earlier live play, which is among the automatic takes."""
    FILE = auto()
    EXAMPLE = auto()
    FOLLOWED = auto()
    MADE = auto()
    """Made up here, or left over from a followed game, and in no file."""
    CUT = auto()
    """Trimmed from another take, and not saved yet."""


class OpenTake:
    def __init__(self, take: Take, title: str, origin: Origin, path: Path | None = None) -> None:
        self.take, self.title, self.origin, self.path = take, title, origin, path
        self.index = TakeIndex(take)
        self.review: Review | None = None
        """The latest that is finished. It can be of an earlier preset while a job runs."""
        self.named_baseline: Preset | None = None
        self._reviewer = Reviewer(take)
        self._job: Job[Review] | None = None
        self._judged: object = None
        self._refused: Preset | None = None

    def indexed(self) -> "OpenTake":
        """Builds the index now, so that a job can do it rather than the first paint."""
        self.index.catch_up()
        return self

    @property
    def is_growing(self) -> bool:
        return self.origin in (Origin.LIVE, Origin.FOLLOWED)

    def judge(self, preset: Preset, through: int, jobs: Jobs, dragging: bool = False) -> None:
        """Brings `review` up to date, at once or through a job. Cheap if nothing has changed.

        Reading a long take again waits for the end of a drag, whose frames it would only slow.
        """
        if self._job and not self._job.finished:
            return
        if self._job and self._job.cancelled:
            self._reviewer, self._job, self._judged = Reviewer(self.take), None, None
        if self._reviewer.named_baseline is not self.named_baseline:
            self._reviewer = Reviewer(self.take, self.named_baseline)
        asked = preset, through, len(self.take), self.named_baseline
        if asked == self._judged or preset is self._refused:
            return
        is_quick = self._reviewer.is_quick(preset)
        if dragging and not is_quick and self._reviewer.starts_over(preset):
            return
        self._judged, reviewer, live = asked, self._reviewer, self.origin is Origin.LIVE

        def work(progress: Progress) -> Review:
            return reviewer.review(preset, through, live, progress)

        if is_quick:
            self.review = work(no_progress)
        else:
            # Until the job delivers, it counts as refused: a cancelled one must not start again.
            self._refused = preset
            self._job = jobs.start(f"Judging {self.title}", work, self._receive)

    def _receive(self, review: Review) -> None:
        self.review, self._refused = review, None
