"""Painting a board at rest."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap

from gizmocade.arrows import Arrow, Board, Grid, Pawn, Star
from gizmocade.arrows.rules.grid import HEADINGS
from gizmocade.desktop.arrows.render.sprites import CORNER, TILE, Sprite, dot, draw_sprite
from gizmocade.desktop.ui import theme

BORDER = 0.14  # cells around the grid
BYSTANDER_OPACITY = 0.35  # of what did not end the game


def extent(grid: Grid) -> QRectF:
    """The grid and its border, in cells, where (0, 0) is the middle of the first."""
    margin = 0.5 + BORDER
    return QRectF(0, 0, grid.width - 1, grid.height - 1).adjusted(-margin, -margin, margin, margin)


def placement(grid: Grid, area: QRectF) -> tuple[QPointF, float]:
    """Where the first cell's middle goes, and a cell's side, for the grid to fill `area`."""
    whole = extent(grid)
    side = max(1.0, min(area.width() / whole.width(), area.height() / whole.height()))
    return area.center() - whole.center() * side, side


@contextmanager
def on_floor(painter: QPainter, grid: Grid, area: QRectF) -> Iterator[None]:
    """Paint the empty grid, and measure in its cells until the block ends."""
    origin, side = placement(grid, area)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    floor = _floor(grid, side, painter.device().devicePixelRatioF())
    painter.drawPixmap(origin + extent(grid).topLeft() * side, floor)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.translate(origin)
    painter.scale(side, side)
    yield
    painter.restore()


def centre(pawn: Pawn) -> QPointF:
    return QPointF(pawn.x, pawn.y)


def bearing(arrow: Arrow) -> int:
    return 90 * HEADINGS.index(arrow.heading)


def paint_pawns(painter: QPainter, board: Board, player_opacity: float = 1) -> None:
    culprits = board.hit_by
    opacity = BYSTANDER_OPACITY if culprits else 1
    for star in board.stars:
        paint_star(painter, star, opacity=opacity)
    for arrow in board.arrows:
        if arrow not in culprits:
            draw_sprite(
                painter, Sprite.ARROW, centre(arrow), degrees=bearing(arrow), opacity=opacity
            )
    if culprits:
        paint_tile(painter, centre(board.player), theme.RED, 0.25, outlined=True)
    draw_sprite(painter, Sprite.PLAYER, centre(board.player), opacity=player_opacity)
    for arrow in culprits:
        draw_sprite(painter, Sprite.CULPRIT, strike_point(arrow, board), degrees=bearing(arrow))


def strike_point(arrow: Arrow, board: Board) -> QPointF:
    """Where an arrow that hit comes to rest: with its tip in the player."""
    return centre(board.player) + (centre(arrow) - centre(board.player)) * 0.5


def paint_star(painter: QPainter, star: Star, *, size: float = 1, opacity: float = 1) -> None:
    """A dot under it for each life."""
    body = centre(star) - QPointF(0, 0.04)
    draw_sprite(painter, Sprite.STAR, body, size=size * (0.7 + 0.1 * star.life), opacity=opacity)
    for life in range(star.life):
        place = centre(star) + QPointF((life - (star.life - 1) / 2) * 0.14, 0.35)
        dot(painter, place, 0.04 * size, theme.faded(theme.YELLOW, opacity))


def paint_tile(
    painter: QPainter, place: QPointF, color: QColor, opacity: float, *, outlined: bool = False
) -> None:
    painter.setPen(theme.pen(color, 0.035) if outlined else Qt.PenStyle.NoPen)
    painter.setBrush(theme.faded(color, opacity))
    painter.drawRoundedRect(TILE.translated(place), CORNER, CORNER)


def paint_rim(painter: QPainter, grid: Grid, color: QColor) -> None:
    painter.setPen(theme.pen(color, 0.04))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(extent(grid).adjusted(0.04, 0.04, -0.04, -0.04), 2 * CORNER, 2 * CORNER)


@lru_cache(maxsize=4)
def _floor(grid: Grid, side: float, ratio: float) -> QPixmap:
    whole = extent(grid)
    floor = theme.blank_pixmap(whole.size() * side, ratio)
    inset = 1 / side
    rim = QPainterPath()
    rim.addRoundedRect(whole.adjusted(inset, inset, -inset, -inset), 2 * CORNER, 2 * CORNER)
    with theme.smooth_painter(floor) as painter:
        painter.scale(side, side)
        painter.translate(-whole.topLeft())
        painter.fillPath(rim, theme.FIELD)
        painter.strokePath(rim, theme.pen(theme.EDGE, 1.5 * inset))
        for y in range(grid.height):
            for x in range(grid.width):
                paint_tile(painter, QPointF(x, y), theme.GRID, 0.65 if (x + y) % 2 else 1)
    return floor
