"""Colours for both themes. Each has a shape or a word beside it, so none is the only cue."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from core.rules.moment import Verdict


class Theme(NamedTuple):
    name: str
    window: QColor
    canvas: QColor
    """Behind plots, lists and fields."""
    raised: QColor
    grid: QColor
    text: QColor
    muted: QColor
    accent: QColor
    good: QColor
    forgiven: QColor
    """Fired, but only thanks to a window."""
    warning: QColor
    bad: QColor
    special: QColor

    def of_verdict(self, verdict: Verdict) -> QColor:
        if verdict.fired:
            return self.good if verdict in (Verdict.DIRECT, Verdict.AIR) else self.forgiven
        if verdict in (Verdict.LATE, Verdict.EARLY):
            return self.warning
        return self.muted if verdict is Verdict.PENDING else self.bad


def _theme(name: str, colours: str) -> Theme:
    return Theme(name, *map(QColor, colours.split()))


DARK = _theme(
    "dark",
    "#20242b #16191e #2d323b #3a414c #e4e7ec #9aa3b0 "
    "#6aaeff #62cf8b #5ccfd8 #f3b74f #ff7f7a #c4a0ff",
)
LIGHT = _theme(
    "light",
    "#f0f2f5 #ffffff #e0e4ea #c8ced8 #1b1f26 #58616f "
    "#1660c4 #14753d #076f7a #945a00 #c22a25 #7140c4",
)
THEMES = {each.name: each for each in (DARK, LIGHT)}

VERDICT_GLYPHS = {
    Verdict.DIRECT: "●",
    Verdict.BUFFERED: "◐",
    Verdict.COYOTE: "◆",
    Verdict.AIR: "▲",
    Verdict.LATE: "▷",
    Verdict.EARLY: "◁",
    Verdict.BLOCKED: "□",
    Verdict.DISCARDED: "▽",
    Verdict.MISSED: "×",
    Verdict.PENDING: "…",
}
"""Solid for a press that fired, and hollow for one that was lost."""

_current = DARK


def theme() -> Theme:
    return _current


def faded(colour: QColor, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def apply_theme(chosen: Theme) -> None:
    global _current
    _current = chosen
    role = QPalette.ColorRole
    palette = QPalette(chosen.raised, chosen.window)
    for colour, roles in (
        (chosen.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (chosen.canvas, (role.Base, role.HighlightedText)),
        (chosen.window, (role.AlternateBase,)),
        (chosen.raised, (role.ToolTipBase,)),
        (chosen.accent, (role.Highlight, role.Link, role.Accent)),
        (chosen.muted, (role.PlaceholderText,)),
        (chosen.grid, (role.Mid,)),
        (chosen.warning, (role.BrightText,)),
    ):
        for each in roles:
            palette.setColor(each, colour)
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded(chosen.muted, 0.6))
    QApplication.setPalette(palette)
    if chosen.window.lightness() < chosen.text.lightness():
        # Fusion outlines boxes and menus in a shade darker than the window: unseen here.
        palette.setColor(role.Window, chosen.muted)
    for name in ("QCheckBox", "QRadioButton", "QMenu"):
        QApplication.setPalette(palette, name)  # type: ignore[arg-type]  # The stub says bytes.
