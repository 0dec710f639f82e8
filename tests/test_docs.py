import re
from pathlib import Path

import pytest

from core import load_preset
from core.review.reviewer import review_take
from core.take.parser import parse_take
from tests import reference
from tests.builders import verdicts
from ui.cli import main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(page):
    return page.read_text(encoding="utf-8")


def block(page, language):
    return re.search(f"```{language}\n(.*?)```", text_of(ROOT / page), re.DOTALL)[1]


def test_the_reference_is_up_to_date():
    assert text_of(reference.PAGE) == reference.page()


def test_the_example_preset_and_take_work_together():
    preset, take = (block("docs/formats.md", kind).encode() for kind in ("json", "jsonl"))
    review = review_take(parse_take(take), load_preset(preset))
    assert (verdicts(review), review.shifts.any()) == (["buffered"], False)


def test_the_readmes_command_prints_what_it_shows(capsys):
    command, output = block("README.md", "console").split("\n", 1)
    main(command.split()[2:])
    assert capsys.readouterr().out == output


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https)([\w./-]*)(?:#([\w-]+))?\)", text_of(page)):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.MULTILINE)
            assert anchor in {re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings}
