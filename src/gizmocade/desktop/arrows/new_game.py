"""The form that starts a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QHBoxLayout, QLineEdit, QWidget

from gizmocade.arrows import Board, Puzzle, first_board
from gizmocade.arrows.interface.new_game import ADVICE, NewGameForm
from gizmocade.core.controls import Control, Hint
from gizmocade.core.errors import GizmocadeError
from gizmocade.desktop.arrows.game import GameScreen
from gizmocade.desktop.arrows.render.board_view import BoardView
from gizmocade.desktop.arrows.scaled_column import Page, centred
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import Button, label

SIDEWAYS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: +1}


class NewGame(Page):
    def __init__(self, arcade: Window) -> None:
        super().__init__(arcade, "New game")
        self._form = NewGameForm(arcade.store)
        self.steppers = {
            name: Stepper(name, partial(self._change, name), self._start)
            for name in self._form.values
        }
        self.field = QLineEdit(placeholderText="Leave empty for a random game")
        self.field.setAccessibleName("Game ID or seed")
        self.field.returnPressed.connect(self._start)
        self.advice = centred(ADVICE, "muted")
        self._preview = BoardView(self._sample())
        self._fields = QWidget()
        rows = QGridLayout(self._fields)
        rows.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        rows.setSpacing(10)
        for line, (name, widget) in enumerate((*self.steppers.items(), ("ID or seed", self.field))):
            rows.addWidget(label(name, "muted"), line, 0)
            rows.addWidget(widget, line, 1)
        for widget in (self.advice, Button("Play", self._start, "primary")):
            rows.addWidget(widget, rows.rowCount(), 0, 1, 2)
        row = QHBoxLayout()
        row.addStretch(5)
        row.addWidget(self._preview)
        row.addStretch(1)
        row.addWidget(self._fields)
        row.addStretch(5)
        self.column.addWidget(self.heading)
        self.column.addStretch(1)
        self.column.addLayout(row)
        self.column.addStretch(1)
        self.setFocusProxy(self.steppers["Width"])
        self._refresh()

    def controls(self) -> list[Control]:
        # Buttons move the focus themselves; the text field passes these keys on.
        return [
            Control("Previous", self.focusPreviousChild, "Up", listed=False),
            Control("Next", self.focusNextChild, "Down", listed=False),
            Control("Paste an ID", self._paste, "Ctrl+V"),
        ]

    def hints(self) -> list[Hint]:
        own = [Hint("Enter", "Play", self._start), Hint("↑ ↓", "Choose"), Hint("← →", "Change")]
        return own + super().hints()

    def fit(self) -> None:
        super().fit()
        self._preview.setFixedSize(self.px(420), self.px(420))
        self._fields.setFixedWidth(self.px(440))

    def _paste(self) -> None:
        self.field.setFocus()
        self.field.selectAll()
        self.field.paste()

    def _sample(self) -> Board:
        return first_board(Puzzle(self._form.rules, "sample"))

    def _change(self, name: str, step: int) -> None:
        self._form.change(name, step)
        self._refresh()

    def _refresh(self) -> None:
        for name, value in self._form.values.items():
            self.steppers[name].setText(value.capitalize())
            self.steppers[name].setAccessibleDescription(value)
        self._preview.show_board(self._sample())

    def _start(self) -> None:
        arcade = self.arcade
        try:
            attempt = self._form.start(self.field.text())
        except GizmocadeError as error:
            self.advice.setText(str(error))
            self.advice.setStyleSheet(f"color: {theme.RED.name()};")
            return
        arcade.back()
        arcade.push(GameScreen(arcade, attempt))


class Stepper(Button):
    """A value that left and right change, so that a gamepad can set it too."""

    def __init__(self, name: str, change: Callable[[int], None], enter: Callable[[], None]) -> None:
        super().__init__("", enter)
        self._change = change
        self.setAccessibleName(name)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := SIDEWAYS.get(event.key()):
            self._change(step)
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._change(-1 if event.position().x() < self.width() / 2 else +1)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        inside = QRectF(self.rect()).adjusted(14, 0, -14, 0)
        with QPainter(self) as painter:
            painter.setPen(theme.CYAN if self.hasFocus() else theme.MUTED)
            for side, sign in (
                (Qt.AlignmentFlag.AlignLeft, "←"),
                (Qt.AlignmentFlag.AlignRight, "→"),
            ):
                painter.drawText(inside, side | Qt.AlignmentFlag.AlignVCenter, sign)
