"""Small engine files for the tests, and shorthand for importing and merging them."""

import json

from workbench.formats.exporters import implied_format, plan_export
from workbench.formats.importers import import_file

UNITY, GODOT, MUGEN = "Game.inputactions", "project.godot", "hero.cmd"


def imported(folder, name, content):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return import_file(path)


def exported(preset, path):
    plan = plan_export(preset, implied_format(path), path)
    plan.write()
    return plan


def bindings_of(preset):
    return {action.name: action.bindings for action in preset.actions}


def mentions(lines, *words):
    return any(all(word in line for word in words) for line in lines)


def key(code, field="physical_keycode", more=""):
    return f'Object(InputEventKey,"device":-1,"{field}":{code}{more},"script":null)'


def button(index, device=-1):
    return f'Object(InputEventJoypadButton,"device":{device},"button_index":{index})'


def axis(number, value, device=-1):
    return f'Object(InputEventJoypadMotion,"device":{device},"axis":{number},"axis_value":{value})'


def click(index):
    return f'Object(InputEventMouseButton,"position":Vector2(0, -1.5e2),"button_index":{index})'


def godot_action(name, *events, deadzone=0.2):
    listed = ", ".join(f"{event}\n" for event in events)
    return f'{name}={{\n"deadzone": {deadzone},\n"events": [{listed}]\n}}\n'


def godot_project(*actions):
    return f"""; Moth's settings
config_version=5

[application]

config/name="Moth"
config/description="Not a header:
[input]
fake={{}}"
config/tags=Array[StringName]([&"2d"])
run/low_processor_mode=true

[input]

{"".join(actions)}
[physics]

common/physics_ticks_per_second=120
"""


GODOT_TEXT = godot_project(
    godot_action("jump", key(32), button(0, device=0), click(4)),
    godot_action("move_left", key(65), axis(0, -1.0), deadzone=0.25),
    godot_action("move_right", key(68), axis(0, 1.0), deadzone=0.25),
    godot_action("move_up", key(4194320, "keycode"), axis(1, -1.0), deadzone=0.35),
    godot_action("move_down", button(12), axis(1, 1.0), deadzone=0.35),
    godot_action("dash", key(4194325), axis(5, 1.0), deadzone=0.4),
    godot_action("save", key(83, more=',"ctrl_pressed":true')),
)


def binding(action, path, **more):
    return {"name": "", "path": path, "processors": "", "action": action, **more}


def composite(action, kind, **parts):
    head = binding(action, kind, isComposite=True)
    return [head, *(binding(action, p, name=n, isPartOfComposite=True) for n, p in parts.items())]


def unity_map(name, *bindings, **settings):
    actions = dict.fromkeys(each["action"] for each in bindings)
    return {
        "name": name,
        "actions": [{"name": a, "id": f"{name}-{a}", **settings.get(a, {})} for a in actions],
        "bindings": [{**each, "id": f"{name}-{number}"} for number, each in enumerate(bindings)],
    }


def unity_asset(*maps):
    schemes = [
        {"name": group, "bindingGroup": group, "devices": [{"devicePath": device}]}
        for group, device in (("Desk", "<Keyboard>"), ("Couch", "<Gamepad>"))
    ]
    return json.dumps({"version": 1, "maps": maps, "controlSchemes": schemes}, indent=4)


WASD = {
    "up": "<Keyboard>/w",
    "down": "<Keyboard>/s",
    "left": "<Keyboard>/a",
    "right": "<Keyboard>/d",
}
UNITY_TEXT = unity_asset(
    unity_map(
        "Player",
        binding("Move", "<Gamepad>/leftStick", processors="StickDeadzone(min=0.2,max=0.9)"),
        *composite("Move", "2DVector", **WASD),
        binding("Move", "<Gamepad>/dpad"),
        binding("Jump", "<Keyboard>/space", interactions="Hold(duration=0.1)"),
        binding("Jump", "<Gamepad>/buttonSouth"),
        binding("Jump", "<XRController>/trigger"),
        binding("Look", "<Gamepad>/rightStick", processors="InvertVector2(invertX=false)"),
        binding("Dash", "<Keyboard>/shift"),
        *composite("Dash", "OneModifier", modifier="<Keyboard>/ctrl", binding="<Keyboard>/z"),
        Move={"type": "Value", "expectedControlType": "Vector2"},
    ),
    unity_map("Menu", binding("jump", "<Mouse>/rightButton")),
)


def command(name, steps, more=""):
    return f'[Command]\nname = "{name}"\ncommand = {steps}\n{more}\n'


MUGEN_TEXT = (
    "; A hero\n[Remap]\nx = x\n[Defaults]\ncommand.time = 12\ncommand.buffer.time = 4\n"
    + command("wave", "~D, DF, F, x ; the usual way")
    + command("wave", "~D, DF, F, ~x")
    + command("boom", "~45$B, F, a+b", "time = 30\nsteptime = 6")
    + command("holdfwd", "/$F")
    + '[Statedef -1]\n[State -1, wave]\ntrigger1 = command = "wave"\n'
)
SAMPLES = {UNITY: UNITY_TEXT, GODOT: GODOT_TEXT, MUGEN: MUGEN_TEXT}
