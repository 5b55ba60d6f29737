"""The title menu."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gizmocade.arrows import messages
from gizmocade.arrows.interface.front_end import FrontEnd
from gizmocade.arrows.interface.title_menu import TitleRows
from gizmocade.core.controls import Control
from gizmocade.core.menu import Row
from gizmocade.desktop.arrows import poster
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.shell.menu import PictureMenu
from gizmocade.desktop.shell.window import Window
from gizmocade.desktop.ui import theme


class TitleMenu(PictureMenu):
    def __init__(self, arcade: Window, front_end: FrontEnd) -> None:
        super().__init__(arcade, messages.TITLE, theme.YELLOW, messages.PITCH, Poster())
        self._title_rows = TitleRows(front_end)
        self.add_column([*self._title_rows.rows, Row("Back to the arcade", press=arcade.back)])

    def controls(self) -> list[Control]:
        usual = super().controls()
        return [c._replace(keys="Enter Space") if c.keys == "Enter" else c for c in usual]

    def shown(self) -> None:
        self._title_rows.refresh()
        self.refresh()
        self.choose(next(row for row in self._title_rows.rows if row.visible))


class Poster(SafeOverrides, QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            poster.paint(painter, QRectF(self.rect()))
