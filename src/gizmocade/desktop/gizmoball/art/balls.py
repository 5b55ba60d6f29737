"""Balls: one as vectors, or thousands as sprites."""

import itertools
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QRadialGradient

from gizmocade.desktop import theme
from gizmocade.desktop.gizmoball.art.strokes import WHITE, bright, disc, fill_with, halo
from gizmocade.gizmoball.parts import BALL_RADIUS

USUAL = "#9fe8ff"
GLOW_RADIUS = 0.75  # L
GLOWING_CROWD = 300  # more balls than this would only be a haze
SMALLEST_RADIUS = 1.0  # device px
PHASES = 4  # places within a pixel, each way, so that a slow ball does not stutter

Spot = tuple[float, float, str | None]
"""A ball's centre in L, and its colour."""


def draw_ball(
    painter: QPainter, x: float, y: float, colour: str | None = None, *, glow: bool = True
) -> None:
    """Draw as vectors, with a painter that takes L."""
    tint, centre = QColor(colour or USUAL), QPointF(x, y)
    if glow:
        halo(painter, centre, GLOW_RADIUS, tint, 0.5)
    shine = QRadialGradient(centre - QPointF(0.08, 0.09), BALL_RADIUS * 1.45)
    shine.setColorAt(0, bright(tint, 0.75) if colour else WHITE)
    shine.setColorAt(0.45, tint if colour else bright(tint, 0.7))
    shine.setColorAt(1, theme.mixed(tint, theme.FIELD, 0.35))
    fill_with(painter, shine)
    disc(painter, centre, BALL_RADIUS)


def draw_trail(
    painter: QPainter, way: Sequence[QPointF], colour: str | None = None, opacity: float = 0.7
) -> None:
    """Draw a comet's tail along a way that ends at the ball, with a painter that takes L."""
    legs = [leg for start, end in itertools.pairwise(way) if (leg := QLineF(start, end)).length()]
    length = sum(leg.length() for leg in legs)
    tail = QPainterPath()
    tail.setFillRule(Qt.FillRule.WindingFill)
    gone = 0.0
    for leg in legs:
        side = QPointF(-leg.dy(), leg.dx()) * (0.92 * BALL_RADIUS / leg.length() / length)
        narrow, wide = side * gone, side * (gone := gone + leg.length())
        tail.addPolygon([leg.p1() + narrow, leg.p2() + wide, leg.p2() - wide, leg.p1() - narrow])
        tail.closeSubpath()
    tint = QColor(colour) if colour else theme.CYAN
    fading = QRadialGradient(way[-1], length)
    fading.setColorAt(0, theme.faded(bright(tint), opacity))
    fading.setColorAt(1, theme.faded(tint, 0))
    fill_with(painter, fading)
    painter.drawPath(tail)


class BallSprites(dict[tuple[str | None, int], QPixmap]):
    """Balls at one zoom, by colour and by phase."""

    def __init__(self, cell: float, glow: bool) -> None:
        super().__init__()
        self._cell = cell
        self._glow = glow
        self._zoom = max(cell, SMALLEST_RADIUS / BALL_RADIUS)
        self._reach = math.ceil(self._zoom * (GLOW_RADIUS if glow else BALL_RADIUS))

    def draw(self, painter: QPainter, balls: Iterable[Spot]) -> None:
        """The painter takes device pixels from the board's top left."""
        fine, reach, draw = self._cell * PHASES, self._reach, painter.drawPixmap
        for x, y, colour in balls:
            left, across = divmod(int(x * fine + 0.5), PHASES)
            top, down = divmod(int(y * fine + 0.5), PHASES)
            draw(left - reach, top - reach, self[colour, down * PHASES + across])

    def __missing__(self, key: tuple[str | None, int]) -> QPixmap:
        colour, phase = key
        down, across = divmod(phase, PHASES)
        sprite = self[key] = QPixmap(2 * self._reach + 1, 2 * self._reach + 1)
        sprite.fill(Qt.GlobalColor.transparent)
        with QPainter(sprite) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(self._reach + across / PHASES, self._reach + down / PHASES)
            painter.scale(self._zoom, self._zoom)
            draw_ball(painter, 0, 0, colour, glow=self._glow)
        return sprite


class BallVectors:
    """Stands in for `BallSprites` in a drawing that must stay sharp at any size."""

    def __init__(self, cell: float, crowd: int) -> None:
        self._cell = cell
        self._glow = crowd <= GLOWING_CROWD

    def draw(self, painter: QPainter, balls: Iterable[Spot]) -> None:
        painter.save()
        painter.scale(self._cell, self._cell)
        for x, y, colour in balls:
            draw_ball(painter, x, y, colour, glow=self._glow)
        painter.restore()


def ball_sprites(cell: float, crowd: int) -> BallSprites:
    """The sprites for a board with this many balls."""
    return _ball_sprites(cell, crowd <= GLOWING_CROWD)


_ball_sprites = lru_cache(maxsize=2)(BallSprites)
