"""Whether something else in the application has a better claim to input than the game."""

from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QKeySequenceEdit,
    QLineEdit,
    QPlainTextEdit,
    QTextEdit,
    QWidget,
)


def input_is_taken() -> bool:
    """Whether a menu or modal dialog is open, or a text field has the focus."""
    if QApplication.activePopupWidget() or QApplication.activeModalWidget():
        return True
    focus = QApplication.focusWidget()
    return focus is not None and (_is_text_field(focus) or _is_in_item_editor(focus))


def _is_text_field(widget: QWidget) -> bool:
    if isinstance(widget, QLineEdit | QAbstractSpinBox | QTextEdit | QPlainTextEdit):
        return not widget.isReadOnly()
    if isinstance(widget, QComboBox):
        return widget.isEditable()
    return isinstance(widget, QKeySequenceEdit) or bool(widget.property("takes_keys"))


def _is_in_item_editor(widget: QWidget) -> bool:
    parent = widget.parentWidget()
    while parent is not None and not isinstance(parent, QAbstractItemView):
        parent = parent.parentWidget()
    return parent is not None and parent.state() == QAbstractItemView.State.EditingState
