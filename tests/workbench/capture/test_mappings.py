from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import InputError
from workbench.capture import mappings
from workbench.capture.guided_mapping import PROMPTS, GuidedMapping
from workbench.capture.messages import JoystickInfo, RawState

GUID = "03000000abcd00001234000000000000"
LINE = f"{GUID},Stick,a:b0,-leftx:h0.8,lefty:a1~,platform:{mappings.PLATFORM},"
REST = RawState((0, 0), (0.0, -1.0), (0,))


def load(tmp_path, text):
    path = tmp_path / "db.txt"
    path.write_bytes(text.encode())
    return mappings.load(path)


@pytest.mark.parametrize(
    "text",
    [
        f"\ufeff{LINE}\r\n",
        f"# Sticks\n\n  {LINE[:-1]}  ",
        LINE.replace(",", " , ").replace("abcd", "ABCD").replace("a:b0", "A: B0"),
        f"{GUID},Phone,a:b5,platform:Android,\r{LINE}",
    ],
)
def test_a_database_reads_the_same_however_it_was_saved(tmp_path, text):
    assert load(tmp_path, text) == ([LINE], [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("12,Stick,a:b0", "'12' is not a GUID"),
        (f"{GUID},Stick", "maps no controls"),
        (f"{GUID},Stick,a", "'a' is not a pair"),
        (f"{GUID},Stick,strat:b0", "did you mean 'start'"),
        (f"{GUID},Stick,a:7", "'a:7' names no button"),
    ],
)
def test_a_bad_line_is_named_and_the_rest_are_used(tmp_path, line, cause):
    good, (bad,) = load(tmp_path, f"{LINE}\n{line}")
    assert good == [LINE]
    assert bad.startswith("line 2: ")
    assert cause in bad


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "no mappings"), ("x", "line 1"), ("x\n" * 999, "over 100"), ("#" * (5 << 20), "limit")],
    ids=["empty", "junk", "much junk", "huge"],
)
def test_a_file_that_is_no_database_is_refused(tmp_path, text, cause):
    with pytest.raises(InputError, match=f"db.txt: .*{cause}"):
        load(tmp_path, text)


def test_a_later_mapping_replaces_that_of_the_same_device_only():
    other, newer = LINE.replace("abcd", "dcba"), LINE.replace("b0", "b1")
    mappings.remember([LINE, other])
    mappings.remember([newer])
    assert mappings.remembered() == [newer, other]
    assert mappings.forget(f"0300beef{GUID[8:]}")
    assert mappings.remembered() == [other]


@given(st.text(), st.text())
def test_any_text_is_refused_or_becomes_one_stable_line(name, field):
    for text in (f"{GUID},{name},a:b0", f"{GUID},Stick,a:b0,hint:{field}"):
        line = LINE
        with suppress(InputError):
            line = mappings.checked(text)
        assert line.splitlines() == [line] == [mappings.checked(line)]


def guide_at(control):
    guide = GuidedMapping(JoystickInfo("Stick", GUID), REST)
    for _ in range(list(PROMPTS).index(control)):
        guide.skip()
    return guide


def feed(guide, *states):
    for state in states:
        guide.feed(RawState(**{"buttons": (0, 0), "axes": REST.axes, "hats": (0,)} | state))


def test_one_press_answers_one_prompt_and_cannot_be_given_twice():
    guide = guide_at("ButtonA")
    feed(guide, {"buttons": (1, 0)}, {"buttons": (1, 1)}, {}, {"buttons": (1, 0)})
    assert (guide.sources, guide.note) == ({"ButtonA": "b0"}, "That is already ButtonA.")
    guide.back()
    feed(guide, {}, {"buttons": (0, 1)})
    assert guide.sources == {"ButtonA": "b1"}


def test_drift_and_diagonals_are_no_answer():
    guide = guide_at("DPadUp")
    feed(guide, {"axes": (0.4, -0.9)}, {"hats": (3,)})
    with pytest.raises(InputError, match="no control"):
        guide.mapping()


def test_a_trigger_with_a_switch_is_mapped_by_its_axis():
    guide = guide_at("TriggerL")
    feed(guide, {"buttons": (1, 0), "axes": (0, -0.9)}, {"buttons": (1, 0), "axes": (0, 1)}, {})
    assert (guide.sources, guide.control) == ({"TriggerL": "a1"}, "TriggerR")


@pytest.mark.parametrize(("left", "field"), [(-1, ",leftx:a0,"), (1, ",leftx:a0~,")])
def test_two_halves_make_a_whole_axis(left, field):
    guide = guide_at("LeftX-")
    feed(guide, {"axes": (left, -1)}, {"axes": (-left, -1)})
    assert field in guide.mapping()


raw_states = st.builds(
    RawState,
    st.tuples(*[st.integers(0, 1)] * 2),
    st.tuples(*[st.floats(-1, 1)] * 2),
    st.tuples(st.integers(0, 15)),
)


@given(st.lists(raw_states | st.sampled_from(["skip", "back"]), max_size=80), st.text())
def test_whatever_is_done_the_mapping_is_valid_and_uses_no_source_twice(doings, name):
    guide = GuidedMapping(JoystickInfo(name, GUID), REST)
    for doing in doings:
        getattr(guide, doing)() if isinstance(doing, str) else guide.feed(doing)
    assert len(set(guide.sources.values())) == len(guide.sources)
    if guide.sources:
        assert mappings.checked(guide.mapping()) == guide.mapping()
