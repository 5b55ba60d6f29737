"""The widget that shows the arena, with the players' keys or a countdown on top."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from gizmocade.desktop.lightbike.render.banner import Banner
from gizmocade.desktop.lightbike.render.scene import RoundScene, fitted
from gizmocade.desktop.lightbike.render.tags import PlacedTag, Tag, draw_tag, place_tags
from gizmocade.desktop.overrides import SafeOverrides
from gizmocade.desktop.ui import theme
from gizmocade.lightbike.rules import Round


class ArenaView(SafeOverrides, QWidget):
    """The map is in the middle, so a long, thin one can be given room for the messages."""

    announced = Signal()
    """The banner has changed. It is drawn by the parent, as it may have to stand outside."""

    def __init__(self, game: Round, parent: QWidget) -> None:
        super().__init__(parent)
        self.scene = RoundScene(game)
        self.banner: Banner | None = None
        self.tags: Sequence[Tag] = ()
        self.count = 0  # of a countdown
        self._moving = QRegion()
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName("Arena")

    def show_round(self, game: Round) -> None:
        self.scene.show(game)
        self.announce(None)

    def announce(self, banner: Banner | None, tags: Sequence[Tag] = ()) -> None:
        self.banner, self.tags = banner, tags
        self.setAccessibleDescription(" ".join([banner.headline, *banner.lines]) if banner else "")
        self.announced.emit()
        self.update()

    def draw_frame(self, fraction: float) -> None:
        was_moving, self._moving = self._moving, self.scene.advance(fraction)
        self.update((self._moving + was_moving).translated(self.map_box().topLeft()))

    def placed_tags(self) -> list[PlacedTag]:
        bikes = self._bikes()[: len(self.tags)]
        return place_tags(QRectF(self.rect()), self.tags, bikes, self.hidden_by)

    def is_clear(self, box: QRectF) -> bool:
        """Whether something there would hide no wall, trail, bike or tag."""
        if self.hidden_by(box) or any(map(box.intersects, self._bikes())):
            return False
        return not any(box.intersects(each.box) for each in self.placed_tags())

    def hidden_by(self, box: QRectF) -> int:
        """The cells of wall or trail under a box."""
        return self.scene.filled_cells(box.translated(-self.map_box().topLeft()))

    def paintEvent(self, event: QPaintEvent) -> None:
        box = self.map_box()
        with QPainter(self) as painter:
            if box != self.rect():
                painter.fillRect(self.rect(), theme.NIGHT)
            painter.translate(box.topLeft())
            self.scene.paint(painter)
            painter.resetTransform()
            if self.count:  # faintly, so that the walls show through
                painter.setPen(theme.faded(theme.CYAN, 0.45))
                painter.setFont(theme.font(self.height() / 3, bold=True))
                painter.drawText(self.rect(), Qt.AlignmentFlag.AlignCenter, str(self.count))
            for tag in self.placed_tags() if self.tags else ():
                draw_tag(painter, tag)

    def _bikes(self) -> list[QRectF]:
        corner, players = self.map_box().topLeft(), range(len(self.scene.game.bikes))
        return [self.scene.place_of(player).translated(corner) for player in players]

    def map_box(self) -> QRect:
        """Where the map is. The scene is fitted to it."""
        size = fitted(self.scene.game.map, QSizeF(self.size()))
        self.scene.resize(size, self.devicePixelRatioF())
        spare = self.size() - size
        return QRect(QPoint(spare.width() // 2, spare.height() // 2), size)
