"""Gizmoball's picture in the launcher."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gizmocade.desktop.gizmoball.render.balls import draw_ball, draw_trail
from gizmocade.desktop.gizmoball.render.pieces import WHOLE, draw_piece, placed_pieces
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model import kinds
from gizmocade.gizmoball.model.parts import Gizmo

# Digits are triangles, by their turns.
PICTURE = (
    "#0      1#",
    "0        1",
    "   o  k   ",
    "          ",
    " p   o  o ",
    "          ",
    "3        2",
    "#3      2#",
    "###L R ###",
    "###    ###",
)
SIGNS = {
    "#": Gizmo(kinds.SQUARE, "", 0, 0),
    "o": Gizmo(kinds.CIRCLE, "", 0, 0),
    "k": Gizmo(kinds.CIRCLE, "", 0, 0, bounce=1.5),
    "p": Gizmo(kinds.PORTAL, "", 0, 0),
    "L": Gizmo(kinds.LEFT_FLIPPER, "", 0, 0),
    "R": Gizmo(kinds.RIGHT_FLIPPER, "", 0, 0),
    **{str(turns): Gizmo(kinds.TRIANGLE, "", 0, 0, turns) for turns in range(4)},
}
SWINGS = {(3, 8): 75, (5, 8): 35}
STRUCK = (5, 4)
FLIGHT = ((4.2, 7.9), (4.7, 6.5), (5.15, 5.2), (4.3, 4.9), (3.3, 4.45))


def paint(painter: QPainter, square: QRectF) -> None:
    side = len(PICTURE)
    painter.save()
    painter.translate(square.topLeft())
    painter.scale(square.width() / side, square.height() / side)
    for line in range(1, side):
        painter.fillRect(QRectF(line, 0, 0.025, side), theme.GRID)
        painter.fillRect(QRectF(0, line, side, 0.025), theme.GRID)
    signs = [(sign, x, y) for y, row in enumerate(PICTURE) for x, sign in enumerate(row)]
    pieces = placed_pieces(SIGNS[sign].moved(x, y) for sign, x, y in signs if sign in SIGNS)
    for layer in WHOLE:
        for piece, x, y in pieces:
            posed = piece._replace(swing=SWINGS.get((x, y), 0), lit=(x, y) == STRUCK)
            draw_piece(painter, posed, x, y, (layer,))
    draw_trail(painter, [complex(*point) for point in FLIGHT])
    draw_ball(painter, *FLIGHT[-1])
    painter.restore()
