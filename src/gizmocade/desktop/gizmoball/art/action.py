"""What moves in a run, drawn over the scenery: flashes, flippers, trails, balls and points won."""

from collections import deque
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from gizmocade.desktop import theme
from gizmocade.desktop.gizmoball.art.balls import (
    GLOW_RADIUS,
    GLOWING_CROWD,
    BallVectors,
    ball_sprites,
    draw_trail,
)
from gizmocade.desktop.gizmoball.art.camera import Camera
from gizmocade.desktop.gizmoball.art.footage import Footage, Points
from gizmocade.desktop.gizmoball.art.looks import LOOKS
from gizmocade.desktop.gizmoball.art.pieces import (
    Placed,
    Sprites,
    passes,
    piece_of,
    sprites_at,
)
from gizmocade.desktop.gizmoball.art.strokes import bright, halo
from gizmocade.gizmoball.board import Board
from gizmocade.gizmoball.parts import Box

if TYPE_CHECKING:
    from gizmocade.gizmoball.simulation import Simulation

FLASH_SECONDS = 0.3
FLASH_CELLS = 150_000  # device px² of cells that may be lit at once
MOST_FLASHES = 300
SWING_STEP = 2  # degrees between one sprite of a flipper and the next
TRAIL_SPEED = 7.0  # L/s from which a ball has a trail, which is at its fullest at three times that
MOST_TRAILS = 12
SPARK_SPEED = 6.0  # L/s
SPARK_SECONDS = 0.2
AWARD_SECONDS = 0.8
MARKED_CROWD = 30  # with more balls, sparks and points would hide the board


class Mark(NamedTuple):
    """Something that fades from where a ball hit."""

    time: float
    place: QPointF
    amount: float


