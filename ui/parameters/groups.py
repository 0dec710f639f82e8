"""The groups of the parameter panel. Adding one is a function and a line in `GROUPS`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from core.playground.body import Physics
from core.preset.model import SIDES
from core.preset.params import params_of
from core.preset.paths import ParamPath
from ui.bench import Bench
from ui.panel import Panel
from ui.parameters.actions import ActionsGroup
from ui.parameters.bindings import BindingsEditor
from ui.parameters.editors import editor_for
from ui.parameters.form import PresetForm, paths_in
from ui.widgets.basics import column, holding, label
from workbench.news import News


class PhysicsGroup(Panel):
    watches = News.PHYSICS

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.editors = {key: editor_for(param) for key, param in params_of(Physics).items()}
        for key, editor in self.editors.items():
            editor.edited.connect(partial(self._set, key))
        self.setLayout(column(*self.editors.values(), spacing=3))

    def refresh(self, news: News) -> None:
        for key, editor in self.editors.items():
            editor.show_value(getattr(self.session.live.game.physics, key), editor.param.default)

    def _set(self, key: str, value: float) -> None:
        game = self.session.live.game
        game.physics = replace(game.physics, **{key: value})
        self.bench.publish()


class MoveGroup(Panel):
    """The windows of the move that is selected in the Combos workspace, or else of the first."""

    watches = News.PRESET | News.SELECTION

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.form: PresetForm | None = None
        self._move: str | None = ""
        self._name = label(muted=True, wrap=True)
        self._layout = column(self._name, spacing=3)
        self.setLayout(self._layout)

    def refresh(self, news: News) -> None:
        preset, selected = self.bench.preset, self.session.selected_move
        names = [move.name for move in preset.moves]
        move = selected if selected in names else next(iter(names), None)
        if move == self._move:
            return
        self._move = move
        self._name.setText(move or "This preset has no moves.")
        if self.form:
            self.form.hide()
            self.form.deleteLater()
        paths = paths_in(preset, ("moves", move), skip=["name", "input"]) if move else []
        self.form = PresetForm(self.bench, paths)
        self._layout.addWidget(self.form)


def _section(path: ParamPath, bench: Bench, skip: tuple[str, ...] = ("name",)) -> QWidget:
    return PresetForm(bench, paths_in(bench.preset, path, skip))


def _direction_keys(bench: Bench) -> QWidget:
    return holding(column(*(BindingsEditor(bench, ("directions", s), s.title()) for s in SIDES)))


class Group(NamedTuple):
    title: str
    build: Callable[[Bench], QWidget]


GROUPS = {
    "jump": Group("Jump", partial(_section, ("jump",), skip=("action",))),
    "actions": Group("Actions", ActionsGroup),
    "physics": Group("Playground", PhysicsGroup),
    "left": Group("Left stick", partial(_section, ("sticks", "left"))),
    "right": Group("Right stick", partial(_section, ("sticks", "right"))),
    "triggers": Group("Triggers", partial(_section, ("triggers",))),
    "directions": Group("Directions", partial(_section, ("directions",))),
    "direction_keys": Group("Direction bindings", _direction_keys),
    "move": Group("Selected move", MoveGroup),
    "combos": Group("Combos", partial(_section, ("combos",))),
    "preset": Group(
        "Preset", partial(PresetForm, paths=[("name",), ("tick_hz",), ("jump", "action")])
    ),
}
