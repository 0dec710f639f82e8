import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.errors import InputError
from core.moves.notation import MAX_STEPS, Step, input_text, parse_input, step_glyph
from tests.core.moves.stories import fighter, move

ACTIONS = ("punch", "kick", "heavy punch", "2nd", 'a"b')
PUNCH = Step("press", 0, ("punch",))


def directions(digits):
    return tuple(Step("direction", int(digit)) for digit in digits)


@pytest.mark.parametrize("text", ["236 punch", "2 3 6 punch", "2,3,6,PUNCH", " 236punch\t"])
def test_spacing_and_letter_case_do_not_matter(text):
    assert parse_input(text, ACTIONS) == ((*directions("236"), PUNCH),)


def test_every_kind_of_step_is_read_and_drawn():
    first, second = parse_input('[4] 6 punch + kick | 5 ~"heavy punch"', ACTIONS)
    assert [step.kind for step in first + second] == (
        ["charge", "direction", "chord", "direction", "release"]
    )
    assert list(map(step_glyph, first + second)) == [
        "[←]",
        "→",
        "punch+kick",
        "•",
        '~"heavy punch"',
    ]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("206 punch", "character 2: directions are the numpad digits"),
        ("236 pnuch", "character 5: unknown action 'pnuch'; did you mean 'punch'?"),
        ("[5] 6", "character 1: a charge is one direction other than 5"),
        ("[4 6", "character 1: a charge"),
        ("punch+", "character 6: a chord joins actions"),
        ("punch+punch", "names the same action twice"),
        ("~6", "character 1: a release is"),
        ('"punch', "never closed"),
        ("punch |", "needs at least one step"),
        ("6" * (MAX_STEPS + 1), "longer than the limit"),
        ("|".join("6" * 17), "longer than the limit"),
    ],
)
def test_bad_notation_names_the_move_the_place_and_the_cause(text, fault):
    with pytest.raises(InputError, match=r"^moves\.fireball\.input: ") as error:
        fighter(move("fireball", text))
    assert fault in str(error.value)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"cancels": [{"into": "jib"}]}, "moves.jab.cancels.0: unknown move 'jib'"),
        ({"preinputs": [{"allow": ["jib"]}]}, "moves.jab.preinputs.0: unknown move 'jib'"),
        ({"cancels": [{"into": "jab", "input": "0"}]}, "moves.jab.cancels.0.input: '0'"),
    ],
)
def test_a_bad_reference_names_its_window(keys, message):
    with pytest.raises(InputError, match=f"^{message}"):
        fighter(move("jab", "punch", **keys))


names = st.sampled_from(ACTIONS)
steps = st.one_of(
    st.builds(Step, st.just("direction"), st.integers(1, 9), st.just(())),
    st.builds(Step, st.just("charge"), st.sampled_from([1, 2, 4, 6, 8]), st.just(())),
    st.builds(Step, st.sampled_from(["press", "release"]), st.just(0), st.tuples(names)),
    st.builds(
        Step, st.just("chord"), st.just(0), st.lists(names, min_size=2, unique=True).map(tuple)
    ),
)


@given(st.lists(st.lists(steps, min_size=1, max_size=6).map(tuple), min_size=1, max_size=3))
def test_what_is_written_reads_back_the_same(alternatives):
    assert parse_input(input_text(alternatives), ACTIONS) == tuple(alternatives)


@given(st.lists(st.sampled_from([*'0256[]+~|", \\\né٣', "punch", "kick"])).map("".join) | st.text())
def test_any_text_is_read_or_refused_in_one_line(text):
    try:
        read = parse_input(text, ACTIONS)
    except InputError as error:
        read = str(error)
    if isinstance(read, str):
        assert "\n" not in read
    else:
        assert parse_input(input_text(read), ACTIONS) == read
