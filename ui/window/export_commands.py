"""Exporting, with a look at what would change before a game's own file is touched."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from ui.bench import Bench
from ui.widgets.dialogs import CANCEL, ask, pick_folder, pick_target, show_text
from workbench.formats.exporters import (
    EXPORTERS,
    Exporter,
    ExportPlan,
    UnrelatedFileError,
    plan_export,
)

_LEFT_OUT = "This format cannot hold the following. Export JSON keeps everything."


class ExportCommands:
    def __init__(self, bench: Bench, window: QWidget) -> None:
        self._bench, self._window, self._session = bench, window, bench.session

    def export(self, format_name: str) -> None:
        if path := self._pick(EXPORTERS[format_name]):
            self.export_to(format_name, path)

    def export_to(self, format_name: str, path: Path) -> bool:
        with self._bench.reporting_errors():
            plan = self._plan(format_name, path)
            if plan is None or not self._approved(plan):
                return False
            written = plan.write()
            self._bench.settings.setValue(f"export/{format_name}", str(path))
            self._bench.said.emit(f"Exported to {path}." if written else f"{path} is up to date.")
            return True
        return False

    def export_on_every_change(self, wanted: bool) -> None:
        path = self._pick(EXPORTERS["json"]) if wanted else None
        with self._bench.reporting_errors():
            self._session.export_on_every_change(
                path if path and self.export_to("json", path) else None
            )
        self._bench.publish()

    def _pick(self, exporter: Exporter) -> Path | None:
        settings, title = self._bench.settings, f"Export: {exporter.title}"
        if exporter.writes_folder:
            folder = pick_folder(self._window, settings, title)
            own = exporter.suggested.rstrip("/")
            return folder and (folder if folder.name == own else folder / own)
        suggested = Path(str(settings.value(f"export/{exporter.name}", exporter.suggested)))
        filters = [f"{exporter.title} (*{exporter.suffix})"]
        return pick_target(self._window, settings, title, filters, suggested, not exporter.merges)

    def _plan(self, format_name: str, path: Path) -> ExportPlan | None:
        try:
            return plan_export(self._bench.preset, format_name, path)
        except UnrelatedFileError as error:
            if ask(self._window, f"{error}. Replace it?", "Replace", CANCEL) == CANCEL:
                return None
            return plan_export(self._bench.preset, format_name, path, replace=True)

    def _approved(self, plan: ExportPlan) -> bool:
        if not ((plan.merges and plan.diff) or plan.left_out):
            return True
        lists = {"In the file:": plan.changes, _LEFT_OUT: plan.left_out}
        parts = ["\n  ".join([title, *lines]) + "\n" for title, lines in lists.items() if lines]
        if plan.merges:
            parts.append(plan.diff or "The file would not change.")
        verb = "Merge into" if plan.merges else "Write"
        heading = f"{verb} {plan.files[0].path}?"
        return show_text(self._window, "Export", heading, "\n".join(parts), accept="Export")
