"""What moves in a run, drawn over the scenery: flashes, flippers, trails, balls and points won."""

from collections import deque
from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from gizmocade.desktop.gizmoball.render.ball_sprites import MOST_GLOWING, BallBatch, Points
from gizmocade.desktop.gizmoball.render.balls import GLOW, draw_trail
from gizmocade.desktop.gizmoball.render.camera import Camera
from gizmocade.desktop.gizmoball.render.frame_history import FrameHistory
from gizmocade.desktop.gizmoball.render.looks import LOOKS
from gizmocade.desktop.gizmoball.render.parts.live import FLASH_SECONDS, MOST_FLASHES, LiveParts
from gizmocade.desktop.gizmoball.render.pieces import Placed, Sprites, passes, piece_of, sprites_at
from gizmocade.desktop.gizmoball.render.strokes import GLOW_REACH, bright, halo, in_cells
from gizmocade.desktop.ui import theme
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parameters import POINTS
from gizmocade.gizmoball.model.pinball.free_kinds import SPINNER
from gizmocade.gizmoball.model.shapes import Box, grown

if TYPE_CHECKING:
    from gizmocade.gizmoball.physics.simulation import Simulation

FLASH_CELLS = 150_000  # device px² of cells that may be lit at once
RAISED = 1.12  # how much larger a ball looks on a ramp
SWING_STEP = 2  # degrees between one sprite of a flipper and the next
TRAIL_SPEED = 7.0  # L/s from which a ball has a trail, which is at its fullest at three times that
MOST_TRAILS = 12
SPARK_SPEED = 6.0  # L/s
SPARK_SECONDS = 0.2
SPARK_RADIUS = 1.6  # L, at the most
AWARD_SECONDS = 0.8
MOST_MARKED = 30  # with more balls, sparks and points would hide the board
SPARK = bright(theme.CYAN, 0.6)
WON = bright(theme.YELLOW)


class Mark(NamedTuple):
    """Something that fades from where a ball hit."""

    time: float
    place: QPointF
    amount: float


