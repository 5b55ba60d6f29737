"""How each kind of gizmo looks and sounds. A new kind needs a `Look` in `LOOKS`, and no more.

A look draws in L, with the top left of the gizmo's box at the origin.
"""

import math
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF, QRadialGradient

from gizmocade.desktop.gizmoball.render.strokes import (
    GLOW_REACH,
    TUBE,
    aura,
    bright,
    disc,
    fill_with,
    halo,
    outline_with,
    shade,
)
from gizmocade.desktop.ui import theme
from gizmocade.desktop.ui.tone import Tone
from gizmocade.gizmoball.model import kinds
from gizmocade.gizmoball.model.kinds import Kind
from gizmocade.gizmoball.model.parts import Gizmo

CENTRE = QPointF(0.5, 0.5)
KICKER = theme.ORANGE  # whatever gives a ball more speed than it came with


class Piece(NamedTuple):
    """All that decides how a gizmo looks, and not where it is: equal pieces share a sprite."""

    kind: Kind
    turns: int
    stretch: tuple[int, int]
    rgb: int
    joined: int = 0
    """A bit for each edge of its shape that another wall continues."""
    swing: float = 0.0
    """Degrees from rest."""
    lit: bool = False

    @property
    def color(self) -> QColor:
        return QColor(self.rgb)

    @property
    def box(self) -> QRectF:
        return QRectF(0, 0, self.kind.side * self.stretch[0], self.kind.side * self.stretch[1])

    @property
    def points(self) -> list[QPointF]:
        shape = Gizmo(self.kind, "", 0, 0, self.turns, self.stretch).shape
        return [QPointF(*point) for point in shape.points] if shape else []

    @property
    def inside(self) -> QColor:
        return bright(self.color, 0.25) if self.lit else shade(self.color, 0.2)

    @property
    def tube(self) -> QColor:
        return bright(self.color, 0.9 if self.lit else 0.2)


class Look:
    """A gizmo is three layers, so that its glow and its body cover no neighbour's lines."""

    joins = False
    """Whether neighbours of one colour merge into a wall."""
    moves = False
    """Whether a running game draws it afresh in each frame."""
    action = "light"
    """What triggering it does, for the legend of keys."""
    hit_tone = Tone(170, 0.06, glide=0.7, noise=0.25)
    action_tone: Tone | None = None

    def __init__(self, color: QColor) -> None:
        self.rgb = color.rgb()

    def glow(self, painter: QPainter, piece: Piece) -> None:
        halo(painter, CENTRE, 0.5 + GLOW_REACH, piece.color, 0.95 if piece.lit else 0.36)

    def body(self, painter: QPainter, piece: Piece) -> None:
        """What hides the playfield."""

    def lines(self, painter: QPainter, piece: Piece) -> None:
        """The neon on top."""


class Wall(Look):
    joins = True

    def glow(self, painter: QPainter, piece: Piece) -> None:
        corners = piece.points
        middle = sum(corners[1:], corners[0]) / len(corners)
        halo(painter, middle, 1.08, piece.color, 0.9 if piece.lit else 0.3)

    def body(self, painter: QPainter, piece: Piece) -> None:
        painter.setPen(theme.pen(shade(piece.color, 0.27), 0.03))
        painter.setBrush(piece.inside)
        painter.drawPolygon(QPolygonF(piece.points))

    def lines(self, painter: QPainter, piece: Piece) -> None:
        corners = piece.points
        outline_with(painter, piece.tube)
        for edge, start in enumerate(corners):
            if not piece.joined >> edge & 1:
                painter.drawLine(start, corners[(edge + 1) % len(corners)])


class Bumper(Look):
    hit_tone = Tone(660, 0.28, buzz=0.1)

    def body(self, painter: QPainter, piece: Piece) -> None:
        dome = QRadialGradient(CENTRE, 0.5)
        dome.setColorAt(0.3, bright(piece.color, 0.7) if piece.lit else shade(piece.color, 0.12))
        dome.setColorAt(1, piece.color if piece.lit else shade(piece.color, 0.45))
        fill_with(painter, dome)
        disc(painter, CENTRE, 0.48)

    def lines(self, painter: QPainter, piece: Piece) -> None:
        outline_with(painter, piece.tube)
        disc(painter, CENTRE, 0.5 - TUBE / 2)
        fill_with(painter, piece.tube)
        disc(painter, CENTRE, 0.13)


class Flipper(Look):
    moves = True
    hit_tone = Tone(240, 0.07, glide=0.6, buzz=0.3)
    action_tone = Tone(110, 0.06, glide=0.5, buzz=0.6, noise=0.4)

    def glow(self, painter: QPainter, piece: Piece) -> None:
        bat = self._bat(piece)
        for along in (0, 1 / 3, 2 / 3, 1):
            halo(painter, bat.pointAt(along), 0.8, piece.color, 0.22)

    def body(self, painter: QPainter, piece: Piece) -> None:
        bat = self._bat(piece)
        for color, width in ((bright(piece.color, 0.65), 0.5), (piece.color, 0.5 - 1.6 * TUBE)):
            painter.setPen(theme.pen(color, width))
            painter.drawLine(bat)

    def lines(self, painter: QPainter, piece: Piece) -> None:
        fill_with(painter, shade(piece.color, 0.2))
        disc(painter, piece.points[0], 0.09)

    def _bat(self, piece: Piece) -> QLineF:
        """From the pivot to the tip, which swings towards the middle of the box."""
        bat = QLineF(*piece.points)
        anticlockwise = bat.angleTo(QLineF(bat.p1(), piece.box.center())) < 180
        bat.setAngle(bat.angle() + (piece.swing if anticlockwise else -piece.swing))
        return bat


