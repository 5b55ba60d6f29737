"""Things at rest: an editor's ghosts and icons, and whole boards."""

from collections.abc import Collection
from typing import Any

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap, QRadialGradient

from gizmocade.desktop.gizmoball.render.ball_sprites import BallBatch
from gizmocade.desktop.gizmoball.render.balls import draw_ball
from gizmocade.desktop.gizmoball.render.camera import MARGIN, Camera
from gizmocade.desktop.gizmoball.render.looks import LOOKS
from gizmocade.desktop.gizmoball.render.parts.catalog import (
    draw_first_poses,
    draw_parts,
    is_overhead,
    shown_parts,
)
from gizmocade.desktop.gizmoball.render.parts.mechanisms import SPRING
from gizmocade.desktop.gizmoball.render.pieces import (
    draw_piece,
    piece_of,
    placed_pieces,
    sprites_at,
)
from gizmocade.desktop.gizmoball.render.scenery import Scenery, draw_upper
from gizmocade.desktop.gizmoball.render.tiles import on_field
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.kinds import Kind
from gizmocade.gizmoball.model.parts import BALL_RADIUS, Ball, Gizmo, Thing
from gizmocade.gizmoball.model.pinball import free_kinds, rule_kinds
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.part_kind import PartKind

TALL = 1.5  # times its width
CROPPED_ABOVE = 0.3  # of what a close-up leaves out

# Where a kind's usual sample would be too fine or too dull for an icon.
ICON_GEOMETRY: dict[PartKind, tuple[float, ...]] = {
    free_kinds.WALL: (0, 1, 1, 0),
    free_kinds.ARC: (0, 0, 1.1, 180, 270),
    free_kinds.DRAIN: (0, 0, 1.3, 0),
    free_kinds.RAMP: (0.8, 1, 0, 2, 0, 0, 2, 0),
    free_kinds.FLIPPER: (0, 0, 1.8, 35, -20),
}
ICON_PARAMETERS: dict[PartKind, dict[str, Any]] = {
    free_kinds.POST: {"kick": 1},
    free_kinds.TEXT: {"label": "Aa"},
    rule_kinds.LAMP: {"start": "on"},
}


def draw_things(
    painter: QPainter,
    camera: Camera,
    things: Collection[Thing],
    tint: QColor | None = None,
    ball_radius: float = BALL_RADIUS,
) -> None:
    """Draw gizmos, parts and balls on a widget, in their own colours or all in one."""
    if tint:
        things = [thing._replace(color=tint.name()) for thing in things]
    balls = [ball for ball in things if isinstance(ball, Ball)]
    gizmos = (gizmo for gizmo in things if isinstance(gizmo, Gizmo))
    painter.save()
    camera.apply_pixels(painter)
    sprites_at(camera.cell).draw(painter, placed_pieces(gizmos))
    draw_parts(painter, camera.cell, (p for p in things if isinstance(p, Part)), at_rest=True)
    BallBatch.of(balls, len(balls), ball_radius).draw(painter, camera.cell)
    painter.restore()


def draw_moving_parts(painter: QPainter, camera: Camera, board: Board) -> None:
    """Draw what a running board's scenery leaves out, as it is before the start."""
    flippers = [gizmo for gizmo in board.gizmos.values() if LOOKS[gizmo.kind].moves]
    parts, cell = shown_parts(board), camera.cell
    painter.save()
    camera.apply_pixels(painter)
    sprites_at(cell).draw(painter, placed_pieces(flippers))
    with on_field(painter, board, cell):
        draw_first_poses(painter, cell, (part for part in parts if not is_overhead(part)))
    draw_upper(painter, board, cell, board.balls.values(), parts, board.ball_count)
    painter.restore()


def draw_board(painter: QPainter, board: Board, area: QRectF, margin: float = MARGIN) -> None:
    """Draw a whole design in the middle of an area."""
    ratio = painter.device().devicePixelRatioF()
    camera = Camera.fitting(board.width, board.height, area, ratio, margin)
    painter.save()
    painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
    Scenery(board).paint(painter, camera, area)
    draw_moving_parts(painter, camera, board)
    painter.restore()


def draw_close_up(painter: QPainter, board: Board, area: QRectF, margin: float = MARGIN) -> None:
    """Fill an area's width with the heart of a tall pinball table. Any other board is whole."""
    if board.settings.lives and board.height > TALL * board.width:
        spare = max(0, (area.width() - 2 * margin) * board.height / board.width - area.height())
        painter.setClipRect(area)
        area = area.adjusted(0, -spare * CROPPED_ABOVE, 0, spare * (1 - CROPPED_ABOVE) + 2 * margin)
    draw_board(painter, board, area, margin)


def icon(kind: Kind | PartKind | None, side: int, ratio: float = 1.0) -> QPixmap:
    """A picture of a kind of gizmo or part, or of a ball if there is none."""
    image = theme.blank_pixmap(QSizeF(side, side), ratio)
    with theme.smooth_painter(image) as painter:
        painter.translate(side / 2, side / 2)
        if isinstance(kind, PartKind):
            _draw_sample(painter, kind, side)
            if not kind.is_decoration:
                _fade_edges(painter, side)
            return image
        cells = kind.side if kind else 1
        painter.scale(side / (cells + 0.3), side / (cells + 0.3))
        if kind:
            piece = piece_of(Gizmo(kind, "", 0, 0))._replace(swing=35)
            draw_piece(painter, piece, -cells / 2, -cells / 2, ("body", "lines"))
        else:
            draw_ball(painter, 0, 0)
    return image


def _draw_sample(painter: QPainter, kind: PartKind, side: int) -> None:
    part = Part(kind, "", ICON_GEOMETRY.get(kind, kind.sample))
    part = part.with_parameters(**ICON_PARAMETERS.get(kind, {}))
    left, top, right, bottom = part.box
    bottom += SPRING * (kind is free_kinds.PLUNGER)
    cell = side / (max(right - left, bottom - top) + 0.55)
    centred = part.moved(-(left + right) / 2, -(top + bottom) / 2)
    draw_parts(painter, cell, [centred], at_rest=True)


def _fade_edges(painter: QPainter, side: int) -> None:
    """Or the icon would cut a glow off square."""
    mask = QRadialGradient(0, 0, side * 0.62)
    mask.setColorAt(0.62, Qt.GlobalColor.black)
    mask.setColorAt(0.92, Qt.GlobalColor.transparent)
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
    painter.fillRect(QRectF(-side, -side, 2 * side, 2 * side), mask)
