import subprocess
import sys
import time
from itertools import pairwise

import pytest

from core.controls import PAD_BUTTONS, STICK_OF_AXIS, TRIGGERS
from core.errors import InputError
from workbench.capture.guided_mapping import GuidedMapping
from workbench.capture.messages import MOTORS
from workbench.capture.virtual_pad import Step, VirtualPad
from workbench.clock import now_us


def test_every_control_arrives_under_its_name_and_reaches_its_ends(rig):
    pad = rig.attach()
    # SDL maps no touchpad on a virtual pad, and holds Guide's release back.
    buttons = [name for name in PAD_BUTTONS if name not in ("Touchpad", "Guide")]
    moves = [(name, value) for name in (*buttons, *TRIGGERS) for value in (1, 0)]
    moves += [(name, value) for name in STICK_OF_AXIS for value in (1, -1, 0)]
    pad.play([Step(0, {name: value}) for name, value in moves])
    assert rig.story(pad) == [(f"Pad0:{name}", value) for name, value in moves]


def test_plugging_and_unplugging_at_rest_presses_nothing(rig):
    revision = rig.capture.revision
    pad = rig.attach(name="Worn pad")
    info = rig.capture.pads["Pad0"]
    assert (info.name, info.type, info.can_rumble) == ("Worn pad", "Virtual", True)
    assert info.mapping.startswith(info.guid)
    pad.detach()
    rig.until(lambda: not rig.capture.pads)
    assert rig.story() == [("Pad0", "unplug")]
    assert rig.capture.revision == revision + 2


def test_what_sdl_recentres_as_a_pad_goes_is_not_reported_as_input(rig):
    stick = rig.attach(mapped=False)
    (info,) = rig.capture.joysticks.values()
    rig.capture.apply_mapping(f"{info.guid},Stick,lefttrigger:a4")
    stick.set(a4=1)
    assert rig.story(stick)[-1] == ("Pad0:TriggerL", 1)
    stick.detach()
    rig.until(lambda: not rig.capture.pads)
    assert rig.story() == [("Pad0", "unplug")]


def test_a_pad_keeps_its_name_and_a_new_one_takes_the_lowest_free(rig):
    first, second = rig.attach(), rig.attach()
    first.detach()
    third = rig.attach()
    second.set(ButtonB=1)
    assert rig.story(second) == [("Pad0", "unplug"), ("Pad1:ButtonB", 1)]
    assert third.pad == "Pad0"


def test_500_plug_cycles_leave_nothing_behind(rig):
    for _ in range(500):
        pad = VirtualPad(rig.capture)
        pad.set(ButtonA=1, TriggerR=1)
        pad.detach()
    last = rig.attach()
    assert rig.story() == [("Pad0:ButtonA", 1), ("Pad0:TriggerR", 1), ("Pad0", "unplug")] * 500
    assert list(rig.capture.pads) == [last.pad] == ["Pad0"]


def test_four_pads_at_1_khz_lose_nothing_while_nobody_reads(rig):
    pads = [rig.attach() for _ in range(4)]
    script = [
        Step(i * 1000, {"ButtonA": i % 2, **dict.fromkeys(STICK_OF_AXIS, i / 1000)})
        for i in range(1, 1001)
    ]
    for pad in pads:
        pad.play(script)
    time.sleep(1.5)
    events = rig.take(*pads)
    assert len(events) == 4 * 5 * 1000
    for pad in pads:
        taps = [event for event in events if event.name == f"{pad.pad}:ButtonA"]
        assert [tap.value for tap in taps] == [1, 0] * 500
        assert all(one.t_us < other.t_us for one, other in pairwise(taps))


def test_a_script_is_stamped_on_the_shared_clock(rig):
    pad = rig.attach()
    before = now_us()
    pad.play([Step(50_000, {"ButtonX": 1})])
    (press,) = rig.take(pad)
    assert before + 50_000 <= press.t_us <= rig.capture.read_until_us <= now_us()


def test_with_no_pad_time_does_not_wait_for_the_child(rig):
    before = now_us()
    rig.capture.poll()
    assert rig.capture.read_until_us >= before


@pytest.mark.parametrize("motor", MOTORS)
def test_each_motor_runs_alone(rig, motor):
    pad = rig.attach()
    rig.capture.rumble("Pad0", motor, 1, 60_000)
    rig.until(lambda: any(pad.state.rumble.values()))
    assert pad.state.rumble == {name: float(name == motor) for name in MOTORS}
    rig.capture.rumble("Pad0", motor, 1, 1)
    rig.until(lambda: not any(pad.state.rumble.values()))


def test_a_virtual_pad_refuses_an_unknown_control(rig):
    with pytest.raises(InputError, match="no control 'Jump'"):
        VirtualPad(rig.capture).set(Jump=1)


def test_a_joystick_is_mapped_by_prompts_remembered_and_forgotten(rig):
    capture = rig.capture
    stick = rig.attach(name="Arcade, stick", mapped=False)
    instance = stick.state.instance
    stick.set(a4=1)
    rig.take(stick)
    assert not capture.pads
    info = capture.joysticks[instance]
    guide = GuidedMapping(info, capture.raw[instance])
    answers = {
        "ButtonA": ("b7", 1, 0),
        "DPadLeft": ("h0", 8, 0),
        "TriggerL": ("a4", -1, 1),
        "TriggerR": ("a3", -1, 0),
        "LeftY-": ("a1", 1, 0),
        "LeftY+": ("a1", -1, 0),
        "RightX-": ("b2", 1, 0),
    }
    while not guide.done:
        if guide.control not in answers:
            guide.skip()
            continue
        source, *values = answers[guide.control]
        for value in values:
            stick.set(**{source: value})
            rig.take(stick)
            guide.feed(capture.raw[instance])
    capture.apply_mapping(guide.mapping())
    rig.until(lambda: stick.pad)
    stick.set()
    assert not capture.joysticks
    # SDL centres an inverted axis one count off.
    assert all(abs(event.value) < 1e-4 for event in rig.take(stick))
    for control, (source, moved, rest) in answers.items():
        stick.play([Step(0, {source: moved}), Step(0, {source: rest})])
        name, value = f"Pad0:{control.rstrip('+-')}", -1 if control.endswith("-") else 1
        assert rig.story(stick) == [(name, value), (name, pytest.approx(0, abs=1e-4))]

    capture.restart()
    assert rig.attach(name="Arcade, stick", mapped=False).pad == "Pad0"
    capture.forget_mapping(info.guid)
    assert rig.attach(name="Arcade, stick", mapped=False).pad == ""


def test_a_database_remaps_only_the_pad_that_it_names(rig, tmp_path):
    _, pad = rig.attach(name="Other"), rig.attach()
    path = tmp_path / "gamecontrollerdb.txt"
    path.write_text(f"{rig.capture.pads['Pad1'].guid},Swapped,b:b0,a:b1\n")
    rig.capture.load_mappings(path)
    pad.set(b0=1)
    assert rig.story(pad) == [("Pad1", "unplug"), ("Pad1:ButtonB", 1)]


def test_the_parent_never_imports_sdl():
    code = "import sys, workbench.capture.virtual_pad; sys.exit('sdl2' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
