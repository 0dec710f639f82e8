"""Opening, following and saving takes."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from core.errors import InputError
from core.progress import Progress
from ui.bench import Bench
from ui.widgets.dialogs import CANCEL, ask, pick_file, pick_target
from ui.window.preset_commands import PRESET_FILTER, PresetCommands
from ui.window.recent import remember_file
from workbench.document import Document
from workbench.files import file_stem
from workbench.open_take import OpenTake, Origin
from workbench.preset_files import read_preset
from workbench.recorder import automatic_folder
from workbench.take_files import read_take, write_take

TAKE_FILTER = "Takes (*.jsonl)"


class TakeCommands:
    def __init__(self, bench: Bench, window: QWidget, presets: PresetCommands) -> None:
        self._bench, self._window, self._session = bench, window, bench.session
        self._presets = presets

    def open_file(self, path: Path) -> None:
        def load(progress: Progress) -> OpenTake:
            return OpenTake(read_take(path, progress), path.name, Origin.FILE, path).indexed()

        def show(loaded: OpenTake) -> None:
            self._session.add(loaded)
            remember_file(self._bench.settings, path)

        self._bench.run(f"Opening {path.name}", load, show)

    def open_example(self, path: Path) -> None:
        """An example comes with the preset that its text speaks of."""
        take = read_take(path)
        if take.header.preset and not self._presets.open(Document(take.header.preset)):
            return
        self._session.add_take(take, take.header.title, Origin.EXAMPLE, path)
        self._bench.publish()

    def use_recorded_preset(self) -> None:
        if recorded := self._session.shown.take.last_preset():
            self._presets.open(Document(recorded))

    def pick_baseline(self) -> None:
        title = "Preset that the take was played under"
        if path := pick_file(self._window, self._bench.settings, title, [PRESET_FILTER]):
            with self._bench.reporting_errors():
                self._session.shown.named_baseline = read_preset(path)

    def pick_followed(self) -> None:
        if path := pick_file(
            self._window, self._bench.settings, "Follow a game's take", [TAKE_FILTER]
        ):
            self._session.follow(path)
            self._bench.said.emit(f"Following {path}.")

    def save(self, saved: OpenTake | None = None) -> None:
        saved = saved or self._session.shown
        if path := self._pick_path(saved):
            self.save_to(path, saved)

    def save_to(self, path: Path, saved: OpenTake) -> None:
        def finish(_: None) -> None:
            if saved.origin in (Origin.CUT, Origin.MADE):
                saved.origin, saved.title, saved.path = Origin.FILE, path.name, path
            remember_file(self._bench.settings, path)
            self._bench.said.emit(f"Saved {path}.")

        with self._bench.reporting_errors():
            if path.resolve().parent == automatic_folder().resolve():
                raise InputError(f"{path}: old takes in that folder are removed; save elsewhere")
            work = partial(write_take, path, saved.take)
            self._bench.run(f"Saving {path.name}", work, finish).vital = True

    def close(self) -> None:
        if self.may_close([self._session.shown]):
            self._session.close_take(self._session.shown)

    def may_close(self, takes: list[OpenTake]) -> bool:
        """Whether takes can go: any that were trimmed are saved, or the user says so."""
        for cut in (each for each in takes if each.origin is Origin.CUT):
            answer = ask(self._window, f"Save the take {cut.title}?", "Save", "Discard", CANCEL)
            if answer == "Save":
                self.save(cut)
                self._session.jobs.wait()
                with self._bench.reporting_errors():
                    self._session.jobs.deliver()
            if answer != "Discard" and cut.origin is Origin.CUT:
                return False
        return True

    def _pick_path(self, saved: OpenTake) -> Path | None:
        suggested = Path(f"{file_stem(saved.title.removesuffix('.jsonl'))}.jsonl")
        return pick_target(
            self._window, self._bench.settings, "Save take", [TAKE_FILTER], suggested
        )
