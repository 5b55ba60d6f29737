"""The picture of a round: its bikes and crashes, over a backdrop of floor and trails."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF
from PySide6.QtGui import QPainter, QRegion, QTransform

from gizmocade.desktop.lightbike.render import sprites
from gizmocade.desktop.lightbike.render.backdrop import Backdrop
from gizmocade.desktop.lightbike.render.glide import Glide
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.desktop.lightbike.render.trails import glow_reach
from gizmocade.lightbike.bike import Cause
from gizmocade.lightbike.maps.arena import FREE, Map
from gizmocade.lightbike.rules import Round


def fitted(arena: Map, room: QSizeF) -> QSize:
    """The largest size with the map's proportions."""
    cell = min(room.width() / arena.width, room.height() / arena.height)
    return QSize(max(2, round(arena.width * cell)), max(2, round(arena.height * cell)))


class RoundScene:
    """Call `follow` after each tick, then `advance` and `paint` for each frame."""

    def __init__(self, game: Round) -> None:
        self.game = game
        self._size, self._ratio = QSize(), 1.0
        self._backdrop: Backdrop | None = None
        self.show(game)

    @property
    def at_rest(self) -> bool:
        return not self._burst_ages and all(glide.at_rest for glide in self._glides)

    def show(self, game: Round) -> None:
        """Jump to a round as it stands: another one, or another moment of the same one."""
        if game.map != self.game.map:
            self._backdrop = None
        self.game = game
        self._glides = [Glide(game, player) for player in range(len(game.bikes))]
        self._bike_length = 0.6 + 21 / game.map.cell_size  # cells
        self._burst_ages: dict[int, int] = {}
        self._fraction = 1.0
        self._taken_back = QRegion()  # since the last frame
        self._painted = [glide.distance(1) for glide in self._glides]

    def correct(self, game: Round) -> None:
        """Before a `follow`, change to a better guess at the same round, without a jump."""
        guesses, self.game = self._glides, game
        self._glides = [Glide(game, player) for player in range(len(game.bikes))]
        for player, (glide, guess) in enumerate(zip(self._glides, guesses, strict=True)):
            glide.take_over(guess)
            painted = self._painted[player]
            kept = self._painted[player] = min(painted, glide.shared_with(guess), glide.distance(1))
            reach = glow_reach(game.map.cell_size) + painted - kept
            self._taken_back += self._around(guess.point(kept), reach).toAlignedRect()

    def resize(self, size: QSize, ratio: float) -> None:
        if (size, ratio) != (self._size, self._ratio):
            self._size, self._ratio = size, ratio
            self._backdrop = None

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
        region, self._taken_back, cell_size = self._taken_back, QRegion(), self.game.map.cell_size
        for player, glide in enumerate(self._glides):
            reach = max(glow_reach(cell_size), self._bike_length * sprites.BIKE_REACH)
            if player in self._burst_ages:
                reach = max(reach, sprites.BURST_REACH / cell_size + 1)
            distance = glide.distance(fraction)
            if glide.is_slipping:
                region += self._around(glide.place(fraction), reach).toAlignedRect()
            reach += max(0, distance - self._painted[player])
            region += self._around(glide.point(distance), reach).toAlignedRect()
        return region

    def place_of(self, player: int) -> QRectF:
        """The square about a bike, in the painter's units."""
        glide = self._glides[player]
        return self._around(glide.point(glide.distance(self._fraction)), self._bike_length * 0.8)

    def filled_cells(self, box: QRectF) -> int:
        """How many cells of wall or trail a box, in the painter's units, touches."""
        arena, cells = self.game.map, self.game.cells
        across, down = arena.width / self._size.width(), arena.height / self._size.height()
        under = QTransform.fromScale(across, down).mapRect(box).toAlignedRect()
        under &= QRect(0, 0, arena.width, arena.height)
        rows = (arena.index((under.x(), under.y() + row)) for row in range(under.height()))
        return sum(under.width() - cells.count(FREE, at, at + under.width()) for at in rows)

    def paint(self, painter: QPainter) -> None:
        if self._backdrop is None:
            self._backdrop = Backdrop(self.game.map, self._size * self._ratio)
        self._backdrop.draw(self._glides, self._fraction)
        self._painted = [glide.distance(self._fraction) for glide in self._glides]
        image = self._backdrop.image
        painter.drawImage(QRectF(QPointF(), QSizeF(image.size()) / self._ratio), image)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        arena = self.game.map
        painter.scale(self._size.width() / arena.width, self._size.height() / arena.height)
        for player in range(len(self._glides)):
            self._paint_bike(painter, player)
        for player in range(len(self._glides)):
            self._paint_crash(painter, player)
        painter.restore()

    def _paint_bike(self, painter: QPainter, player: int) -> None:
        bike, glide = self.game.bikes[player], self._glides[player]
        distance = glide.distance(self._fraction)
        angle = glide.angle(distance, self._bike_length * 0.6)
        with _placed(painter, glide.place(self._fraction), self._bike_length, angle):
            if bike.alive:
                effect = bike.effect_on(self.game.ticks) if glide.riding else None
                sprites.draw_bike(painter, PLAYER_COLORS[player], effect)
            else:
                sprites.draw_wreck(painter, PLAYER_COLORS[player])

    def _paint_crash(self, painter: QPainter, player: int) -> None:
        bike = self.game.bikes[player]
        if bike.crash is None:
            return
        ahead = 0 if bike.crash.cause is Cause.FORFEIT else 0.5
        impact = QPointF(*bike.cell) + QPointF(0.5, 0.5) + QPointF(*bike.heading.value) * ahead
        with _placed(painter, self._kept_in_view(impact), self._bike_length):
            sprites.draw_crash_mark(painter, PLAYER_COLORS[player])
        if player in self._burst_ages:
            age = (self._burst_ages[player] + self._fraction) / (sprites.BURST_TICKS + 1)
            with _placed(painter, impact, sprites.BURST_REACH / self.game.map.cell_size):
                sprites.draw_burst(painter, PLAYER_COLORS[player], age)

    def _kept_in_view(self, point: QPointF) -> QPointF:
        arena, inset = self.game.map, self._bike_length * 0.3
        x = max(inset, min(point.x(), arena.width - inset))
        return QPointF(x, max(inset, min(point.y(), arena.height - inset)))

    def _around(self, point: QPointF, reach: float) -> QRectF:
        """A square given in cells, in the painter's units."""
        arena = self.game.map
        across, down = self._size.width() / arena.width, self._size.height() / arena.height
        left, top = (point.x() - reach) * across, (point.y() - reach) * down
        return QRectF(left, top, 2 * reach * across, 2 * reach * down)


def draw_still(painter: QPainter, box: QRectF, game: Round) -> None:
    """Draw a round as it stands, as large as fits in the middle of `box`."""
    scene = RoundScene(game)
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
