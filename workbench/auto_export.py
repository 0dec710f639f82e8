"""Rewrites a game's JSON file whenever the preset changes."""

from pathlib import Path

from core.errors import InputError
from core.preset.codec import load_preset
from core.preset.model import Preset
from workbench.files import about_file
from workbench.formats.exporters import plan_export


class AutoExport:
    def __init__(self, path: Path, preset: Preset, replace: bool = False) -> None:
        """Makes the first export. Raises `InputError` if that fails."""
        plan = plan_export(preset, "json", path, replace=replace)
        plan.write()
        self.path = plan.files[0].path
        self.written = preset
        self.problem = ""

    def write(self, preset: Preset) -> None:
        """A failure is kept in `problem`. Someone else's edit to the file is never replaced."""
        try:
            plan = plan_export(preset, "json", self.path)
            before = plan.files[0].before
            with about_file(self.path):
                if before and load_preset(before) not in (self.written, preset):
                    raise InputError("was changed by something else; export again to replace it")
            plan.write()
        except InputError as error:
            self.problem = f"The last change was not exported. {error}"
        else:
            self.problem, self.written = "", preset
