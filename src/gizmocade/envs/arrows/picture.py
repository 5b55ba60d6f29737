"""A board as pixels."""

import numpy as np
from PIL import Image, ImageDraw

from gizmocade.arrows import Board, Pawn
from gizmocade.arrows.rules.grid import HEADINGS
from gizmocade.envs.batch.records import Array

_SIDE = 480  # px, at most
_GROUND, _TILE, _ARROW = (12, 14, 26), (30, 35, 56), (255, 120, 90)
_STAR, _PLAYER, _HIT = (255, 215, 80), (90, 220, 255), (150, 30, 40)


def paint(board: Board) -> Array:
    grid = board.grid
    side = _SIDE // max(grid.width, grid.height)
    image = Image.new("RGB", (grid.width * side, grid.height * side), _GROUND)
    pen = ImageDraw.Draw(image)

    def circle(pawn: Pawn, radius: float) -> tuple[float, float, float]:
        return (pawn.x + 0.5) * side, (pawn.y + 0.5) * side, radius * side

    for cell in range(grid.width * grid.height):
        x, y = grid.place(cell)
        color = _HIT if board.lost and cell == board.player_cell else _TILE
        pen.rectangle((x * side + 1, y * side + 1, (x + 1) * side - 2, (y + 1) * side - 2), color)
    for star in board.stars:
        for rotation in (0, 60):
            pen.regular_polygon(circle(star, 0.1 + 0.08 * star.life), 3, rotation, _STAR)
    for arrow in board.arrows:
        pen.regular_polygon(circle(arrow, 0.36), 3, -90 * HEADINGS.index(arrow.heading), _ARROW)
    *centre, radius = circle(board.player, 0.28)
    pen.circle(centre, radius, _PLAYER)
    return np.array(image)
