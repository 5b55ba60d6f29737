"""What is drawn over the board while building: the selection, ghosts, handles and notes."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QPainterPath, QPen, QPolygonF

from gizmocade.desktop.gizmoball.editor.canvas.name_tags import draw_name_tags
from gizmocade.desktop.gizmoball.editor.canvas.wiring import COLOR, arrow_along, draw_arrows
from gizmocade.desktop.gizmoball.editor.editing import handles
from gizmocade.desktop.gizmoball.editor.editing.pointer import Preview
from gizmocade.desktop.gizmoball.editor.editing.state import EditorState
from gizmocade.desktop.gizmoball.render.camera import Camera
from gizmocade.desktop.gizmoball.render.parts.shapes import line_of
from gizmocade.desktop.gizmoball.render.still import draw_things
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.challenges.mentions import things_to_label
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Thing
from gizmocade.gizmoball.model.pinball.figures import Area, Bar
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.shapes import Box, Point

MOST_OUTLINED = 200  # of more things than this, only the cells are tinted
MOST_GHOSTS = 600
GRIP_COLORS = {handles.TURN: theme.CYAN, handles.MOVE_AXIS: theme.PINK}
HALO = 3  # px around a ball or a part that is marked
MOST_BOLD_POINTS = 30  # in a piece of a path; wider lines than a pixel are slow


class Tint:
    """Marks very many things: cells by a pixel each, and parts by a line. It keeps the last lot."""

    def __init__(self) -> None:
        self._things: Collection[Thing] = ()
        self._cells = bytearray()
        self._lines = QPainterPath()

    def paint(
        self,
        painter: QPainter,
        camera: Camera,
        board: Board,
        things: Collection[Thing],
        color: QColor,
    ) -> None:
        width, height = board.width, board.height
        if things is not self._things or len(self._cells) != width * height:
            self._things, self._cells = things, _cells_of(things, width, height)
            parts = [thing for thing in things if type(thing) is Part]
            self._lines = line_of(figure for part in parts for figure in part.figures)
        image = QImage(self._cells, width, height, width, QImage.Format.Format_Indexed8)
        image.setColorTable([0, theme.faded(color, 0.5).rgba()])
        image = image.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
        painter.drawImage(camera.rect_of((0, 0, width, height)), image)
        painter.save()
        camera.apply(painter)
        painter.strokePath(self._lines, QPen(color, 0))
        painter.restore()


def _cells_of(things: Collection[Thing], width: int, height: int) -> bytearray:
    cells = bytearray(width * height)
    for thing in things:
        x, y = int(thing.x), int(thing.y)
        if 0 <= x < width and 0 <= y < height and type(thing) is not Part:
            cells[y * width + x] = 1
            if isinstance(thing, Gizmo) and (thing.kind.side > 1 or thing.kind.resizable):
                across = min(thing.width, width - x)
                for row in range(y, min(y + thing.height, height)):
                    cells[row * width + x : row * width + x + across] = b"\1" * across
    return cells


def draw_boxes(
    painter: QPainter, camera: Camera, boxes: Sequence[Box], color: QColor, fill: float = 0
) -> None:
    rects = [QRectF(camera.rect_of(box).toRect()) for box in boxes]
    painter.setPen(theme.pen(color, 1))
    painter.setBrush(theme.faded(color, fill) if fill else Qt.BrushStyle.NoBrush)
    painter.drawRects(rects)


def draw_outlines(
    painter: QPainter,
    camera: Camera,
    board: Board,
    things: Collection[Thing],
    color: QColor,
    fill: float = 0,
) -> None:
    boxes = [thing.box for thing in things if isinstance(thing, Gizmo)]
    draw_boxes(painter, camera, boxes, color, fill)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    radius = camera.scale * board.settings.ball_radius + HALO
    for ball in things:
        if isinstance(ball, Ball):
            painter.drawEllipse(camera.to_screen(ball.x, ball.y), radius, radius)
    camera.apply(painter)
    halo = theme.faded(color, 0.2 + fill)
    for part in things if fill else ():
        if isinstance(part, Part):
            _draw_halo(painter, part, halo, HALO / camera.scale)
    painter.restore()


def _draw_halo(painter: QPainter, part: Part, color: QColor, margin: float) -> None:
    """A part's box says little of it, so it is marked along its own shape."""
    first = part.figures[0]
    reach = (
        0 if isinstance(first, Area) else first.radius1 if isinstance(first, Bar) else first.reach
    )
    if isinstance(first, Bar) and not first.length:
        painter.setPen(theme.pen(color, 2 * margin))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(first.x1, first.y1), reach + margin, reach + margin)
    else:
        painter.strokePath(line_of(part.figures), theme.pen(color, 2 * (reach + margin)))


def draw_terms(painter: QPainter, camera: Camera, board: Board) -> None:
    """Mark a challenge's goals, its hazards and what goes in its bin."""
    terms = board.settings.terms
    for names, color in (
        ([goal.name for goal in terms.goals], theme.GREEN),
        ([hazard.name for hazard in terms.hazards], theme.RED),
        (terms.bin, theme.ORANGE),
    ):
        if things := [board[name] for name in names if name in board]:
            draw_outlines(painter, camera, board, things, color, 0.2)
    if named := things_to_label(board):
        draw_name_tags(painter, camera, board, named)
    if boxes := [board[name].box for name in terms.bin]:
        draw_labels(painter, camera, [(((box[0] + box[2]) / 2, box[1]), "bin") for box in boxes])


