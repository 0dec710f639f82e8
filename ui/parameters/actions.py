"""The list of actions: each one's bindings and buffer, and adding, renaming and removing them."""

from functools import partial

from PySide6.QtWidgets import QInputDialog, QWidget

from core.preset.editing import with_action_renamed, with_new_action, without_action
from ui.bench import Bench
from ui.panel import Panel
from ui.parameters.bindings import BindingsEditor
from ui.parameters.form import PresetForm, paths_in
from ui.widgets.basics import STRETCH, button, column, holding, row, tool_button
from ui.widgets.foldout import Foldout
from workbench.news import News

_OPEN_AT_FIRST = 1


class ActionsGroup(Panel):
    watches = News.PRESET

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.foldouts: dict[str, Foldout] = {}
        self._list = column(spacing=0)
        self.setLayout(column(self._list, row(button("Add action…", self.ask_to_add), STRETCH)))

    def refresh(self, news: News) -> None:
        names = [action.name for action in self.bench.preset.actions]
        if names == list(self.foldouts):
            return
        before, self.foldouts = self.foldouts, {}
        added = [name for name in names if name not in before]
        for name in names:
            foldout = before.pop(name, None) or Foldout(name, partial(self._editors, name))
            self.foldouts[name] = foldout
            self._list.removeWidget(foldout)
            self._list.addWidget(foldout)
        for name in added[:_OPEN_AT_FIRST]:
            self.foldouts[name].set_open(True)
        for gone in before.values():
            gone.hide()
            gone.deleteLater()

    def _editors(self, name: str) -> QWidget:
        path = ("actions", name)
        rename = tool_button("Rename…", partial(self.ask_to_rename, name), f"Rename {name}")
        remove = tool_button("Remove", partial(self.remove, name), f"Remove {name}")
        form = PresetForm(self.bench, paths_in(self.bench.preset, path, skip=["name"]))
        bindings = BindingsEditor(self.bench, (*path, "bindings"))
        return holding(column(form, bindings, row(STRETCH, rename, remove), spacing=3))

    def ask_to_add(self) -> None:
        if name := self._ask_name("Add action", ""):
            self.bench.edit(lambda preset: with_new_action(preset, name), f"Add {name}")

    def ask_to_rename(self, old: str) -> None:
        if new := self._ask_name("Rename action", old):
            self.bench.edit(lambda preset: with_action_renamed(preset, old, new), f"Rename {old}")

    def remove(self, name: str) -> None:
        self.bench.edit(lambda preset: without_action(preset, name), f"Remove {name}")

    def _ask_name(self, title: str, present: str) -> str:
        name, accepted = QInputDialog.getText(self, title, "Name:", text=present)
        return name.strip() if accepted else ""
