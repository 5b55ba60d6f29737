"""Things at rest: an editor's ghosts and icons, and whole boards."""

from collections.abc import Collection

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from gizmocade.desktop.gizmoball.render.ball_sprites import BallBatch
from gizmocade.desktop.gizmoball.render.balls import draw_ball
from gizmocade.desktop.gizmoball.render.camera import MARGIN, Camera
from gizmocade.desktop.gizmoball.render.looks import LOOKS
from gizmocade.desktop.gizmoball.render.pieces import (
    draw_piece,
    piece_of,
    placed_pieces,
    sprites_at,
)
from gizmocade.desktop.gizmoball.render.scenery import Scenery
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.kinds import Kind
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Thing


def draw_things(
    painter: QPainter, camera: Camera, things: Collection[Thing], tint: QColor | None = None
) -> None:
    """Draw gizmos and balls on a widget, in their own colours or all in one."""
    if tint:
        things = [thing._replace(color=tint.name()) for thing in things]
    balls = [ball for ball in things if isinstance(ball, Ball)]
    gizmos = (gizmo for gizmo in things if isinstance(gizmo, Gizmo))
    painter.save()
    camera.apply_pixels(painter)
    sprites_at(camera.cell).draw(painter, placed_pieces(gizmos))
    BallBatch.of(balls, len(balls)).draw(painter, camera.cell)
    painter.restore()


def draw_moving_parts(painter: QPainter, camera: Camera, board: Board) -> None:
    """Draw what a running board's scenery leaves out, as it is before the start."""
    flippers = [gizmo for gizmo in board.gizmos.values() if LOOKS[gizmo.kind].moves]
    draw_things(painter, camera, [*flippers, *board.balls.values()])


def draw_board(painter: QPainter, board: Board, area: QRectF, margin: float = MARGIN) -> None:
    """Draw a whole design in the middle of an area."""
    ratio = painter.device().devicePixelRatioF()
    camera = Camera.fitting(board.width, board.height, area, ratio, margin)
    painter.save()
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    Scenery(board).paint(painter, camera, area)
    draw_moving_parts(painter, camera, board)
    painter.restore()


def icon(kind: Kind | None, side: int, ratio: float = 1.0) -> QPixmap:
    """A picture of a kind of gizmo, or of a ball if there is none."""
    image = QPixmap(round(side * ratio), round(side * ratio))
    image.setDevicePixelRatio(ratio)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        cells = kind.side if kind else 1
        painter.translate(side / 2, side / 2)
        painter.scale(side / (cells + 0.3), side / (cells + 0.3))
        if kind:
            piece = piece_of(Gizmo(kind, "", 0, 0))._replace(swing=35)
            draw_piece(painter, piece, -cells / 2, -cells / 2, ("body", "lines"))
        else:
            draw_ball(painter, 0, 0)
    return image
