"""A press's verdict in a few words, the same wherever it is shown."""

from core.review.result import Press, Shift
from ui.theme import VERDICT_GLYPHS

SHIFT_WORDS = {
    Shift.SAME: "",
    Shift.RESCUED: "rescued",
    Shift.LOST: "newly lost",
    Shift.AIR_JUMP: "air jump differs",
}


def change_text(press: Press) -> str:
    return "uncertain" if press.uncertain else SHIFT_WORDS[press.shift]


def verdict_text(press: Press, glyph: bool = True) -> str:
    """Such as '◆ coyote, rescued'."""
    words = ", ".join(filter(None, (press.verdict.word, press.move, change_text(press))))
    return f"{VERDICT_GLYPHS[press.verdict]} {words}" if glyph else words
