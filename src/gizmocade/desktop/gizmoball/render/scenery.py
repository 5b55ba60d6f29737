"""What stands still: the playfield, its outer walls and its gizmos, cached in tiles."""

import math
from collections.abc import Iterator

from PySide6.QtCore import QLineF, QRect, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPixmap

from gizmocade.desktop.gizmoball.render.ball_sprites import BallBatch
from gizmocade.desktop.gizmoball.render.camera import Camera
from gizmocade.desktop.gizmoball.render.looks import LOOKS
from gizmocade.desktop.gizmoball.render.pieces import DETAILED_CELL, placed_pieces, sprites_at
from gizmocade.desktop.gizmoball.render.strokes import GLOW_REACH, shade
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.shapes import Box

TILE = 256  # device px
MOST_TILES = 400  # twice a 4K screen
RIM = theme.VIOLET
FAINT_GRID = shade(theme.GRID, 0.55)


def rim_width(cell: float) -> float:
    """Of the outer walls' tube, in device pixels."""
    return min(max(cell * 0.09, 1.5), 4.5)


def draw_field(
    painter: QPainter, board: Board, cell: float, area: QRectF, *, building: bool = False
) -> None:
    """Draw the empty playfield, with a painter that takes pixels from the board's top left."""
    field = QRectF(0, 0, board.width * cell, board.height * cell)
    painter.fillRect(area, theme.NIGHT)
    width = rim_width(cell)
    if not field.contains(area):
        rim = QPainterPath()
        rim.addRect(field.adjusted(-width / 2, -width / 2, width / 2, width / 2))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        theme.stroke_neon(painter, rim, RIM, width)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    seen = field & area
    if seen.isEmpty():
        return
    painter.fillRect(seen, theme.FIELD)
    gap = cell if cell >= DETAILED_CELL else cell * 10
    columns = range(max(1, math.floor(seen.left() / gap)), math.ceil(seen.right() / gap))
    rows = range(max(1, math.floor(seen.top() / gap)), math.ceil(seen.bottom() / gap))
    lines = [QLineF(n * gap, 0, n * gap, field.height() - 1) for n in columns]
    lines += [QLineF(0, n * gap, field.width() - 1, n * gap) for n in rows]
    painter.setPen(theme.GRID.lighter(125) if building else FAINT_GRID)
    painter.drawLines(lines)


class Scenery:
    """Draws only the tiles that are looked at, and keeps them until the zoom changes.

    While `building`, the grid is plainer to see and flippers and balls are scenery too.
    """

    def __init__(self, board: Board, *, building: bool = False) -> None:
        self._board = board
        self._building = building
        self._cell = 0.0
        self._balls = 0  # counted once for all the tiles, so that they agree on how balls look
        self._tiles: dict[tuple[int, int], QPixmap] = {}

    def paint(self, painter: QPainter, camera: Camera, area: QRectF) -> None:
        """Cover an area of a widget, all of it opaquely."""
        if camera.cell != self._cell or len(self._tiles) > MOST_TILES:
            self._cell = camera.cell
            self._tiles.clear()
        if not self._tiles:
            self._balls = self._board.ball_count
        painter.save()
        camera.apply_pixels(painter)
        lit = self._pixels_of((0, 0, self._board.width, self._board.height), 20)
        for column, row, tile in _tiles_under(self._pixels_of(camera.box_of(area))):
            if not tile.intersects(lit):
                painter.fillRect(tile, theme.NIGHT)
                continue
            if (column, row) not in self._tiles:
                self._tiles[column, row] = QPixmap(TILE, TILE)
                self._draw(self._tiles[column, row], tile, tile)
            painter.drawPixmap(tile.topLeft(), self._tiles[column, row])
        painter.restore()

    def refresh(self, box: Box | None = None) -> None:
        """What is in a box has changed. With no box, anything may have."""
        if box is None:
            self._tiles.clear()
            return
        stale = self._pixels_of(box, math.ceil((1 + GLOW_REACH) * self._cell) + 2)
        for (column, row), pixmap in list(self._tiles.items()):
            tile = QRect(column * TILE, row * TILE, TILE, TILE)
            if stale.contains(tile):
                del self._tiles[column, row]
            elif stale.intersects(tile):
                self._draw(pixmap, tile, stale & tile)

    def _draw(self, pixmap: QPixmap, tile: QRect, part: QRect) -> None:
        cell = self._cell
        # Two cells more: one whose glow or line reaches in, and the neighbour that it may join.
        near = QRectF(part).adjusted(-2 * cell - 2, -2 * cell - 2, 2 * cell + 2, 2 * cell + 2)
        box = (near.left() / cell, near.top() / cell, near.right() / cell, near.bottom() / cell)
        gizmos = self._board.gizmos_in(box)
        if not self._building:
            gizmos = [gizmo for gizmo in gizmos if not LOOKS[gizmo.kind].moves]
        with QPainter(pixmap) as painter:
            painter.translate(-tile.topLeft())
            painter.setClipRect(part)
            draw_field(painter, self._board, cell, QRectF(part), building=self._building)
            sprites_at(cell).draw(painter, placed_pieces(gizmos))
            if self._building:
                BallBatch.of(self._board.balls_in(box), self._balls).draw(painter, cell)

    def _pixels_of(self, box: Box, margin: int = 0) -> QRect:
        left, top, right, bottom = (side * self._cell for side in box)
        pixels = QRectF(left, top, right - left, bottom - top).toAlignedRect()
        return pixels.adjusted(-margin, -margin, margin, margin)


def _tiles_under(pixels: QRect) -> Iterator[tuple[int, int, QRect]]:
    for row in range(pixels.top() // TILE, pixels.bottom() // TILE + 1):
        for column in range(pixels.left() // TILE, pixels.right() // TILE + 1):
            yield column, row, QRect(column * TILE, row * TILE, TILE, TILE)
