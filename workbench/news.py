"""What a session tells its views has changed."""

from enum import Flag, auto


class News(Flag):
    NOTHING = 0
    PRESET = auto()
    """The open preset or its file, or the switches and audition that are laid over it."""
    TAKES = auto()
    """Which takes are open, or which is shown."""
    EVENTS = auto()
    """The shown take has grown."""
    REVIEW = auto()
    CURSOR = auto()
    SELECTION = auto()
    LIVE = auto()
    """Live input came or the playground moved, whichever take is shown."""
    DEVICES = auto()
    PHYSICS = auto()
    JOBS = auto()
    PROBLEMS = auto()
    THEME = auto()
