"""The floor with the trails on it, kept as an image so that a frame draws only what changed."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QTransform

from gizmocade.desktop.lightbike.render.floor import paint_floor
from gizmocade.desktop.lightbike.render.glide import Glide
from gizmocade.desktop.lightbike.render.style import PLAYER_COLORS
from gizmocade.desktop.lightbike.render.trails import TrailBrush, glow_reach
from gizmocade.lightbike.compass import Cell
from gizmocade.lightbike.maps.arena import Map


class Backdrop:
    """For one map at one size, which is in device pixels."""

    def __init__(self, arena: Map, size: QSize) -> None:
        self._arena = arena
        self._floor = paint_floor(arena, size)
        self.image = self._floor.copy()
        self._drawn: list[float] = []  # the distance up to which each trail is in the image
        self._glides: Sequence[Glide] = ()
        self._brushes = [TrailBrush(color, arena.cell_size) for color in PLAYER_COLORS]
        self._reach = glow_reach(arena.cell_size)
        self._to_pixels = QTransform.fromScale(
            size.width() / arena.width, size.height() / arena.height
        )

    def draw(self, glides: Sequence[Glide], fraction: float) -> None:
        """Bring the image to these trails, at a moment between their last two ticks."""
        distances = [glide.distance(fraction) for glide in glides]
        if glides is not self._glides:
            self._change_to(glides, distances)
        with QPainter(self.image) as painter:
            painter.setTransform(self._to_pixels)
            for player, distance in enumerate(distances):
                self._draw_stretch(painter, player, self._drawn[player], distance)
                self._drawn[player] = max(distance, self._drawn[player])

    def _change_to(self, glides: Sequence[Glide], distances: Sequence[float]) -> None:
        """For another moment of a round, or a better guess, redo only what is taken back."""
        earlier, self._glides = self._glides, glides
        if len(earlier) == len(glides) and all(map(Glide.sets_off_like, earlier, glides)):
            distances = list(map(min, distances, map(Glide.shared_with, earlier, glides)))
            boxes = [
                self._lit_by(glide.trail[max(0, math.floor(distance)) :])
                for glide, distance, drawn in zip(earlier, distances, self._drawn, strict=True)
                if distance < drawn
            ]
            if sum(box.width() * box.height() for box in boxes) < len(self._arena.walls):
                self._drawn = list(map(min, self._drawn, distances))
                for box in boxes:
                    self._redo(box)
                return
        self.image = self._floor.copy()
        self._drawn = [glide.start for glide in glides]

    def _redo(self, box: QRectF) -> None:
        pixels = self._to_pixels.mapRect(box).toAlignedRect()
        margin = self._reach + 1
        near = box.adjusted(-margin, -margin, margin, margin)
        with QPainter(self.image) as painter:
            painter.setClipRect(pixels)
            painter.drawImage(0, 0, self._floor)
            painter.setTransform(self._to_pixels)
            for player, glide in enumerate(self._glides):
                for first, last in _stretches_in(near, glide.trail):
                    start = first if first else glide.start
                    self._draw_stretch(painter, player, start, min(last, self._drawn[player]))

    def _draw_stretch(self, painter: QPainter, player: int, start: float, end: float) -> None:
        if start < end:
            self._brushes[player].draw(painter, list(self._glides[player].corners(start, end)))

    def _lit_by(self, cells: Sequence[Cell]) -> QRectF:
        xs, ys = zip(*cells, strict=True)
        box = QRectF(QPointF(min(xs), min(ys)), QPointF(max(xs) + 1, max(ys) + 1))
        return box.adjusted(-self._reach, -self._reach, self._reach, self._reach)


def _stretches_in(box: QRectF, trail: Sequence[Cell]) -> Iterator[tuple[int, int]]:
    """The first and last index of each unbroken part of a trail in a box."""
    left, top, right, bottom = box.left(), box.top(), box.right(), box.bottom()
    inside = [n for n, (x, y) in enumerate(trail) if top <= y <= bottom and left <= x <= right]
    for _, part in groupby(enumerate(inside), key=lambda pair: pair[1] - pair[0]):
        indices = [index for _, index in part]
        yield indices[0], indices[-1]
