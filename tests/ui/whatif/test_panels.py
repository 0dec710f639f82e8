import pytest

from tests.builders import make_preset
from ui.theme import LIGHT, apply_theme
from ui.whatif.ab_panel import ABPanel
from ui.whatif.parts import HIDDEN_IN_TRIAL
from ui.whatif.queue_panel import QueuePanel
from ui.whatif.rates_panel import RatesPanel
from ui.whatif.sweep_panel import SweepPanel
from workbench.document import Document
from workbench.news import News

TELLING = [SweepPanel, RatesPanel, QueuePanel]


@pytest.mark.parametrize("kind", [*TELLING, ABPanel])
def test_a_panel_is_small_enough_and_follows_the_theme(kind, bench, shown, settle, near_misses):
    panel = shown(kind(bench), (360, 260))
    assert panel.size().toTuple() == (360, 260)
    dark = panel.grab().toImage()
    apply_theme(LIGHT)
    bench.session.tell(News.THEME)
    settle()
    assert panel.grab().toImage() != dark


@pytest.mark.parametrize("kind", TELLING)
def test_nothing_tells_which_preset_is_on_in_a_blind_trial(kind, bench, shown, settle, near_misses):
    panel = shown(kind(bench))
    assert not panel.hint.isVisible()
    bench.session.set_audition(bench.preset, blind=True)
    settle()
    assert (panel.hint.isVisible(), panel.hint.text()) == (True, HIDDEN_IN_TRIAL)
    bench.session.set_audition(None)
    settle()
    assert not panel.hint.isVisible()


@pytest.mark.parametrize("kind", TELLING)
def test_a_preset_without_actions_gets_a_hint(kind, qtbot, bench, shown, settle, near_misses):
    panel = shown(kind(bench))
    bench.open_document(Document(make_preset()))
    qtbot.waitUntil(lambda: settle() or panel.hint.isVisible())
    assert panel.hint.text()
