"""The menu's picture of the map and the starts."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gizmocade.core.text import counted
from gizmocade.desktop.lightbike.render.scene import draw_still
from gizmocade.desktop.lightbike.wording import map_title
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme
from gizmocade.lightbike.rules import Round


class MapPreview(SafeOverrides, QWidget):
    def __init__(self, game: Round) -> None:
        super().__init__()
        self.setAccessibleName("Preview of the map")
        self._game = game

    def show_round(self, game: Round) -> None:
        self._game = game
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        arena, box = self._game.map, QRectF(self.rect())
        caption = min(box.width(), box.height()) / 7
        box.setHeight(min(box.height(), box.width() + caption))
        with QPainter(self) as painter:
            draw_still(painter, box.adjusted(0, 1, 0, -caption), self._game)
            painter.setPen(theme.MUTED)
            painter.setFont(theme.font(caption * 0.36))
            words = f"{counted(len(self._game.bikes), 'bike')} on {map_title(arena.name)}"
            box.setTop(box.bottom() - caption)
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, words)
