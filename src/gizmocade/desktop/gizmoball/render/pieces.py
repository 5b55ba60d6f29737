"""Turning a gizmo into a piece, and drawing pieces as vectors or as cached sprites."""

import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter, QPixmap

from gizmocade.desktop.gizmoball.render.looks import KICKER, LOOKS, Piece
from gizmocade.desktop.gizmoball.render.parts.catalog import PART_LOOKS
from gizmocade.desktop.gizmoball.render.strokes import GLOW_REACH, in_cells
from gizmocade.desktop.gizmoball.render.tiles import LARGEST_SPRITE, MOST_SPRITE_PIXELS
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model.kinds import Kind
from gizmocade.gizmoball.model.parts import Gizmo
from gizmocade.gizmoball.model.pinball.part import Part

Layers = tuple[str, ...]
Placed = tuple[Piece, int, int]
"""A piece, and the cell of its top left."""

WHOLE: Layers = ("glow", "body", "lines")
DETAILED_CELL = 8  # device px; smaller gizmos have no glow, and are drawn in one pass


def rgb_of(gizmo: Gizmo | Part) -> int:
    if isinstance(gizmo, Part):
        return PART_LOOKS[gizmo.kind].color(gizmo).rgb()
    if gizmo.color:
        return _parsed(gizmo.color)
    kicks = (gizmo.bounce or 0) > 1 or (gizmo[9:] and gizmo.own_parameters.get("kick"))
    return KICKER.rgb() if kicks else LOOKS[gizmo.kind].rgb


def piece_of(gizmo: Gizmo) -> Piece:
    """How a gizmo looks by itself."""
    return Piece(gizmo.kind, gizmo.turns, gizmo.stretch, rgb_of(gizmo))


def placed_pieces(gizmos: Iterable[Gizmo]) -> list[Placed]:
    """How gizmos look together: where walls of one colour share an edge, it is not drawn."""
    styled = [(gizmo, rgb_of(gizmo), _sides(gizmo.kind, gizmo.turns)) for gizmo in gizmos]
    # An edge is known by its middle, in half cells.
    edges: dict[tuple[int, int, int], bool] = {}
    for gizmo, rgb, sides in styled:
        for _, across, down in sides:
            edge = (2 * gizmo.x + across, 2 * gizmo.y + down, rgb)
            edges[edge] = edge in edges
    placed = []
    for (kind, _, x, y, turns, stretch, *_), rgb, sides in styled:
        joined = 0
        for bit, across, down in sides:
            if edges[2 * x + across, 2 * y + down, rgb]:
                joined |= bit
        placed.append((_piece(kind, turns, stretch, rgb, joined), x, y))
    return placed


def draw_piece(painter: QPainter, piece: Piece, x: float, y: float, layers: Layers = WHOLE) -> None:
    """Draw as vectors, with a painter that takes L."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(x, y)
    for layer in layers:
        getattr(LOOKS[piece.kind], layer)(painter, piece)
    painter.restore()


def passes(cell: float) -> list[Layers]:
    """The order in which to draw the layers of many pieces."""
    return [(layer,) for layer in WHOLE] if cell >= DETAILED_CELL else [("body", "lines")]


class Sprites:
    """Pieces drawn once at one zoom. Its painters take device pixels from the board's top left."""

    def __init__(self, cell: float, *, vectors: bool = False) -> None:
        """With `vectors` nothing is cached, and a drawing stays sharp at any size."""
        self.cell = cell
        self._largest = 0 if vectors else LARGEST_SPRITE
        self._side = math.ceil(cell)  # rounded up, so that no gap opens between neighbours
        self._margin = math.ceil(self._side * GLOW_REACH)
        self._sprites: dict[Layers, dict[Piece, QPixmap]] = {}
        self._pixels = 0

    def draw(self, painter: QPainter, pieces: Sequence[Placed]) -> None:
        for layers in passes(self.cell):
            self.stamp(painter, pieces, layers)

    def stamp(self, painter: QPainter, pieces: Iterable[Placed], layers: Layers = WHOLE) -> None:
        cell, margin = self.cell, self._margin
        sprites = self._sprites.setdefault(layers, {})
        for piece, x, y in pieces:
            sprite = sprites.get(piece)
            if sprite is None:
                sprite = sprites[piece] = self._make(piece, layers)
            if sprite.isNull():
                with in_cells(painter, cell):
                    draw_piece(painter, piece, x, y, layers)
            else:
                painter.drawPixmap(QPointF(x * cell - margin, y * cell - margin), sprite)

    def _make(self, piece: Piece, layers: Layers) -> QPixmap:
        """A null pixmap stands for a piece that is too large to keep."""
        box, margin = piece.box, self._margin
        cell = self._side if box == QRectF(0, 0, 1, 1) else self.cell
        width, height = (
            math.ceil(side * cell) + 2 * margin for side in (box.width(), box.height())
        )
        if width * height > self._largest:
            return QPixmap()
        self._pixels += width * height
        if self._pixels > MOST_SPRITE_PIXELS:
            for sprites in self._sprites.values():
                sprites.clear()
            self._pixels = 0
        sprite = theme.blank_pixmap(QSizeF(width, height))
        with QPainter(sprite) as painter:
            painter.translate(margin, margin)
            painter.scale(cell, cell)
            draw_piece(painter, piece, 0, 0, layers)
        return sprite


@lru_cache(maxsize=2)
def sprites_at(cell: float) -> Sprites:
    return Sprites(cell)


_piece = lru_cache(maxsize=4096)(Piece)


@lru_cache(maxsize=4096)
def _parsed(color: str) -> int:
    return QColor(color).rgb()


@cache
def _sides(kind: Kind, turns: int) -> list[tuple[int, int, int]]:
    """For each edge of a wall: its bit in `Piece.joined`, and its middle in half cells."""
    if not (LOOKS[kind].joins and kind.shape):
        return []
    edges = kind.shape.turned(turns, kind.side).capsules
    return [(1 << n, round(e.x1 + e.x2), round(e.y1 + e.y2)) for n, e in enumerate(edges)]
