from tests.builders import make_take, tap
from ui.whatif.rates_panel import RatesPanel


def test_each_rate_has_a_row_and_estimates_say_so(bench, shown, settle, near_misses):
    panel = shown(RatesPanel(bench))
    assert [row[0] for row in panel.table.rows] == [
        "30 Hz, estimate",
        "60 Hz, as recorded",
        "120 Hz, estimate",
        "144 Hz, estimate",
    ]
    assert panel.table.rows[1][1:] == ("1", "3", "25%", "1")
    panel.action_box.choose("dash")
    settle()
    assert panel.table.rows[1][1:] == ("0", "1", "0%", "0")


def test_an_unusual_recorded_rate_is_listed_too(bench, shown):
    bench.show_take(make_take(tap(100), tick_hz=50), "PAL")
    assert shown(RatesPanel(bench)).table.rows[1][0] == "50 Hz, as recorded"


def test_a_take_without_presses_gets_a_hint(bench, shown):
    assert "No presses yet" in shown(RatesPanel(bench)).hint.text()