class MovingLayer:
    def __init__(self, board: Board, simulation: "Simulation") -> None:
        board = board.table
        self.history = FrameHistory(board, simulation)
        self.effects = True
        """Whether there are flashes, trails, sparks and rising points."""
        self._radius = board.settings.ball_radius
        self._gizmos = simulation.gizmos
        self._parts = LiveParts(board, simulation) if board.part_count else None
        names = simulation.flipper_names
        self._on_grid = np.array([name in board.gizmos for name in names], bool)
        flippers = self._flipper_gizmos = [board.gizmos[n] for n in names if n in board.gizmos]
        self._flippers = [(piece_of(flipper), flipper.x, flipper.y) for flipper in flippers]
        self._swings = np.zeros(len(flippers))
        self._flashing = np.array([not LOOKS[gizmo.kind].moves for gizmo in self._gizmos], bool)
        self._lit: dict[int, Placed] = {}
        self._sparks: deque[Mark] = deque(maxlen=8)
        self._awards: deque[Mark] = deque(maxlen=6)

    @property
    def at_rest(self) -> bool:
        """Whether the next frame would be the same as the last."""
        still = self.history.time - self.history.last_change > AWARD_SECONDS + 0.1
        return still and not self._parts  # whose lamps may blink

    def record(self) -> None:
        """Call after every tick."""
        history = self.history
        history.record()
        if self._parts:
            self._parts.record(history.simulation)
        if len(history.ids) > MOST_MARKED:
            return
        for time, speed, x, y, _, gizmo in history.hits[-8:].tolist():
            part = history.part_at(gizmo)
            if speed > SPARK_SPEED and (not part or part.kind.solid):
                self._sparks.append(Mark(time, QPointF(x, y), speed))
            if points := self._points_for(gizmo):
                self._award(Mark(time, QPointF(x, y), points))

    def extent(self, cell: float, fraction: float) -> list[Box] | None:
        """Boxes around all that may differ from one frame to the next, or None if they are many."""
        history = self.history
        now = history.time_at(fraction)
        if len(history.ids) > MOST_MARKED:
            return None
        lit = (now - history.lit < FLASH_SECONDS).nonzero()[0].tolist()
        swinging = list(self._changed_swings(fraction))
        if len(history.ids) + len(lit) + len(swinging) > MOST_MARKED:
            return None
        gizmos = [*(self._gizmos[i] for i in lit), *(self._flipper_gizmos[i] for i in swinging)]
        boxes = [grown(gizmo.box, GLOW_REACH) for gizmo in gizmos]
        if self._parts:
            self._parts.look_at(now, fraction, effects=self.effects)
            if (changed := self._parts.extent(MOST_MARKED)) is None:
                return None
            boxes += changed
        for way in history.ways_at(fraction).T.tolist():
            across, down = [point.real for point in way], [point.imag for point in way]
            boxes.append(
                grown(
                    (min(across), min(down), max(across), max(down)), self._radius * RAISED + GLOW
                )
            )
        for _, spark in _living(self._sparks, now, SPARK_SECONDS):
            x, y = spark.place.x(), spark.place.y()
            boxes.append(grown((x, y, x, y), SPARK_RADIUS))
        for age, award in _living(self._awards, now, AWARD_SECONDS):
            box = _award_box(award, age, cell)
            boxes.append((box.left(), box.top(), box.right(), box.bottom()))
        return boxes

    def prepare(self, cell: float) -> None:
        """Do a little of the drawing that later frames will need."""
        if self._parts:
            self._parts.prepare(cell)

    def paint(
        self,
        painter: QPainter,
        camera: Camera,
        area: QRectF,
        fraction: float = 1.0,
        *,
        vectors: bool = False,
    ) -> None:
        history, cell = self.history, camera.cell
        now, ways = history.time_at(fraction), history.ways_at(fraction)
        box = camera.box_of(area)
        sprites = Sprites(cell, vectors=True) if vectors else sprites_at(cell)
        painter.save()
        camera.apply_pixels(painter)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, vectors)
        if self._gizmos:
            if self.effects:
                self._draw_flashes(painter, sprites, now)
            sprites.stamp(painter, self._posed_flippers(fraction), sum(passes(cell), ()))
        if parts := self._parts:
            parts.look_at(now, fraction, effects=self.effects)
            parts.paint_table(painter, cell, box, vectors=vectors)
        if self.effects and len(history.ids) <= MOST_GLOWING:
            self._draw_sparks(painter, cell, now)
        seen = _within(ways[-1], grown(box, self._radius + GLOW))
        self._draw_balls(painter, cell, ways, history.on_table, seen, self._radius, vectors)
        if parts:
            parts.paint_overhead(painter, cell, box, vectors=vectors)
            raised = self._radius * RAISED
            self._draw_balls(painter, cell, ways, history.on_ramp, seen, raised, vectors)
        if self.effects:
            self._draw_awards(painter, cell, now)
        painter.restore()

    def _draw_balls(
        self,
        painter: QPainter,
        cell: float,
        ways: Points,
        layer: NDArray[np.bool_],
        seen: NDArray[np.bool_],
        radius: float,
        vectors: bool,
    ) -> None:
        if not layer.any():
            return
        total, colors, shown = len(layer), self.history.colors, layer & seen
        if self.effects and total <= MOST_GLOWING:
            with in_cells(painter, cell):
                self._draw_trails(painter, ways, self.history.speeds * layer)
        balls = BallBatch(ways[-1][shown], colors[shown].tolist(), total, radius)
        balls.draw(painter, cell, vectors=vectors)

    def _points_for(self, index: int) -> int:
        """What a hit on a gizmo or a part scores just now."""
        if part := self.history.part_at(index):
            points = 0 if part.kind is SPINNER else part.value_of(POINTS)
        else:
            points = self._gizmos[index].points if index < len(self._gizmos) else 0
        pinball = self.history.simulation.pinball
        return 0 if not points or pinball.tilted else int(points * pinball.multiplier)

    def _award(self, award: Mark) -> None:
        """Points won at nearly one time and place add up, so that no number hides another."""
        for _, earlier in _living(self._awards, award.time, AWARD_SECONDS * 0.6):
            apart = earlier.place - award.place
            if abs(apart.x()) < 3 and abs(apart.y()) < 1.5:
                self._awards.remove(earlier)
                award = award._replace(amount=award.amount + earlier.amount)
        self._awards.append(award)

    def _changed_swings(self, fraction: float) -> dict[int, float]:
        """Of the flippers on the grid that stand otherwise than when they were last drawn."""
        if not self._flippers:
            return {}
        angles = self.history.angles_at(fraction)[self._on_grid]
        swings = (angles / SWING_STEP).round() * SWING_STEP
        return {
            index: swings.item(index) for index in (swings != self._swings).nonzero()[0].tolist()
        }

    def _posed_flippers(self, fraction: float) -> list[Placed]:
        for index, swing in self._changed_swings(fraction).items():
            piece, x, y = self._flippers[index]
            self._flippers[index], self._swings[index] = (piece._replace(swing=swing), x, y), swing
        return self._flippers

    def _draw_flashes(self, painter: QPainter, sprites: Sprites, now: float) -> None:
        ages = now - self.history.lit
        lit = ((ages < FLASH_SECONDS) & self._flashing).nonzero()[0]
        if not len(lit):
            return
        most = min(MOST_FLASHES, max(12, int(FLASH_CELLS / sprites.cell**2)))
        lit = lit[ages[lit].argsort()[:most]][::-1]
        # A board that is hit all over at once glimmers, where full flashes would strobe.
        strength = 1.0 if len(self.history.ids) <= MOST_GLOWING else 0.45
        layers = sum(passes(sprites.cell), ())
        for index, age in zip(lit.tolist(), ages[lit].tolist(), strict=True):
            if index not in self._lit:
                gizmo = self._gizmos[index]
                self._lit[index] = (piece_of(gizmo)._replace(lit=True), gizmo.x, gizmo.y)
            painter.setOpacity(strength * min(1, 1 - age / FLASH_SECONDS) ** 1.5)
            sprites.stamp(painter, [self._lit[index]], layers)
        painter.setOpacity(1)

    def _draw_trails(self, painter: QPainter, ways: Points, speeds: NDArray[np.float64]) -> None:
        fastest = (-speeds).argsort()[:MOST_TRAILS]
        for ball, speed in zip(fastest.tolist(), speeds[fastest].tolist(), strict=True):
            opacity = 0.7 * min(1, (speed - TRAIL_SPEED) / (2 * TRAIL_SPEED))
            if opacity > 0:
                way = ways[:, ball].tolist()
                draw_trail(painter, way, self.history.colors[ball], opacity, self._radius)

    def _draw_sparks(self, painter: QPainter, cell: float, now: float) -> None:
        for age, (_, place, speed) in _living(self._sparks, now, SPARK_SECONDS):
            radius = SPARK_RADIUS * min(1, 0.4 + speed / 80) * (1 + age) / 2
            with in_cells(painter, cell):
                halo(painter, place, radius, SPARK, 0.6 * (1 - age))

    def _draw_awards(self, painter: QPainter, cell: float, now: float) -> None:
        for age, award in _living(self._awards, now, AWARD_SECONDS):
            box = _award_box(award, age, cell)
            box = QRectF(box.topLeft() * cell, box.size() * cell)
            painter.setFont(theme.font(box.height() / 2, bold=True))
            painter.setPen(theme.faded(WON if award.amount > 0 else theme.RED, 2 * (1 - age)))
            painter.drawText(box, Qt.AlignmentFlag.AlignCenter, f"{award.amount:+,}")


def _living(marks: Iterable[Mark], now: float, seconds: float) -> list[tuple[float, Mark]]:
    """The marks that show now, each with its age from 0 to 1."""
    return [(age, mark) for mark in marks if 0 <= (age := (now - mark.time) / seconds) < 1]


def _award_box(award: Mark, age: float, cell: float) -> QRectF:
    """In L, and twice as tall as its text, which stays readable on a large board."""
    size = max(0.6, 11 / cell)
    box = QRectF(0, 0, size * len(f"{award.amount:+,}"), size * 2)
    box.moveCenter(award.place - QPointF(0, (1.3 + 1.6 * age) * size))
    return box


def _within(places: Points, box: Box) -> NDArray[np.bool_]:
    left, top, right, bottom = box
    return (
        (left < places.real) & (places.real < right) & (top < places.imag) & (places.imag < bottom)
    )