class Absorber(Look):
    action = "launch"
    hit_tone = Tone(260, 0.16, glide=0.4)
    action_tone = Tone(140, 0.2, glide=5, buzz=0.4, noise=0.2)

    def glow(self, painter: QPainter, piece: Piece) -> None:
        aura(painter, piece.box, piece.color, 0.6 if piece.lit else 0.28)

    def body(self, painter: QPainter, piece: Piece) -> None:
        fill_with(painter, shade(piece.color, 0.45 if piece.lit else 0.16))
        painter.drawRoundedRect(piece.box, 0.12, 0.12)

    def lines(self, painter: QPainter, piece: Piece) -> None:
        """Arrowheads lead along the floor to the corner from which it shoots."""
        right, floor = piece.box.right(), piece.box.bottom() - 0.5
        outline_with(painter, shade(piece.color, 0.5), 0.06)
        for x in range(piece.stretch[0] - 1):
            tip = QPointF(x + 0.6, floor)
            painter.drawPolyline([tip + QPointF(-0.2, -0.2), tip, tip + QPointF(-0.2, 0.2)])
        outline_with(painter, piece.tube, 0.06)
        for rise in (0.1, 0.28):
            tip = QPointF(right - 0.3, floor - rise)
            painter.drawPolyline([tip + QPointF(-0.13, 0.13), tip, tip + QPointF(0.13, 0.13)])
        outline_with(painter, piece.tube)
        inset = TUBE / 2
        painter.drawRoundedRect(piece.box.adjusted(inset, inset, -inset, -inset), 0.1, 0.1)


class Sink(Look):
    hit_tone = Tone(330, 0.35, glide=0.25, buzz=0.3)

    def body(self, painter: QPainter, piece: Piece) -> None:
        pit = QRadialGradient(CENTRE, 0.7)
        pit.setColorAt(0.25, piece.color if piece.lit else QColor("black"))
        pit.setColorAt(1, shade(piece.color, 0.4))
        fill_with(painter, pit)
        painter.drawRoundedRect(piece.box, 0.14, 0.14)

    def lines(self, painter: QPainter, piece: Piece) -> None:
        outline_with(painter, piece.tube, 0.055)
        painter.drawRoundedRect(piece.box.adjusted(0.04, 0.04, -0.04, -0.04), 0.12, 0.12)
        painter.drawLine(QLineF(0.36, 0.36, 0.64, 0.64))
        painter.drawLine(QLineF(0.64, 0.36, 0.36, 0.64))


class Spawner(Look):
    """Broken lines and no body, since balls pass through it."""

    action = "new ball"
    action_tone = Tone(520, 0.1, glide=2)

    def glow(self, painter: QPainter, piece: Piece) -> None:
        halo(painter, CENTRE, 0.9, piece.color, 0.8 if piece.lit else 0.16)

    def lines(self, painter: QPainter, piece: Piece) -> None:
        outline_with(painter, piece.tube, 0.06)
        for quarter in range(4):
            painter.drawArc(QRectF(0.1, 0.1, 0.8, 0.8), (quarter * 90 + 20) * 16, 50 * 16)
        painter.drawLine(QLineF(0.35, 0.5, 0.65, 0.5))
        painter.drawLine(QLineF(0.5, 0.35, 0.5, 0.65))


class Portal(Look):
    hit_tone = Tone(400, 0.25, glide=4, buzz=0.15)

    def body(self, painter: QPainter, piece: Piece) -> None:
        well = QRadialGradient(CENTRE, 0.5)
        well.setColorAt(0.2, bright(piece.color, 0.8) if piece.lit else QColor("black"))
        well.setColorAt(1, shade(piece.color, 0.9 if piece.lit else 0.4))
        fill_with(painter, well)
        disc(painter, CENTRE, 0.48)

    def lines(self, painter: QPainter, piece: Piece) -> None:
        outline_with(painter, piece.tube, 0.05)
        disc(painter, CENTRE, 0.475)
        for arm in range(3):
            spiral = [(0.08 + step * 0.032, arm * math.tau / 3 + step * 0.27) for step in range(13)]
            painter.drawPolyline(
                [CENTRE + QPointF(math.cos(a), math.sin(a)) * r for r, a in spiral]
            )


LOOKS: dict[Kind, Look] = {
    kinds.SQUARE: Wall(theme.BLUE),
    kinds.TRIANGLE: Wall(theme.BLUE),
    kinds.CIRCLE: Bumper(theme.PINK),
    kinds.LEFT_FLIPPER: Flipper(theme.YELLOW),
    kinds.RIGHT_FLIPPER: Flipper(theme.YELLOW),
    kinds.ABSORBER: Absorber(theme.VIOLET),
    kinds.SINK: Sink(theme.RED),
    kinds.SPAWNER: Spawner(theme.GREEN),
    kinds.PORTAL: Portal(theme.CYAN),
}
