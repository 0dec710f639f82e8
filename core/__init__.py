"""Feelbench's rules, pure: no Qt, no SDL, no clock and no files. Time is an argument."""

from core.errors import InputError
from core.preset.codec import dump_preset, load_preset
from core.rules.controller_queue import ControllerQueue
from core.sticks import shape_stick, shape_trigger

__all__ = [
    "ControllerQueue",
    "InputError",
    "dump_preset",
    "load_preset",
    "shape_stick",
    "shape_trigger",
]
