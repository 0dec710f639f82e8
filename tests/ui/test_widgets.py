from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu

from ui.theme import theme
from ui.widgets.basics import label
from ui.widgets.scrolling import Scrolling
from ui.widgets.table import Cell, Table


def test_a_table_changes_in_place_and_sends_no_signal(shown, qtbot):
    table = shown(Table("Test", "Name", "Value"))
    with qtbot.assertNotEmitted(table.currentItemChanged):
        table.show_rows([("a", Cell("1", theme().bad, "<b>why</b>")), ("b", "2")])
        table.mark_row(0)
        item = table.topLevelItem(0)
        assert item.foreground(1).color() == theme().bad
        assert "<b>" not in item.toolTip(1)
        table.show_rows([("a", "two\nlines")])
    assert (table.topLevelItemCount(), table.currentItem(), item.text(1)) == (1, item, "two lines")
    assert item.data(1, Qt.ItemDataRole.ForegroundRole) is None


def test_a_column_fits_its_text_up_to_a_limit(shown):
    table = shown(Table("Test", "A", "B", "C", widest_column=200))
    table.show_rows([("a few words", "long " * 100, "")])
    assert table.fontMetrics().horizontalAdvance("a few words") < table.columnWidth(0) < 200
    assert table.columnWidth(1) == 200


def test_tab_stops_at_a_scroll_area_only_while_it_scrolls(shown, settle):
    text = label("short")
    area = shown(Scrolling(text))
    assert area.focusPolicy() == Qt.FocusPolicy.NoFocus
    text.setText("line\n" * 200)
    settle()
    settle()
    assert area.focusPolicy() == Qt.FocusPolicy.TabFocus


def test_an_unticked_menu_item_shows_its_box_in_the_dark_theme(window):
    menu = QMenu(window)
    action = menu.addAction(" ")
    action.setCheckable(True)
    picture = menu.grab().toImage()
    inside = menu.actionGeometry(action).adjusted(2, 2, -2, -2)
    middle = [picture.pixelColor(x, inside.center().y()) for x in range(inside.x(), inside.right())]
    assert max(each.lightness() for each in middle) > theme().canvas.lightness() + 50
