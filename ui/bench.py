"""The session as Qt sees it: frames, news as a signal, undo, and reporting errors."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from PySide6.QtCore import QObject, QSettings, Qt, Signal
from PySide6.QtGui import QGuiApplication, QUndoCommand, QUndoStack

from core.errors import InputError
from core.preset.model import Preset
from core.preset.paths import Change, ParamPath, param_at, with_changes
from core.progress import Progress
from core.review.reasons import Fix
from core.rules.bindings import first_binding
from core.take.model import Take
from ui.frame_clock import FrameClock
from workbench.document import Document
from workbench.files import data_folder
from workbench.jobs import Job
from workbench.news import News
from workbench.open_take import OpenTake, Origin
from workbench.session import Session

T = TypeVar("T")

_UNDO_LIMIT = 1000


class Bench(QObject):
    news = Signal(News)
    said = Signal(str)
    """A passing remark for the status bar."""
    failed = Signal(str)
    """Something that was asked for could not be done."""

    def __init__(self, session: Session, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.settings = QSettings(
            str(data_folder() / "window.ini"), QSettings.Format.IniFormat, self
        )
        self.undo_stack = QUndoStack(self)
        self.undo_stack.setUndoLimit(_UNDO_LIMIT)
        self.before_news: list[Callable[[], None]] = []
        """Called in each frame once the session has taken in its input."""
        self.listener: Callable[[str], None] | None = None
        self._gesture = 0
        self.frames = FrameClock(session, self.frame, self)

    @property
    def preset(self) -> Preset:
        """The one being edited. Play and reviews use `session.preset`."""
        return self.session.document.preset

    def frame(self) -> None:
        with self.reporting_errors():
            self.session.update()
        if self.listener and (binding := first_binding(self.session.frame_events)):
            self.listen(None, binding)
        for listener in self.before_news[:]:
            listener()
        self.publish()

    def listen(self, listener: Callable[[str], None] | None, heard: str = "") -> None:
        """`listener` gets the next control pressed, as a binding, or '' if it is replaced first."""
        ended, self.listener = self.listener, listener
        if ended:
            ended(heard)

    def publish(self) -> None:
        """Tells the views now, rather than in the next frame."""
        dragging = QGuiApplication.mouseButtons() != Qt.MouseButton.NoButton
        if news := self.session.news(dragging):
            self.frames.stay_awake()
            self.news.emit(news)

    def set_value(self, path: ParamPath, value: object) -> bool:
        """Changes to one value make one undo step until `end_gesture`."""
        text = f"Change {param_at(self.preset, path).title.lower()}"
        return self.change([Change(path, value)], text, merge=path)

    def change(self, changes: Iterable[Change], text: str, merge: object = None) -> bool:
        return self.edit(lambda preset: with_changes(preset, changes), text, merge)

    def edit(self, make: Callable[[Preset], Preset], text: str, merge: object = None) -> bool:
        """An undoable edit. If `make` refuses with `InputError`, says why and returns False."""
        try:
            edited = make(self.preset)
        except InputError as error:
            self.session.tell(News.PRESET)  # Puts the widget that asked back as it was.
            self.said.emit(f"Not changed: {error}")
            return False
        if edited != self.preset:
            gesture = None if merge is None else (merge, self._gesture)
            self.undo_stack.push(_Edit(self, edited, text, gesture))
        return True

    @property
    def can_fix(self) -> bool:
        """Under a switch or an audition, play is not judged by the values being edited."""
        return self.session.preset == self.preset

    def apply_fix(self, fix: Fix) -> None:
        """A move that it changes is selected, so that the slider that moved can be seen."""
        for path, _ in fix.changes:
            if path[0] == "moves" and len(path) > 1:
                self.session.selected_move = str(path[1])
        if self.change(fix.changes, fix.label):
            self.said.emit(f"{fix.label}: done. Undo takes it back.")

    def end_gesture(self) -> None:
        self._gesture += 1

    def open_document(self, document: Document) -> None:
        self.undo_stack.clear()
        self.session.open(document)
        self.publish()

    def show_take(self, take: Take, title: str, origin: Origin = Origin.MADE) -> OpenTake:
        """Opens a take that was made here and is in no file."""
        shown = self.session.add_take(take, title, origin)
        self.publish()
        return shown

    def run(self, title: str, work: Callable[[Progress], T], done: Callable[[T], None]) -> Job[T]:
        """Runs `work` off the UI thread, with progress and cancel in the status bar."""
        return self.session.jobs.start(title, work, done)

    @contextmanager
    def reporting_errors(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.failed.emit(str(error))


class _Edit(QUndoCommand):
    def __init__(self, bench: Bench, after: Preset, text: str, gesture: object) -> None:
        super().__init__(text.replace("&", "&&").replace("\n", " "))
        self._bench, self._before, self._after = bench, bench.preset, after
        self._gesture = gesture

    def id(self) -> int:
        return -1 if self._gesture is None else 1

    def mergeWith(self, other: QUndoCommand) -> bool:
        if not isinstance(other, _Edit) or other._gesture != self._gesture:
            return False
        self._after = other._after
        return True

    def redo(self) -> None:
        self._set(self._after)

    def undo(self) -> None:
        self._set(self._before)

    def _set(self, preset: Preset) -> None:
        self._bench.session.set_preset(preset)
        self._bench.publish()
