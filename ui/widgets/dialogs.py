"""Questions, messages and file pickers."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QSettings, QSize, Qt
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QMessageBox,
    QPlainTextEdit,
    QWidget,
)

from ui.widgets.basics import column, label

CANCEL = "Cancel"


def ask(parent: QWidget, question: str, *answers: str, details: str = "") -> str:
    """The answer chosen. The first is the default, and Escape gives the last."""
    box = message_box(parent, question, details)
    buttons = [box.addButton(answer, QMessageBox.ButtonRole.ActionRole) for answer in answers]
    box.setDefaultButton(buttons[0])
    box.setEscapeButton(buttons[-1])
    box.exec()
    chosen = next(
        (a for a, b in zip(answers, buttons, strict=True) if b is box.clickedButton()), None
    )
    box.deleteLater()
    return chosen or answers[-1]


def tell(parent: QWidget, message: str, details: str = "") -> None:
    """Shows a message and returns at once."""
    box = message_box(parent, message, details)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.open()


def show_text(parent: QWidget, title: str, heading: str, text: str, accept: str = "") -> bool:
    """Shows a long text. With `accept`, that is a button, and the result says if it was chosen."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    body = QPlainTextEdit(text, readOnly=True, tabChangesFocus=True)
    body.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    standard = QDialogButtonBox.StandardButton
    buttons = QDialogButtonBox(standard.Cancel if accept else standard.Close)
    if accept:
        default = buttons.addButton(accept, QDialogButtonBox.ButtonRole.AcceptRole)
    else:
        default = buttons.button(standard.Close)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    dialog.setLayout(column(label(heading, wrap=True), body, buttons, margin=10))
    lines = min(max(text.count("\n") + 3, 6), 32)
    size = QSize(880, lines * body.fontMetrics().lineSpacing() + 100)
    dialog.resize(size.boundedTo(parent.screen().availableSize() * 0.9))
    default.setFocus()
    accepted = bool(dialog.exec())
    dialog.deleteLater()
    return accepted


def message_box(parent: QWidget, text: str, details: str) -> QMessageBox:
    box = QMessageBox(parent, textFormat=Qt.TextFormat.PlainText)
    box.setWindowTitle("Feelbench")
    box.setText(text)
    box.setDetailedText(details)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return box


def pick_file(
    parent: QWidget, settings: QSettings, title: str, filters: Sequence[str]
) -> Path | None:
    return _pick(
        _dialog(parent, settings, title, filters, QFileDialog.FileMode.ExistingFile), settings
    )


def pick_folder(parent: QWidget, settings: QSettings, title: str) -> Path | None:
    return _pick(_dialog(parent, settings, title, [], QFileDialog.FileMode.Directory), settings)


def pick_target(
    parent: QWidget,
    settings: QSettings,
    title: str,
    filters: Sequence[str],
    suggested: Path,
    confirm_replace: bool = True,
) -> Path | None:
    """A file that need not exist yet. A name typed without a suffix gets the suggested one's."""
    dialog = _dialog(parent, settings, title, filters, QFileDialog.FileMode.AnyFile)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not confirm_replace)
    dialog.setDefaultSuffix(suggested.suffix)
    dialog.selectFile(str(suggested))
    return _pick(dialog, settings)


def _dialog(
    parent: QWidget,
    settings: QSettings,
    title: str,
    filters: Sequence[str],
    mode: QFileDialog.FileMode,
) -> QFileDialog:
    dialog = QFileDialog(parent, title, str(settings.value("folder", "")))
    dialog.setFileMode(mode)
    dialog.setNameFilters([*filters, "All files (*)"])
    return dialog


def _pick(dialog: QFileDialog, settings: QSettings) -> Path | None:
    path = Path(dialog.selectedFiles()[0]) if dialog.exec() else None
    dialog.deleteLater()
    if path:
        settings.setValue("folder", str(path.parent))
    return path
