"""Tab goes in reading order. Qt's own order is that of creation, and panels are made on demand."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget


def next_stop(window: QWidget, forwards: bool) -> QWidget | None:
    stops = [*tab_stops(window)][:: 1 if forwards else -1]
    here = window.focusWidget()
    after = stops.index(here) + 1 if here in stops else 0
    return stops[after % len(stops)] if stops else None


def tab_stops(widget: QWidget) -> Iterator[QWidget]:
    takes_tab = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value
    if takes_tab and widget.focusProxy() is None:
        yield widget
    children = [child for child in widget.children() if isinstance(child, QWidget)]
    children.sort(key=lambda child: (child.y(), child.x()))
    layout = widget.layout()
    laid_out = _in_layout(layout) if isinstance(layout, QBoxLayout) else ()
    for child in dict.fromkeys([*laid_out, *children]):
        if child.isVisible() and child.isEnabled() and not child.isWindow():
            yield from tab_stops(child)


def _in_layout(layout: QLayout) -> Iterator[QWidget]:
    for item in filter(None, map(layout.itemAt, range(layout.count()))):
        if (widget := item.widget()) is not None:
            yield widget
        elif (inner := item.layout()) is not None:
            yield from _in_layout(inner)
