"""Walls, slingshots, posts, pop bumpers and drains."""

from collections import defaultdict
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QRadialGradient

from gizmocade.desktop.gizmoball.render.parts.look import Height, PartLook
from gizmocade.desktop.gizmoball.render.parts.shapes import (
    along_line,
    glow_along,
    line_of,
    placed,
    polygon,
    stroke,
)
from gizmocade.desktop.gizmoball.render.strokes import (
    BLACK,
    ORIGIN,
    TUBE,
    WHITE,
    bright,
    disc,
    fill_with,
    halo,
    outline_with,
    shade,
    stud,
)
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model import parameters as p
from gizmocade.gizmoball.model.pinball.figures import Figure
from gizmocade.gizmoball.model.pinball.free_kinds import WALL
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.shapes import Box, grown

HOLLOW = 0.24  # L; a wall this thick is an outline, and a thinner one is a single tube
RUBBER = 0.16  # L; the least that a slingshot's band is drawn


def kicks(part: Part) -> bool:
    return bool(part.value_of(p.KICK) > 0 or part.value_of(p.BOUNCE) > 1)


class KickingLook(PartLook):
    """The look of a kind that may kick, and is then orange unless it has its own colour."""

    def color(self, part: Part) -> QColor:
        return theme.ORANGE if kicks(part) and not part.color else super().color(part)


class WallLook(KickingLook):
    """All the walls' glows, then all their rims, then all their cores: so joints do not show."""

    height = Height.WALLS
    flashes = True

    def all_still(self, painter: QPainter, parts: Sequence[Part]) -> None:
        alike: dict[tuple[float, int], list[Figure]] = defaultdict(list)
        for part in parts:
            alike[part.value_of(p.THICKNESS), self.color(part).rgb()] += part.figures
        runs = [(line_of(alike[key]), QColor(key[1]), key[0]) for key in sorted(alike)]
        for path, color, width in runs:
            glow_along(painter, path, color, width, 0.36)
        for path, color, width in runs:
            stroke(painter, path, bright(color, 0.2) if width >= HOLLOW else color, width)
        for path, color, width in runs:
            if width >= HOLLOW:
                painter.strokePath(path, theme.pen(shade(color, 0.22), width - 2 * TUBE))
            else:
                painter.strokePath(path, theme.pen(bright(color, 0.6), width * 0.45))
        for part in filter(_is_slingshot, parts):
            self._band(painter, part, bright(self.color(part), 0.75), 0)

    def flash(self, painter: QPainter, part: Part) -> None:
        path, color, width = line_of(part.figures), self.color(part), part.value_of(p.THICKNESS)
        glow_along(painter, path, color, width + 0.4, 1)
        stroke(painter, path, bright(color, 0.85), width)
        if _is_slingshot(part):
            for bulge in (-0.3, 0.3):
                self._band(painter, part, WHITE, bulge)

    def _band(self, painter: QPainter, part: Part, color: QColor, bulge: float) -> None:
        """Rubber between two posts, with the kicker in its middle."""
        width = max(part.value_of(p.THICKNESS), RUBBER)
        with along_line(painter, part) as half:
            band = QPainterPath()
            band.addPolygon(polygon((-half, 0), (0, bulge), (half, 0)))
            stroke(painter, band, self.color(part), width + 0.06)
            stroke(painter, band, color, width * 0.6)
            fill_with(painter, self.color(part))
            kicker = QRectF(-half / 6, bulge - width * 0.8, half / 3, width * 1.6)
            painter.drawRoundedRect(kicker, 0.06, 0.06)
            for end in (-half, half):
                stud(painter, QPointF(end, 0), width / 2 + 0.1)


def _is_slingshot(part: Part) -> bool:
    return part.kind is WALL and kicks(part)


class PostLook(KickingLook):
    """A steel post in a rubber ring, or with a kick a pop bumper: a skirt, a ring and a cap."""

    flashes = True

    def box(self, part: Part) -> Box:
        return grown(part.box, 1.2)

    def still(self, painter: QPainter, part: Part) -> None:
        self._draw(painter, part, lit=False)

    def flash(self, painter: QPainter, part: Part) -> None:
        self._draw(painter, part, lit=True)

    def _draw(self, painter: QPainter, part: Part, *, lit: bool) -> None:
        (x, y, radius), color = part.geometry, self.color(part)
        rim = min(TUBE * 1.2, radius / 3)
        with placed(painter, x, y):
            halo(painter, ORIGIN, radius + min(1.2, 0.5 + radius), color, 1 if lit else 0.55)
            painter.setPen(theme.pen(bright(color, 0.9 if lit else 0.3), rim))
            painter.setBrush(color if lit else shade(color, 0.16))
            disc(painter, ORIGIN, radius - rim / 2)
            if kicks(part):
                painter.scale(radius, radius)
                _draw_cap(painter, color, lit=lit)
            else:
                stud(painter, ORIGIN, min(radius * 0.5, 0.3))


def _draw_cap(painter: QPainter, color: QColor, *, lit: bool) -> None:
    """Of a pop bumper of radius 1."""
    teeth = theme.pen(WHITE if lit else shade(color, 0.7), 0.12)
    teeth.setCapStyle(Qt.PenCapStyle.FlatCap)
    painter.setPen(teeth)
    for tooth in range(12):
        painter.drawArc(QRectF(-0.77, -0.77, 1.54, 1.54), (tooth * 30 + 6) * 16, 18 * 16)
    fill_with(painter, theme.faded(BLACK, 0.45))
    disc(painter, QPointF(0.03, 0.07), 0.66)
    dome = QRadialGradient(QPointF(-0.18, -0.22), 0.9)
    dome.setColorAt(0, bright(color, 1 if lit else 0.55))
    dome.setColorAt(0.5, bright(color, 0.8) if lit else color)
    dome.setColorAt(1, color if lit else shade(color, 0.4))
    painter.setPen(theme.pen(bright(color, 0.7), 0.04))
    painter.setBrush(dome)
    disc(painter, ORIGIN, 0.62)
    fill_with(painter, color if lit else bright(color, 0.9))
    rays = [QLineF.fromPolar(0.17 if ray % 2 else 0.42, 90 + ray * 36).p2() for ray in range(10)]
    painter.drawPolygon(rays)


class DrainLook(PartLook):
    """A dark slot with a row of warning lights."""

    height = Height.INLAID
    flashes = True

    def still(self, painter: QPainter, part: Part) -> None:
        path, color = line_of(part.figures), self.color(part)
        glow_along(painter, path, color, 0.2, 0.3)
        stroke(painter, path, BLACK, 0.26)
        with along_line(painter, part) as half:
            outline_with(painter, color, 0.08)
            count = min(max(1, round(half * 3)), 600)
            starts = (half * (2 * (dash + 0.25) / count - 1) for dash in range(count))
            painter.drawLines([QLineF(x, 0, x + half / count, 0) for x in starts])

    def flash(self, painter: QPainter, part: Part) -> None:
        path, color = line_of(part.figures), self.color(part)
        glow_along(painter, path, color, 0.4, 1)
        stroke(painter, path, bright(color, 0.7), 0.12)
