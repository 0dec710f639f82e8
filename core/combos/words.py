"""Steps and windows as they are worded in the lab's sentences."""

from collections.abc import Iterable

from core.moves.notation import Step, step_glyph


def glyphs(steps: Iterable[Step]) -> str:
    return " ".join(map(step_glyph, steps))


def ages_text(ages: range) -> str:
    """Frames are counted from 0, the one on which the move fired."""
    return f"frame {ages.start}" if len(ages) == 1 else f"frames {ages.start}–{ages.stop - 1}"
