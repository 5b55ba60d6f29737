"""The picture of a round. Trails are kept in an image, so a frame draws only what is new."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF
from PySide6.QtGui import QImage, QPainter, QRegion

from gizmocade.desktop.lightbike import sprites
from gizmocade.desktop.lightbike.floor import paint_floor
from gizmocade.desktop.lightbike.glide import Glide
from gizmocade.desktop.lightbike.style import PLAYER_COLOURS
from gizmocade.desktop.lightbike.trails import TrailBrush
from gizmocade.lightbike.bike import Cause
from gizmocade.lightbike.maps import Map
from gizmocade.lightbike.rules import Round


def fitted(arena: Map, room: QSizeF) -> QSize:
    """The largest size with the map's proportions."""
    cell = min(room.width() / arena.width, room.height() / arena.height)
    return QSize(max(2, round(arena.width * cell)), max(2, round(arena.height * cell)))


class Scene:
    """Call `follow` after each tick, then `advance` and `paint` for each frame."""

    def __init__(self, game: Round) -> None:
        self.game = game
        self._size, self._ratio = QSize(), 1.0
        self._floor = self._picture = QImage()
        self._drawn: list[float] = []  # the distance of each trail that is in the picture
        self.show(game)

    @property
    def at_rest(self) -> bool:
        return not self._burst_ages and all(glide.at_rest for glide in self._glides)

    def show(self, game: Round) -> None:
        """Jump to a round as it stands: another one, or the same one further on."""
        if game.map != self.game.map:
            self._floor = QImage()
        if game is not self.game:
            self._picture = QImage()
        self.game = game
        self._glides = [Glide(game, player) for player in range(len(game.bikes))]
        self._brushes = [TrailBrush(colour, game.map.cell_size) for colour in PLAYER_COLOURS]
        self._bike_length = 0.6 + 21 / game.map.cell_size  # cells
        self._burst_ages: dict[int, int] = {}
        self._fraction = 1.0

    def resize(self, size: QSize, ratio: float) -> None:
        if (size, ratio) != (self._size, self._ratio):
            self._size, self._ratio = size, ratio
            self._floor = self._picture = QImage()

    def follow(self) -> None:
        for glide in self._glides:
            glide.follow()
        ages = self._burst_ages.items()
        self._burst_ages = {player: age + 1 for player, age in ages if age < sprites.BURST_TICKS}

    def burst(self, player: int) -> None:
        self._burst_ages[player] = 0

    def advance(self, fraction: float) -> QRegion:
        """Move to a moment between the last two ticks. Returns all that is moving there."""
        self._fraction = fraction
        region = QRegion()
        for player, glide in enumerate(self._glides):
            reach = max(self._brushes[player].reach, self._bike_length * sprites.BIKE_REACH)
            if player in self._burst_ages:
                reach = max(reach, sprites.BURST_REACH / self.game.map.cell_size + 1)
            distance = glide.distance(fraction)
            if not self._picture.isNull():
                reach += max(0, distance - self._drawn[player])
            region += self._around(glide.point(distance), reach).toAlignedRect()
        return region

    def place_of(self, player: int) -> QRectF:
        """The square about a bike, in the painter's units."""
        glide = self._glides[player]
        return self._around(glide.point(glide.distance(self._fraction)), self._bike_length * 0.8)

    def paint(self, painter: QPainter) -> None:
        self._extend_trails()
        painter.drawImage(0, 0, self._picture)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._scale_to_cells(painter)
        for player in range(len(self._glides)):
            self._paint_bike(painter, player)
        for player in range(len(self._glides)):
            self._paint_crash(painter, player)
        painter.restore()

    def _extend_trails(self) -> None:
        if self._floor.isNull():
            self._floor = paint_floor(self.game.map, self._size * self._ratio)
            self._floor.setDevicePixelRatio(self._ratio)
        if self._picture.isNull():
            self._picture = self._floor.copy()
            self._drawn = [glide.start for glide in self._glides]
        with QPainter(self._picture) as painter:
            self._scale_to_cells(painter)
            for player, glide in enumerate(self._glides):
                distance = glide.distance(self._fraction)
                if distance > self._drawn[player]:
                    corners = list(glide.corners(self._drawn[player], distance))
                    self._brushes[player].draw(painter, corners)
                    self._drawn[player] = distance

    def _paint_bike(self, painter: QPainter, player: int) -> None:
        bike, glide = self.game.bikes[player], self._glides[player]
        distance = glide.distance(self._fraction)
        angle = glide.angle(distance, self._bike_length * 0.6)
        with _placed(painter, glide.point(distance), self._bike_length, angle):
            if bike.alive:
                effect = bike.effect_on(self.game.ticks) if glide.riding else None
                sprites.draw_bike(painter, PLAYER_COLOURS[player], effect)
            else:
                sprites.draw_wreck(painter, PLAYER_COLOURS[player])

    def _paint_crash(self, painter: QPainter, player: int) -> None:
        bike = self.game.bikes[player]
        if bike.crash is None:
            return
        ahead = 0 if bike.crash.cause is Cause.FORFEIT else 0.5
        impact = QPointF(*bike.cell) + QPointF(0.5, 0.5) + QPointF(*bike.heading.value) * ahead
        with _placed(painter, self._kept_in_view(impact), self._bike_length):
            sprites.draw_crash_mark(painter, PLAYER_COLOURS[player])
        if player in self._burst_ages:
            age = (self._burst_ages[player] + self._fraction) / (sprites.BURST_TICKS + 1)
            with _placed(painter, impact, sprites.BURST_REACH / self.game.map.cell_size):
                sprites.draw_burst(painter, PLAYER_COLOURS[player], age)

    def _kept_in_view(self, point: QPointF) -> QPointF:
        arena, inset = self.game.map, self._bike_length * 0.3
        x = max(inset, min(point.x(), arena.width - inset))
        return QPointF(x, max(inset, min(point.y(), arena.height - inset)))

    def _scale_to_cells(self, painter: QPainter) -> None:
        arena = self.game.map
        painter.scale(self._size.width() / arena.width, self._size.height() / arena.height)

    def _around(self, point: QPointF, reach: float) -> QRectF:
        """A square given in cells, in the painter's units."""
        arena = self.game.map
        across, down = self._size.width() / arena.width, self._size.height() / arena.height
        left, top = (point.x() - reach) * across, (point.y() - reach) * down
        return QRectF(left, top, 2 * reach * across, 2 * reach * down)


def draw_still(painter: QPainter, box: QRectF, game: Round) -> None:
    """Draw a round as it stands, as large as fits in the middle of `box`."""
    scene = Scene(game)
    size = fitted(game.map, box.size())
    scene.resize(size, painter.device().devicePixelRatioF())
    painter.save()
    painter.translate((box.center() - QPointF(size.width(), size.height()) / 2).toPoint())
    scene.paint(painter)
    painter.restore()


@contextmanager
def _placed(painter: QPainter, origin: QPointF, scale: float, angle: float = 0) -> Iterator[None]:
    painter.save()
    painter.translate(origin)
    painter.rotate(angle)
    painter.scale(scale, scale)
    yield
    painter.restore()