class Action:
    def __init__(self, board: Board, simulation: "Simulation") -> None:
        self.footage = Footage(board, simulation)
        self.effects = True
        """Whether there are flashes, trails, sparks and rising points."""
        self._gizmos = simulation.gizmos
        flippers = [board.gizmos[name] for name in simulation.flipper_names]
        self._flippers = [(piece_of(flipper), flipper.x, flipper.y) for flipper in flippers]
        self._swings = np.zeros(len(flippers))
        self._flashing = np.array([not LOOKS[gizmo.kind].moves for gizmo in self._gizmos], bool)
        self._lit: dict[int, Placed] = {}
        self._sparks: deque[Mark] = deque(maxlen=8)
        self._awards: deque[Mark] = deque(maxlen=6)

    @property
    def at_rest(self) -> bool:
        """Whether the next frame would be the same as the last."""
        return self.footage.time - self.footage.last_change > AWARD_SECONDS + 0.1

    def record(self) -> None:
        """Call after every tick."""
        footage = self.footage
        footage.record()
        if len(footage.ids) > MARKED_CROWD:
            return
        for time, speed, x, y, _, gizmo in footage.hits[-8:].tolist():
            if speed > SPARK_SPEED:
                self._sparks.append(Mark(time, QPointF(x, y), speed))
            if gizmo < len(self._gizmos) and (points := self._gizmos[gizmo].points):
                self._awards.append(Mark(time, QPointF(x, y), points))

    def paint(
        self,
        painter: QPainter,
        camera: Camera,
        area: QRectF,
        fraction: float = 1.0,
        *,
        vectors: bool = False,
    ) -> None:
        footage, cell = self.footage, camera.cell
        now, ways = footage.time_at(fraction), footage.ways_at(fraction)
        crowd = len(footage.ids)
        sprites = Sprites(cell, vectors=True) if vectors else sprites_at(cell)
        painter.save()
        camera.apply_pixels(painter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, vectors)
        if self.effects:
            self._draw_flashes(painter, sprites, now)
        sprites.stamp(painter, self._posed_flippers(fraction), sum(passes(cell), ()))
        if self.effects and crowd <= GLOWING_CROWD:
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(cell, cell)
            self._draw_sparks(painter, now)
            self._draw_trails(painter, ways)
            painter.restore()
        seen = _within(ways[-1], camera.box_of(area))
        places, colours = ways[-1][seen], footage.colours[seen]
        balls = BallVectors(cell, crowd) if vectors else ball_sprites(cell, crowd)
        spots = zip(places.real.tolist(), places.imag.tolist(), colours.tolist(), strict=True)
        balls.draw(painter, spots)
        if self.effects:
            self._draw_awards(painter, cell, now)
        painter.restore()

    def _posed_flippers(self, fraction: float) -> list[Placed]:
        swings = np.round(self.footage.angles_at(fraction) / SWING_STEP) * SWING_STEP
        for index in np.flatnonzero(swings != self._swings).tolist():
            piece, x, y = self._flippers[index]
            self._flippers[index] = (piece._replace(swing=float(swings[index])), x, y)
        self._swings = swings
        return self._flippers

    def _draw_flashes(self, painter: QPainter, sprites: Sprites, now: float) -> None:
        ages = now - self.footage.lit
        lit = np.flatnonzero((ages < FLASH_SECONDS) & self._flashing)
        most = min(MOST_FLASHES, max(12, int(FLASH_CELLS / sprites.cell**2)))
        lit = lit[np.argsort(ages[lit])[:most]][::-1]
        # A board that is hit all over at once glimmers, where full flashes would strobe.
        strength = 1.0 if len(self.footage.ids) <= GLOWING_CROWD else 0.45
        layers = sum(passes(sprites.cell), ())
        for index, age in zip(lit.tolist(), ages[lit].tolist(), strict=True):
            if index not in self._lit:
                gizmo = self._gizmos[index]
                self._lit[index] = (piece_of(gizmo)._replace(lit=True), gizmo.x, gizmo.y)
            painter.setOpacity(strength * min(1, 1 - age / FLASH_SECONDS) ** 1.5)
            sprites.stamp(painter, [self._lit[index]], layers)
        painter.setOpacity(1)

    def _draw_trails(self, painter: QPainter, ways: Points) -> None:
        speeds = self.footage.speeds
        for ball in np.argsort(-speeds)[:MOST_TRAILS].tolist():
            opacity = 0.7 * min(1, (speeds[ball] - TRAIL_SPEED) / (2 * TRAIL_SPEED))
            if opacity > 0:
                way = [QPointF(point.real, point.imag) for point in ways[:, ball].tolist()]
                draw_trail(painter, way, self.footage.colours[ball], opacity)

    def _draw_sparks(self, painter: QPainter, now: float) -> None:
        for time, place, speed in self._sparks:
            if 0 <= (age := (now - time) / SPARK_SECONDS) < 1:
                radius = (0.5 + min(speed, 50) / 60) * (0.6 + 0.6 * age)
                halo(painter, place, radius, bright(theme.CYAN, 0.6), 0.6 * (1 - age))

    def _draw_awards(self, painter: QPainter, cell: float, now: float) -> None:
        for time, place, points in self._awards:
            if 0 <= (age := (now - time) / AWARD_SECONDS) < 1:
                middle = (place - QPointF(0, 0.8 + age)) * cell
                box = QRectF(middle, middle).adjusted(-cell * 9, -cell, cell * 9, cell)
                colour = bright(theme.YELLOW) if points > 0 else theme.RED
                painter.setFont(theme.font(max(11, cell * 0.6), bold=True))
                painter.setPen(theme.faded(colour, 2 * (1 - age)))
                painter.drawText(box, Qt.AlignmentFlag.AlignCenter, f"{points:+,}")


def _within(places: Points, box: Box) -> NDArray[np.bool_]:
    left, top, right, bottom = box
    across = (places.real > left - GLOW_RADIUS) & (places.real < right + GLOW_RADIUS)
    return across & (places.imag > top - GLOW_RADIUS) & (places.imag < bottom + GLOW_RADIUS)
