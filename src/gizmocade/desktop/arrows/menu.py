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
        """The cursor stays on its row, although others come and go."""
        row = self.chosen
        self._title_rows.refresh()
        self.refresh()
        self.choose(row if row and row.visible else next(r for r in self.widgets if r.visible))

    def fit(self, unit: float) -> None:
        super().fit(unit)
        self._rows.setSpacing(round(2 * unit))  # or all nine rows would not fit


class Poster(SafeOverrides, QWidget):
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            poster.paint(painter, QRectF(self.rect()))
