"""The row under the playground: reset, the switches, and which keys play."""

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QCheckBox

from core.preset.switches import Switches
from ui.bench import Bench
from ui.keys_hint import playground_keys
from ui.panel import Panel
from ui.widgets.basics import STRETCH, ElidedLabel, button, column, row, tip
from workbench.news import News

_RUN_UP_US = 700_000
_SWITCH_HELP = "Switches {} off while you play and review. The preset keeps its values."


class PlayControls(Panel):
    watches = News.PRESET | News.SELECTION | News.TAKES

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.reset = button("Reset", self._reset, "Back to the start of the level (F5)")
        self.reset.setShortcut(QKeySequence("F5"))
        self.replay = button(
            "Replay attempt",
            self._replay,
            "Replays the selected press. The dashed ghost has the same input, under the present "
            "values.",
        )
        self.switches = [QCheckBox(title) for title in ("Coyote", "Buffer", "Hold to repeat")]
        names = "coyote time", "every buffer", "repeating, for the actions that have it,"
        for box, name in zip(self.switches, names, strict=True):
            box.setToolTip(tip(_SWITCH_HELP.format(name)))
            box.clicked.connect(self._switch)
        self.keys = ElidedLabel(muted=True)
        buttons = row(self.reset, self.replay, STRETCH, *self.switches)
        self.setLayout(column(self.keys, buttons, spacing=2))

    def refresh(self, news: News) -> None:
        self.replay.setEnabled(self.session.selected is not None)
        for box, is_on in zip(self.switches, self.session.switches, strict=True):
            box.setChecked(is_on)
        self.switches[-1].setEnabled(any(action.repeat for action in self.bench.preset.actions))
        self.keys.show_text(playground_keys(self.bench.preset))

    def _switch(self) -> None:
        self.session.set_switches(Switches(*(box.isChecked() for box in self.switches)))
        self.bench.publish()

    def _reset(self) -> None:
        self.session.reset_player()
        self.session.go_live()

    def _replay(self) -> None:
        if press := self.session.selected:
            self.session.playhead.seek(press.t_us - _RUN_UP_US)
            self.session.playhead.playing = True
