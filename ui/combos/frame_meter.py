"""The move that is running at the cursor, frame by frame, with its open windows."""

from core.moves.movelist import Run
from core.review.result import Review
from core.ticks import frames_text
from ui.bench import Bench
from ui.combos.selection import cursor_tick
from ui.combos.tracks import Track, Tracks
from ui.panel import Panel
from ui.theme import theme
from ui.widgets.basics import ElidedLabel, button, column, row
from workbench.news import News

_LEAST_FRAMES = 48
SIDE_KEY = "F7"


class FrameMeter(Panel):
    """The last move stays in view once it is over, to be read at leisure."""

    watches = News.REVIEW | News.CURSOR | News.SELECTION | News.LIVE

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.status, self.tracks = ElidedLabel(), Tracks(gutter=110, row_height=17)
        self.side = button("", lambda: switch_sides(bench), "Switch sides, which mirrors motions")
        self._shown: object = None
        self.setLayout(column(row(self.status, self.side), self.tracks, spacing=4))

    def refresh(self, news: News) -> None:
        review, facing = self.session.review, self.session.live.game.body.facing
        now = cursor_tick(self.bench, review.preset.tick_hz) if review else 0
        run = review.move_judge.run_before(now + 1) if review else None
        is_running = review is not None and review.moves.movelist.running(run, now) is not None
        age = now - run.tick if run and is_running else None
        press = self.session.selected
        if review and age is None and press and press.fired_tick and press.tick == now:
            run = review.move_judge.run_before(press.fired_tick + 1) if press.move else run
        if (shown := (run, age, facing, theme())) == self._shown:
            return
        self._shown = shown
        self.side.setText(f"Facing {'right' if facing > 0 else 'left'} ({SIDE_KEY})")
        self.tracks.marked_frame = age
        if review and run:
            self._show_run(review, run, age)
        else:
            self.status.show_text("No move yet. Play one, or click on the timeline.")
            self._show_tracks("Move", 0, [], [])

    def _show_run(self, review: Review, run: Run, age: int | None) -> None:
        moves, timing = review.preset.moves, review.moves.movelist.timings[run.move]
        name, length = moves[run.move].name, timing.duration
        cancels, preinputs = (
            [s.ages for s in spans] for spans in (timing.cancels, timing.preinputs)
        )
        self._show_tracks(name, length, cancels, preinputs)
        if age is None:
            self.status.show_text(f"{name} lasts {frames_text(length)}. It is not running now.")
            return
        text = f"{name}, frame {age} of {length}."
        if keeping := review.moves.movelist.open_preinputs(run, run.tick + age):
            kept = sorted(set[int]().union(*(span.allow for span in keeping)))
            text += f" Keeping: {', '.join(moves[each].name for each in kept) or 'nothing'}."
        elif into := [moves[span.into].name for span in timing.cancels if age in span.ages]:
            text += f" Cancels into: {', '.join(dict.fromkeys(into))}."
        self.status.show_text(text)

    def _show_tracks(
        self, name: str, length: int, cancels: list[range], preinputs: list[range]
    ) -> None:
        def within(spans: list[range]) -> list[range]:
            return [ages for span in spans if (ages := range(span.start, min(span.stop, length)))]

        tracks = [
            Track(name, theme().special, within([range(length)])),
            Track("Pre-input", theme().warning, within(preinputs)),
            Track("Cancel", theme().good, within(cancels)),
        ]
        self.tracks.show_tracks(tracks, max(length, _LEAST_FRAMES))


def switch_sides(bench: Bench) -> None:
    body = bench.session.live.game.body
    body.facing = -body.facing
    bench.session.tell(News.LIVE)
    bench.said.emit(f"Now facing {'right' if body.facing > 0 else 'left'}.")
    bench.publish()
