"""Asking for a name, which is typed, picked from those used before, or spelled with a gamepad."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QLineEdit, QVBoxLayout, QWidget

from gizmocade.core.controls import Control, PadButton
from gizmocade.core.menu import stepped
from gizmocade.desktop.gizmoball import help_texts
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.scaled import Scaled
from gizmocade.desktop.ui.widgets import NeonHeading, label
from gizmocade.gizmoball.session.players import KNOWN_NAMES, LONGEST_NAME, tidy_name

SPACE, ERASE, DONE = "Space", "Erase", "Done"
TILES = (*"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-", SPACE, ERASE, DONE)
COLUMNS = 10
MOVES = {PadButton.LEFT: (-1, 0), PadButton.RIGHT: (1, 0), PadButton.UP: (0, -1)}
MOVES[PadButton.DOWN] = 0, 1


class LetterGrid(SafeOverrides, QWidget):
    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.place = 0
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAccessibleName("Letters")

    def move_by(self, across: int, down: int) -> None:
        row, column = divmod(self.place, COLUMNS)
        self.place = ((row + down) * COLUMNS + (column + across) % COLUMNS) % len(TILES)
        self.update()

    def pick(self) -> None:
        self.picked.emit(TILES[self.place])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for place in range(len(TILES)):
            if self._box_of(place).contains(event.position()):
                self.place = place
                self.update()
                self.pick()

    def paintEvent(self, event: QPaintEvent) -> None:
        with theme.smooth_painter(self) as painter:
            for place, tile in enumerate(TILES):
                box, lit = self._box_of(place), place == self.place
                painter.setPen(theme.pen(theme.CYAN if lit else theme.GRID, 2 if lit else 1))
                painter.setBrush(theme.mixed(theme.PANEL, theme.CYAN, 0.2 * lit))
                painter.drawRoundedRect(box, 7, 7)
                painter.setPen(theme.YELLOW if tile == DONE else theme.TEXT)
                painter.setFont(theme.font(box.height() * (0.3 if tile[1:] else 0.5), bold=True))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, tile)

    def _box_of(self, place: int) -> QRectF:
        row, column = divmod(place, COLUMNS)
        width, height = self.width() / COLUMNS, self.height() * COLUMNS / len(TILES)
        return QRectF(column * width, row * height, width, height).adjusted(3, 3, -3, -3)


class NameScreen(Scaled, Screen):
    help_text = help_texts.NAME

    def __init__(
        self, arcade: Window, question: str, name: str, take: Callable[[str], object]
    ) -> None:
        super().__init__(arcade, "Your name")
        self._take, self._known = take, KNOWN_NAMES.get(arcade.store)
        self._heading = NeonHeading(question, theme.PINK)
        self.field = QLineEdit(name, maxLength=LONGEST_NAME, placeholderText="Your name")
        self.field.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.field.setAccessibleName(question)
        self.field.selectAll()
        self.letters = LetterGrid()
        self.letters.picked.connect(self._spell)
        self._earlier = label("  ·  ".join(self._known[:6]), "muted")
        column = QVBoxLayout(self)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        column.addStretch()
        column.addWidget(self._heading)
        for widget in self.field, self._earlier, self.letters:
            column.addWidget(widget, 0, Qt.AlignmentFlag.AlignHCenter)
        column.addStretch()

    def fit(self, unit: float) -> None:
        self._heading.setFixedHeight(round(60 * unit))
        self.field.setFixedSize(round(400 * unit), round(56 * unit))
        self.field.setFont(theme.font(28 * unit, bold=True))
        self._earlier.setFixedHeight(round(34 * unit))
        self._earlier.setFont(theme.font(14 * unit))
        self.letters.setFixedSize(round(600 * unit), round(200 * unit))

    def controls(self) -> list[Control]:
        pad, letters = bool(self.arcade.gamepads.connected), self.letters
        recalls = (-1, "Up", PadButton.LEFT_SHOULDER), (1, "Down", PadButton.RIGHT_SHOULDER)
        return [
            Control("Done", self._finish, "Enter", PadButton.START),
            *(
                Control("Earlier names", partial(self._recall, step), key, button)
                for step, key, button in recalls
                if self._known
            ),
            Control("Add the letter", letters.pick, "", PadButton.A, listed=pad),
            Control("Erase", self.field.backspace, "", PadButton.X, listed=pad),
            *(
                Control("Choose", partial(letters.move_by, *by), "", button, listed=False)
                for button, by in MOVES.items()
            ),
        ]

    def shown(self) -> None:
        self.field.setFocus()

    def _spell(self, tile: str) -> None:
        if tile == DONE:
            self._finish()
        elif tile == ERASE:
            self.field.backspace()
        else:
            self.field.insert(" " if tile == SPACE else tile)

    def _recall(self, step: int) -> None:
        name, known = self.field.text(), self._known
        self.field.setText(stepped(known, name, step) if name in known else known[0])
        self.field.selectAll()

    def _finish(self) -> None:
        name = tidy_name(self.field.text())
        self.arcade.back()
        self._take(name)
