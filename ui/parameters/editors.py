"""An editor for each kind of declared parameter."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QDoubleSpinBox, QLineEdit, QSlider, QWidget

from core.preset.params import Param
from core.ticks import frames_text, smallest_ms, ticks_in
from ui.widgets.basics import ElidedLabel, column, label, row, tip, tool_button

W = TypeVar("W", bound=QWidget)

_FIELD_WIDTH = 96


class _Slider(QSlider):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling the panel must not change what passes under the pointer.


class _SpinBox(QDoubleSpinBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class _ComboBox(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Editor(QWidget):
    """Shows a value and reports what the user makes of it. It keeps no value of its own."""

    edited = Signal(object)
    finished = Signal()
    """A drag or an entry has ended, and the next edit is a step of its own."""

    def __init__(self, param: Param) -> None:
        super().__init__(toolTip=tip(param.help))
        self.param = param
        self._original: Any = None
        self._shown: object = None
        self.title = ElidedLabel()
        self.title.show_text(param.title, param.help)
        self.reset = tool_button("↺", lambda: self._commit(self._original), f"Reset {param.title}")

    def show_value(self, value: Any, original: Any, tick_hz: int = 0) -> None:
        """`original` is what reset goes back to. `tick_hz` makes a window step by frames."""
        self._draw(value, tick_hz)
        if (value, original) != self._shown:
            self._shown, self._original = (value, original), original
            self.reset.setEnabled(value != original)
            self.reset.setToolTip(tip(f"Reset to {original} {self.param.unit}".strip()))

    def _draw(self, value: Any, tick_hz: int) -> None:
        raise NotImplementedError

    def _named(self, widget: W) -> W:
        widget.setAccessibleName(self.param.title)
        return widget

    def _commit(self, value: object) -> None:
        self.edited.emit(value)
        self.finished.emit()

    def _leave(self, field: QWidget) -> None:
        """Gives the keys back to the game, as a field with the focus would keep them."""
        self.finished.emit()
        if field.hasFocus():
            field.clearFocus()


class NumberEditor(Editor):
    def __init__(self, param: Param) -> None:
        super().__init__(param)
        self._tick_hz = 0
        self.field = self._named(_SpinBox())
        self.field.setKeyboardTracking(False)
        self.field.setDecimals(0 if param.kind == "int" else 3 if param.slide_to <= 1 else 2)
        self.field.setRange(param.least, param.most)
        self.field.setSingleStep(1 if param.kind == "int" else self._float_step)
        self.field.setSuffix(f" {param.unit}" if param.unit else "")
        self.field.setButtonSymbols(QDoubleSpinBox.ButtonSymbols.NoButtons)
        self.field.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.field.setFixedWidth(_FIELD_WIDTH)
        self.field.valueChanged.connect(self._typed)
        self.field.editingFinished.connect(lambda: self._leave(self.field))
        self.slider = self._named(_Slider(Qt.Orientation.Horizontal))
        self.slider.setPageStep(1)
        self.slider.valueChanged.connect(lambda stop: self.edited.emit(self._value_at(stop)))
        self.slider.sliderReleased.connect(self.finished)
        self.frames = label(muted=True)
        top = row(self.title, self.frames, self.field, self.reset, spacing=4)
        self.setLayout(column(top, self.slider, spacing=0))

    @property
    def _float_step(self) -> float:
        return 0.01 if self.param.slide_to <= 1 else 0.05 if self.param.slide_to <= 10 else 0.5

    def _typed(self, value: float) -> None:
        self.edited.emit(round(value) if self.param.kind == "int" else value)

    def _value_at(self, stop: int) -> float:
        if self._tick_hz:
            return min(smallest_ms(stop, self._tick_hz), int(self.param.most))
        return stop if self.param.kind == "int" else round(stop * self._float_step, 3)

    def _stop_at(self, value: float) -> int:
        if self._tick_hz:
            return ticks_in(int(value), self._tick_hz)
        return round(value if self.param.kind == "int" else value / self._float_step)

    def _draw(self, value: Any, tick_hz: int) -> None:
        param = self.param
        self._tick_hz = tick_hz if param.unit == "ms" else 0
        with QSignalBlocker(self.field), QSignalBlocker(self.slider):
            if not self.slider.isSliderDown():
                least, most = min(max(param.least, 0), value), max(param.slide_to, value)
                self.slider.setRange(self._stop_at(least), self._stop_at(most))
            self.slider.setValue(self._stop_at(value))
            if self.field.value() != value:
                self.field.setValue(value)
        if self._tick_hz:
            self.frames.setText(frames_text(self._stop_at(value)))


class ChoiceEditor(Editor):
    def __init__(self, param: Param) -> None:
        super().__init__(param)
        self.box = self._named(_ComboBox())
        self.offer(param.choices)
        self.box.textActivated.connect(self._commit)
        self.setLayout(row(self.title, self.box, self.reset, spacing=4))

    def offer(self, choices: tuple[str, ...]) -> None:
        self.box.clear()
        self.box.addItems(choices)
        self.box.setMinimumWidth(_FIELD_WIDTH)
        self.box.setMaximumWidth(2 * _FIELD_WIDTH)

    def _draw(self, value: Any, tick_hz: int) -> None:
        self.box.setCurrentIndex(self.box.findText(value))


class SwitchEditor(Editor):
    def __init__(self, param: Param) -> None:
        super().__init__(param)
        self.box = self._named(QCheckBox())
        self.box.clicked.connect(self._commit)
        self.setLayout(row(self.title, self.box, self.reset, spacing=4))

    def _draw(self, value: Any, tick_hz: int) -> None:
        self.box.setChecked(value)


class TextEditor(Editor):
    def __init__(self, param: Param) -> None:
        super().__init__(param)
        self.field = self._named(QLineEdit(maxLength=int(param.most)))
        self.field.setFixedWidth(2 * _FIELD_WIDTH - 30)
        self.field.editingFinished.connect(self._entered)
        self.setLayout(row(self.title, self.field, self.reset, spacing=4))

    def _entered(self) -> None:
        if self.field.isModified():
            self.field.setModified(False)
            self.edited.emit(self.field.text())
        self._leave(self.field)

    def _draw(self, value: Any, tick_hz: int) -> None:
        if not self.field.isModified() and self.field.text() != value:
            self.field.setText(value)
            self.field.setCursorPosition(0)


_EDITORS: dict[str, Callable[[Param], Editor]] = {
    "int": NumberEditor,
    "float": NumberEditor,
    "choice": ChoiceEditor,
    "bool": SwitchEditor,
    "text": TextEditor,
}


def has_editor(param: Param) -> bool:
    return param.kind in _EDITORS


def editor_for(param: Param) -> Editor:
    return _EDITORS[param.kind](param)
