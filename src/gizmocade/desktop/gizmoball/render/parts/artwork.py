"""Text, discs, polygons and stripes that are painted on the table."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient, QTransform

from gizmocade.desktop.gizmoball.render.parts.look import REACH, Height, PartLook
from gizmocade.desktop.gizmoball.render.parts.shapes import (
    glow_along,
    line_of,
    placed,
    stroke,
    write,
)
from gizmocade.desktop.gizmoball.render.strokes import ORIGIN, bright
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model import parameters as p
from gizmocade.gizmoball.model.pinball.free_kinds import DISC, STRIPE, TEXT
from gizmocade.gizmoball.model.pinball.part import LETTER_WIDTH, Part
from gizmocade.gizmoball.model.shapes import Box, grown

FADE_STEPS = 10


class ArtworkLook(PartLook):
    """One look for every kind, so that artwork is painted in the board's order."""

    height = Height.ARTWORK

    def color(self, part: Part) -> QColor:
        return theme.TEXT if part.kind is TEXT and not part.color else super().color(part)

    def box(self, part: Part) -> Box:
        """Letters may hang below their line."""
        return grown(part.box, REACH + (part.geometry[2] / 4 if part.kind is TEXT else 0))

    def still(self, painter: QPainter, part: Part) -> None:
        draw = {TEXT: _draw_text, STRIPE: _draw_stripe}.get(part.kind, _draw_shape)
        painter.save()
        painter.setOpacity(painter.opacity() * part.value_of(p.OPACITY))
        draw(painter, part, self.color(part), part.value_of(p.STYLE))
        painter.restore()


def _draw_text(painter: QPainter, part: Part, color: QColor, style: str) -> None:
    (x, y, size, angle), label = part.geometry, part.value_of(p.LABEL)
    room = size * LETTER_WIDTH * len(label)
    with placed(painter, x, y, angle):
        if style == "glow":
            write(painter, label, size, room, color, glow=0.4)
            color = bright(color, 0.6)
        write(painter, label, size, room, theme.faded(color, 0.5 if style == "fade" else 1))


def _draw_stripe(painter: QPainter, part: Part, color: QColor, style: str) -> None:
    path, width = line_of(part.figures), part.geometry[0]
    if style == "fade":
        for step in range(FADE_STEPS, 0, -1):
            stroke(painter, path, theme.faded(color, 0.3 / step**0.7), width * step / FADE_STEPS)
        return
    if style == "glow":
        glow_along(painter, path, color, width, 0.5)
    stroke(painter, path, color, width)


def _draw_shape(painter: QPainter, part: Part, color: QColor, style: str) -> None:
    if part.kind is DISC:
        path = QPainterPath()
        path.addEllipse(QPointF(part.x, part.y), part.geometry[2], part.geometry[2])
    else:
        path = line_of(part.figures)
    if style == "glow":
        glow_along(painter, path, color, 0, 0.5)
    box = path.boundingRect()
    if style != "fade":
        painter.fillPath(path, color)
    elif not box.isEmpty():
        _fade(painter, path, box, color)


def _fade(painter: QPainter, path: QPainterPath, box: QRectF, color: QColor) -> None:
    """From the middle of its box outward."""
    light = QRadialGradient(ORIGIN, 1)
    for step in range(FADE_STEPS + 1):
        out = step / FADE_STEPS
        light.setColorAt(out, theme.faded(color, (1 - out * out) ** 2))
    to_box = QTransform(box.width() / 2, 0, 0, box.height() / 2, box.center().x(), box.center().y())
    painter.setTransform(to_box, combine=True)
    painter.fillPath(to_box.inverted()[0].map(path), light)
