import pytest

from ui.combos.selection import select_move
from ui.combos.workspace import CombosWorkspace
from workbench.document import Document
from workbench.preset_files import built_in_preset
from workbench.take_files import find_take, read_take


@pytest.fixture
def lab(bench, shown):
    """The workspace, with the fighter preset open and its fireball selected."""
    bench.open_document(Document(built_in_preset("fighter")))
    bench.session.set_moving(False)
    select_move(bench, "fireball")
    return shown(CombosWorkspace(bench))


@pytest.fixture
def tab(lab, settle):
    def tab(page):
        lab.tabs.setCurrentWidget(page)
        settle()
        return page

    return tab


@pytest.fixture
def example(bench):
    def example(name):
        take = read_take(find_take(name))
        bench.open_document(Document(take.header.preset))
        bench.show_take(take, name)

    return example


@pytest.fixture
def quarter_circle(play):
    def quarter_circle(first_gap_ms=50, forward="ArrowRight", rest_ms=800):
        play(first_gap_ms, ArrowDown=1)
        play(50, (forward, 1))
        play(50, ArrowDown=0)
        play(50, KeyJ=1)
        play(rest_ms, (forward, 0), KeyJ=0)

    return quarter_circle
