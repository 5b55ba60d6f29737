"""The title menu."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gizmocade.arrows import messages
from gizmocade.arrows.interface import help_texts
from gizmocade.arrows.interface.front_end import FrontEnd
from gizmocade.arrows.interface.title_menu import TitleRows
from gizmocade.arrows.session.replay_file import read_replay
from gizmocade.core.controls import Control
from gizmocade.core.errors import GizmocadeError
from gizmocade.core.menu import Row
from gizmocade.core.text import sentence
from gizmocade.desktop.arrows import poster
from gizmocade.desktop.arrows.help_picture import lesson_picture
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.shell.file_dialogs import REPLAYS, ask_to_open
from gizmocade.desktop.shell.menu import PictureMenu
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme


class TitleMenu(PictureMenu):
    help_text = help_texts.TITLE_MENU

    def __init__(self, arcade: Window, front_end: FrontEnd) -> None:
        super().__init__(arcade, messages.TITLE, theme.YELLOW, messages.PITCH, Poster())
        self._front_end = front_end
        self._title_rows = TitleRows(front_end)
        self.add_column([*self._title_rows.rows, Row("Back to the arcade", press=arcade.back)])

    def controls(self) -> list[Control]:
        usual = super().controls()
        return [
            *(c._replace(keys="Enter Space") if c.keys == "Enter" else c for c in usual),
            Control("Open a replay", self._open_replay, "O Ctrl+O"),
            self.arcade.volume_control,
        ]

    def help_picture(self) -> QWidget:
        return lesson_picture()

    def shown(self) -> None:
        """The cursor stays on its row, although others come and go."""
        row = self.chosen
        self._title_rows.refresh()
        self.refresh()
        self.choose(row if row and row.visible else next(r for r in self.widgets if r.visible))

    def fit(self, unit: float) -> None:
        super().fit(unit)
        self._rows.setSpacing(round(2 * unit))  # or all nine rows would not fit

    def open_levels(self) -> None:
        self._take_row("Levels")

    def open_daily(self) -> None:
        self._take_row("Daily")

    def open_new_game(self) -> None:
        self._take_row("New game")

    def _take_row(self, name: str) -> None:
        self.choose(next(row for row in self.widgets if row.name == name))
        self._use()

    def _open_replay(self) -> None:
        if path := ask_to_open(self.arcade, "Open a replay", "", REPLAYS):
            try:
                self._front_end.watch(read_replay(path))
            except GizmocadeError as error:
                self.say(sentence(error), error=True)


class Poster(SafeOverrides, QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            poster.paint(painter, QRectF(self.rect()))
