"""Makes a preset from a Godot project."""

from msgspec.structs import replace

from core.errors import InputError, quoted
from core.preset.model import SIDES, Preset, Stick, Triggers
from core.preset.paths import with_value
from workbench.formats.godot.events import describe, event_bindings, follows_layout
from workbench.formats.godot.project import Project
from workbench.formats.results import Imported, Notes

_TICK_RATE = "common/physics_ticks_per_second"
_MARGIN = 0.01
"""A preset's stick needs some travel past its deadzone, and its trigger some before a press."""


def read(data: bytes, name: str) -> Imported:
    project, notes = Project(data), Notes()
    project.input_map.explain(notes)
    for action in project.actions:
        _note_events(project, action, notes)
    preset = preset_of(project, project.setting("application", "config/name") or name, notes)
    return Imported(preset, notes.lines())


def preset_of(project: Project, name: str, notes: Notes) -> Preset:
    preset = project.input_map.preset(name)
    sticks = tuple(_stick(project, stick, notes) for stick in preset.sticks)
    preset = replace(preset, sticks=sticks, triggers=_triggers(project))
    shared = {source: project.shared_deadzone(source) for source in ("left", "right", "triggers")}
    for action in project.actions:
        source, deadzone = project.analog_source(action), project.deadzone(action)
        if source and round(deadzone, 6) != shared[source]:
            heading = "A stick or the triggers have one deadzone, not each action's"
            notes.add(heading, f"{quoted(action)} ({deadzone:g})")
    if tick_rate := project.setting("physics", _TICK_RATE):
        try:
            preset = with_value(preset, ("tick_hz",), tick_rate)
        except InputError:
            notes.add("Not a tick rate that a preset allows", f"{_TICK_RATE} {quoted(tick_rate)}")
    return preset


def _note_events(project: Project, action: str, notes: Notes) -> None:
    for event in project.events(action):
        if not event_bindings(event):
            notes.add(f"{quoted(action)} has no equivalent for", describe(event))
        elif follows_layout(event):
            heading = "Keys named by character are placed as on a US keyboard"
            notes.add(heading, f"{describe(event)} of {quoted(action)}")


def _stick(project: Project, stick: Stick, notes: Notes) -> Stick:
    deadzone = project.shared_deadzone(stick.name)
    if deadzone is None:
        return stick
    is_vector = len(project.readers(stick.name)) >= len(SIDES)
    call = "Input.get_vector" if is_vector else "Input.get_axis"
    notes.add("Sticks are shaped as if the game calls", f"{call} for the {stick.name}")
    shape = "scaled_radial" if is_vector else "scaled_axial"
    return replace(stick, shape=shape, inner=min(deadzone, 1 - _MARGIN), outer=1.0)


def _triggers(project: Project) -> Triggers:
    deadzone = project.shared_deadzone("triggers")
    if deadzone is None:
        return Triggers()
    return Triggers(deadzone=0.0, press=max(deadzone, _MARGIN), release=max(deadzone, _MARGIN))
