"""The widget that shows the arena, with a message and the players' keys on top."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from gizmocade.desktop.lightbike.render.scene import RoundScene, fitted
from gizmocade.desktop.lightbike.render.tags import Tag, draw_tags
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.widgets import draw_banner
from gizmocade.lightbike.rules import Round

BANNER_HEIGHTS = (0.5, 0.28, 0.72)  # shares of the arena's height, the most wanted first
BANNER_CLEARANCE = 0.17


class Banner(NamedTuple):
    headline: str
    lines: Sequence[str] = ()
    color: QColor = theme.CYAN


class ArenaView(SafeOverrides, QWidget):
    """The map is in the middle, so a long, thin one can be given room for the messages."""

    def __init__(self, game: Round, parent: QWidget) -> None:
        super().__init__(parent)
        self.scene = RoundScene(game)
        self.banner: Banner | None = None
        self.tags: Sequence[Tag] = ()
        self._banner_height = BANNER_HEIGHTS[0]
        self._moving = QRegion()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName("Arena")

    def show_round(self, game: Round) -> None:
        self.scene.show(game)
        self.announce(None)

    def announce(self, banner: Banner | None, tags: Sequence[Tag] = ()) -> None:
        self.banner, self.tags = banner, tags
        self._banner_height = max(BANNER_HEIGHTS, key=self._clearance)
        self.setAccessibleDescription(" ".join([banner.headline, *banner.lines]) if banner else "")
        self.update()

    def draw_frame(self, fraction: float) -> None:
        was_moving, self._moving = self._moving, self.scene.advance(fraction)
        self.update((self._moving + was_moving).translated(self._map_box().topLeft()))

    def paintEvent(self, event: QPaintEvent) -> None:
        area, box = QRectF(self.rect()), self._map_box()
        self.scene.resize(box.size(), self.devicePixelRatioF())
        with QPainter(self) as painter:
            if box != self.rect():
                painter.fillRect(area, theme.NIGHT)
            painter.translate(box.topLeft())
            self.scene.paint(painter)
            painter.resetTransform()
            plate = QRectF()
            if self.banner:
                shift = QPointF(0, (self._banner_height - 0.5) * area.height())
                plate = draw_banner(painter, area.translated(shift), *self.banner)
            if self.tags:
                places = map(self.scene.place_of, range(len(self.tags)))
                bikes = [place.translated(box.topLeft()) for place in places]
                draw_tags(painter, area, self.tags, bikes, plate)

    def _map_box(self) -> QRect:
        size = fitted(self.scene.game.map, QSizeF(self.size()))
        spare = self.size() - size
        return QRect(QPoint(spare.width() // 2, spare.height() // 2), size)

    def _clearance(self, height: float) -> float:
        """How far a banner there would be from the bikes, so that it hides no crash."""
        game, share = self.scene.game, self._map_box().height() / max(1, self.height())
        rows = ((bike.cell[1] + 0.5) / game.map.height for bike in game.bikes)
        return min(BANNER_CLEARANCE, *(abs(0.5 + (row - 0.5) * share - height) for row in rows))
