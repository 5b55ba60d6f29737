"""Thousands of balls in a frame, as sprites. Painters take pixels from the board's top left."""

import math
from collections import deque
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QSizeF
from PySide6.QtGui import QPainter, QPixmap

from gizmocade.desktop.gizmoball.render.balls import GLOW, draw_ball
from gizmocade.desktop.gizmoball.render.tiles import MOST_SPRITE_PIXELS
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model.parts import BALL_RADIUS, Ball

Points = NDArray[np.complex128]
"""x + iy, which makes a point one number and a distance `abs`."""

MOST_GLOWING = 300  # more balls than this would only be a haze
SMALLEST_RADIUS = 1.0  # device px


class BallBatch(NamedTuple):
    places: Points
    colors: list[str | None]
    total: int
    """How many balls the board has, those out of sight included."""
    radius: float = BALL_RADIUS

    @classmethod
    def of(cls, balls: Iterable[Ball], total: int, radius: float = BALL_RADIUS) -> "BallBatch":
        balls = list(balls)
        places = np.array([complex(ball.x, ball.y) for ball in balls], dtype=np.complex128)
        return cls(places, [ball.color for ball in balls], total, radius)

    def draw(self, painter: QPainter, cell: float, *, vectors: bool = False) -> None:
        glow = self.total <= MOST_GLOWING
        if not vectors:
            _sprites(cell, glow, self.radius).draw(painter, self)
            return
        painter.save()
        painter.scale(cell, cell)
        for place, color in zip(self.places.tolist(), self.colors, strict=True):
            draw_ball(painter, place.real, place.imag, color, self.radius, glow=glow)
        painter.restore()


class BallSprites(dict[tuple[str | None, int], QPixmap]):
    """Balls at one zoom, by colour and by phase.

    Qt puts a sprite on whole pixels, which would make a slow ball stutter. So each phase is the
    ball drawn another fraction of a pixel along.
    """

    def __init__(self, cell: float, glow: bool, radius: float) -> None:
        super().__init__()
        self._cell = cell
        self._glow = glow
        self._radius = radius
        self._steps = 4 if glow else 2  # in a pixel, each way
        self._zoom = max(cell, SMALLEST_RADIUS / radius)
        self._reach = math.ceil(self._zoom * (radius + GLOW * glow))

    def draw(self, painter: QPainter, batch: BallBatch) -> None:
        places = np.rint(batch.places * (self._cell * self._steps))
        lefts, across = np.divmod(places.real.astype(int), self._steps)
        tops, down = np.divmod(places.imag.astype(int), self._steps)
        keys = zip(batch.colors, (down * self._steps + across).tolist(), strict=True)
        corners = (lefts - self._reach).tolist(), (tops - self._reach).tolist()
        deque(map(painter.drawPixmap, *corners, map(self.__getitem__, keys)), 0)  # a loop in C

    def __missing__(self, key: tuple[str | None, int]) -> QPixmap:
        color, phase = key
        down, across = divmod(phase, self._steps)
        side = 2 * self._reach + 1
        if len(self) * side**2 > MOST_SPRITE_PIXELS:
            self.clear()
        sprite = self[key] = theme.blank_pixmap(QSizeF(side, side))
        with theme.smooth_painter(sprite) as painter:
            painter.translate(self._reach + across / self._steps, self._reach + down / self._steps)
            painter.scale(self._zoom, self._zoom)
            draw_ball(painter, 0, 0, color, self._radius, glow=self._glow)
        return sprite


_sprites = lru_cache(maxsize=4)(BallSprites)
