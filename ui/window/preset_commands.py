"""Opening, importing and saving presets, with a question before any work would be lost."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from core.statistics import counted
from ui.bench import Bench
from ui.widgets.dialogs import CANCEL, ask, pick_file, pick_target, show_text
from ui.window.recent import remember_file
from workbench.document import ChangedOnDiskError, Document
from workbench.files import file_stem
from workbench.formats.importers import import_file, import_filters
from workbench.preset_files import built_in_preset, read_preset

PRESET_FILTER = "Presets (*.json)"


class PresetCommands:
    def __init__(self, bench: Bench, window: QWidget) -> None:
        self._bench, self._window, self._session = bench, window, bench.session

    def may_replace(self) -> bool:
        """Whether the open preset can go: it is saved, or the user says so."""
        if not self._session.document.dirty:
            return True
        question = f"Save the changes to the preset {self._bench.preset.name}?"
        answer = ask(self._window, question, "Save", "Discard", CANCEL)
        return self.save() if answer == "Save" else answer == "Discard"

    def open(self, document: Document) -> bool:
        if not self.may_replace():
            return False
        self._bench.open_document(document)
        return True

    def open_built_in(self, name: str) -> None:
        self.open(Document(built_in_preset(name)))

    def open_file(self, path: Path) -> None:
        with self._bench.reporting_errors():
            read_preset(path)  # A bad file is refused before anything is asked.
            if self.may_replace():
                # Saving first may have rewritten this very file.
                self._bench.open_document(Document(read_preset(path), path))
                remember_file(self._bench.settings, path)

    def pick_import(self) -> None:
        if path := pick_file(self._window, self._bench.settings, "Import", import_filters()):
            self.import_file(path)

    def import_file(self, path: Path) -> None:
        with self._bench.reporting_errors():
            preset, left_out = import_file(path)
            if self.open(Document(preset, unsaved=True)):
                actions, moves = len(preset.actions), len(preset.moves)
                counts = f"{counted(actions, 'action')}, {counted(moves, 'move')}"
                self._bench.said.emit(f"Imported {path.name} ({counts}).")
                if left_out:
                    heading = f"Imported {path.name} ({counts}). These have no exact equivalent:"
                    show_text(self._window, "Imported", heading, "\n".join(left_out))

    def save(self) -> bool:
        path = self._session.document.path
        return self._save_to(path) if path else self.save_as()

    def save_as(self) -> bool:
        suggested = self._session.document.path or Path(
            f"{file_stem(self._bench.preset.name)}.json"
        )
        path = pick_target(
            self._window, self._bench.settings, "Save preset", [PRESET_FILTER], suggested
        )
        return path is not None and self._save_to(path)

    def reload(self) -> None:
        """Takes someone else's change to the file as an edit, so that Undo brings ours back."""
        document, theirs = self._session.document, self._session.changed_on_disk
        self._session.changed_on_disk = None
        if document.path and theirs:
            document.mark_saved(document.path, theirs)
            self._bench.edit(lambda _: theirs, "Reload from disk")
            self._bench.said.emit(f"Reloaded {document.path.name}, which changed on disk.")

    def keep_mine(self) -> None:
        """Saving will still ask before it replaces the other version."""
        self._session.changed_on_disk = None

    def _save_to(self, path: Path) -> bool:
        document = self._session.document
        with self._bench.reporting_errors():
            try:
                document.save(path)
            except ChangedOnDiskError as error:
                if ask(self._window, f"{error}. Replace it?", "Replace", CANCEL) == CANCEL:
                    return False
                document.save(path, overwrite=True)
            self._session.changed_on_disk = None
            remember_file(self._bench.settings, path)
            self._bench.said.emit(f"Saved {path}.")
            self._bench.publish()
            return True
        return False