def draw_handles(painter: QPainter, camera: Camera, state: EditorState, unit: float) -> None:
    if isinstance(ball := state.only, Ball) and ball.speed:
        arrow = arrow_along([(ball.x, ball.y), handles.arrow_tip(ball)])
        draw_arrows(painter, camera, [arrow], theme.GREEN, 2)
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    radius = min(4.5 * unit, max(2, camera.scale / 3))
    for grip in handles.grips(state, camera.scale / unit):
        color = GRIP_COLORS.get(grip.note, theme.GREEN)
        painter.setPen(theme.pen(color if grip.minor else theme.NIGHT, 1.5 * unit))
        painter.setBrush(theme.NIGHT if grip.minor else color)
        painter.drawEllipse(camera.to_screen(*grip.at), radius, radius)
    painter.restore()


def draw_axis(painter: QPainter, camera: Camera, board: Board, axis: float) -> None:
    painter.setPen(QPen(theme.faded(theme.PINK, 0.7), 1, Qt.PenStyle.DashLine))
    painter.drawLine(camera.to_screen(axis, 0), camera.to_screen(axis, board.height))


def draw_labels(
    painter: QPainter, camera: Camera, labels: list[tuple[Point, str]], unit: float = 1
) -> None:
    painter.setFont(font := theme.font(12 * unit))
    painter.setPen(theme.TEXT)
    drawn: list[QRectF] = []
    for at, text in labels:
        plate = QFontMetricsF(font).boundingRect(text).adjusted(-4, -1, 4, 1)
        plate.moveCenter(camera.to_screen(*at) - QPointF(0, plate.height()))
        if any(map(plate.intersects, drawn)):
            continue
        drawn.append(plate)
        painter.fillRect(plate, theme.faded(theme.NIGHT, 0.85))
        painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)


def draw_path(painter: QPainter, camera: Camera, strokes: Sequence[QPolygonF]) -> None:
    """Draw where a ball will go, in pieces that fade with time."""
    painter.save()
    camera.apply(painter)
    for number, stroke in enumerate(strokes):
        color = theme.faded(theme.GREEN, 0.9 - 0.7 * number / len(strokes))
        pen = theme.pen(color, 1.5 * camera.ratio if stroke.size() <= MOST_BOLD_POINTS else 1)
        pen.setCosmetic(True)
        painter.setPen(pen)
        painter.drawPolyline(stroke)
    painter.restore()


def draw_preview(
    painter: QPainter, camera: Camera, board: Board, preview: Preview, tint: Tint
) -> None:
    draw_outlines(painter, camera, board, preview.outlined, theme.faded(theme.TEXT, 0.6), 0.06)
    if preview.walls:
        painter.setPen(theme.pen(COLOR, 3))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(camera.rect_of((0, 0, board.width, board.height)).adjusted(-1, -1, 1, 1))
    if preview.band:
        draw_boxes(painter, camera, [preview.band], theme.CYAN, 0.1)
    links = [arrow_along([start, end]) for start, end in preview.links if start != end]
    draw_arrows(painter, camera, links, COLOR, 2)
    refused = theme.RED if preview.refusal else None
    if len(preview.ghosts) > MOST_GHOSTS:
        tint.paint(painter, camera, board, preview.ghosts, refused or theme.GREEN)
    elif preview.ghosts:
        painter.setOpacity(0.65)
        draw_things(painter, camera, preview.ghosts, refused, board.settings.ball_radius)
        painter.setOpacity(1)
        draw_outlines(
            painter, camera, board, preview.ghosts, theme.faded(refused or theme.TEXT, 0.4)
        )
    if preview.refusal:
        draw_outlines(
            painter, camera, board, preview.refusal.culprits[:MOST_OUTLINED], theme.RED, 0.25
        )
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(theme.pen(theme.CYAN, 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for joint in preview.joints:
        painter.drawEllipse(camera.to_screen(*joint), 6, 6)
    painter.restore()


def draw_note(
    painter: QPainter, area: QRectF, near: QPointF, text: str, color: QColor, unit: float
) -> None:
    """Draw a few words on a plate below a point, or above it, and always inside an area."""
    font = theme.font(13 * unit)
    flags = Qt.TextFlag.TextWordWrap
    room = QRectF(0, 0, min(420 * unit, area.width() - 30), area.height())
    plate = QFontMetricsF(font).boundingRect(room, flags, text).adjusted(-8, -5, 9, 5)
    below = near.y() + 26
    top = below if below + plate.height() < area.bottom() else near.y() - 26 - plate.height()
    left = min(near.x() + 12, area.right() - plate.width() - 4)
    plate.moveTo(max(left, 4), max(min(top, area.bottom() - plate.height() - 4), 4))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(theme.pen(color, 1))
    painter.setBrush(theme.faded(theme.NIGHT, 0.92))
    painter.drawRoundedRect(plate, 6, 6)
    painter.setFont(font)
    painter.setPen(theme.TEXT)
    painter.drawText(plate.adjusted(8, 5, -8, -5), flags, text)
    painter.restore()
