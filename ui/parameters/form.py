"""Editors tied to values of the open preset."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import partial

from core.preset.model import Preset, Section
from core.preset.params import params_of
from core.preset.paths import ParamPath, param_at, value_at
from ui.bench import Bench
from ui.panel import Panel
from ui.parameters.editors import Editor, editor_for, has_editor
from ui.widgets.basics import column
from workbench.news import News


def paths_in(preset: Preset, path: ParamPath, skip: Collection[str] = ()) -> list[ParamPath]:
    """The parameters of a section that have an editor."""
    section: Section = value_at(preset, path)
    params = params_of(type(section)).values()
    return [(*path, param.key) for param in params if has_editor(param) and param.key not in skip]


class PresetForm(Panel):
    """A column of editors with undo and reset. One whose value has gone is left as it was."""

    watches = News.PRESET

    def __init__(self, bench: Bench, paths: Iterable[ParamPath]) -> None:
        super().__init__(bench)
        self.editors: dict[ParamPath, Editor] = {}
        for path in paths:
            editor = self.editors[path] = editor_for(param_at(bench.preset, path))
            editor.edited.connect(partial(bench.set_value, path))
            editor.finished.connect(bench.end_gesture)
        self.setLayout(column(*self.editors.values(), spacing=3))

    def refresh(self, news: News) -> None:
        preset, opened = self.bench.preset, self.session.document.opened
        for path, editor in self.editors.items():
            with suppress(KeyError):
                value = value_at(preset, path)
                original = value if editor.param.required else editor.param.default
                with suppress(KeyError):
                    original = value_at(opened, path)
                editor.show_value(value, original, preset.tick_hz)
