"""The widget that shows the arena, with a message and the players' keys on top."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from gizmocade.desktop import theme
from gizmocade.desktop.lightbike.scene import Scene
from gizmocade.desktop.lightbike.tags import Tag, draw_tags
from gizmocade.desktop.widgets import draw_banner
from gizmocade.lightbike.rules import Round

BANNER_HEIGHTS = (0.5, 0.28, 0.72)  # shares of the arena's height, the most wanted first
BANNER_CLEARANCE = 0.17


class Banner(NamedTuple):
    headline: str
    lines: Sequence[str] = ()
    colour: QColor = theme.CYAN


class ArenaView(QWidget):
    def __init__(self, game: Round, parent: QWidget) -> None:
        super().__init__(parent)
        self.scene = Scene(game)
        self.banner: Banner | None = None
        self.tags: Sequence[Tag] = ()
        self._banner_height = BANNER_HEIGHTS[0]
        self._moving = QRegion()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName("Arena")

    def show_round(self, game: Round) -> None:
        self.scene.show(game)
        self.update()

    def announce(self, banner: Banner | None, tags: Sequence[Tag] = ()) -> None:
        self.banner, self.tags = banner, tags
        self._banner_height = max(BANNER_HEIGHTS, key=self._clearance)
        self.setAccessibleDescription(" ".join([banner.headline, *banner.lines]) if banner else "")
        self.update()

    def draw_frame(self, fraction: float) -> None:
        was_moving, self._moving = self._moving, self.scene.advance(fraction)
        self.update(self._moving + was_moving)

    def paintEvent(self, event: QPaintEvent) -> None:
        self.scene.resize(self.size(), self.devicePixelRatioF())
        area = QRectF(self.rect())
        with QPainter(self) as painter:
            self.scene.paint(painter)
            plate = QRectF()
            if self.banner:
                shift = QPointF(0, (self._banner_height - 0.5) * area.height())
                plate = draw_banner(painter, area.translated(shift), *self.banner)
            if self.tags:
                bikes = [self.scene.place_of(player) for player in range(len(self.tags))]
                draw_tags(painter, area, self.tags, bikes, plate)

    def _clearance(self, height: float) -> float:
        """How far a banner there would be from the bikes, so that it hides no crash."""
        game = self.scene.game
        gaps = (abs((bike.cell[1] + 0.5) / game.map.height - height) for bike in game.bikes)
        return min(BANNER_CLEARANCE, *gaps)
