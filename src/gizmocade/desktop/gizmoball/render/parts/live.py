"""The parts of a running table: their poses, their flashes, and what is over the balls."""

from collections.abc import Iterator
from itertools import compress
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray
from PySide6.QtGui import QPainter

from gizmocade.desktop.gizmoball.render.parts import fanfare
from gizmocade.desktop.gizmoball.render.parts.catalog import PART_LOOKS, is_overhead
from gizmocade.desktop.gizmoball.render.parts.index import PartIndex, painted_box
from gizmocade.desktop.gizmoball.render.parts.poses import Poses
from gizmocade.desktop.gizmoball.render.parts.sprites import (
    FLASH,
    PartSprites,
    overhead_of,
    part_sprites_at,
)
from gizmocade.desktop.gizmoball.render.parts.walls import kicks
from gizmocade.desktop.gizmoball.render.tiles import on_field, pixels_of
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parameters import POINTS
from gizmocade.gizmoball.model.pinball.free_kinds import ARC, POST, WALL
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.pinball.rule_kinds import LAMP
from gizmocade.gizmoball.model.shapes import Box

if TYPE_CHECKING:
    from gizmocade.gizmoball.physics.simulation import Simulation

FLASH_SECONDS = 0.3
MOST_FLASHES = 120


class LiveParts:
    """Draws parts in play. Call `record` after every tick, and `look_at` before a frame."""

    def __init__(self, board: Board, simulation: "Simulation") -> None:
        self._board = board
        self._parts = parts = sorted(board.parts.values(), key=_height)
        numbers = {name: number for number, name in enumerate(board.parts)}
        self._numbers = np.array([numbers[part.name] for part in parts])
        self._index = PartIndex(parts)
        self._poses = Poses(parts, simulation)
        self._high = np.array([is_overhead(part) for part in parts])
        self._moves = np.array([PART_LOOKS[part.kind].steps > 0 for part in parts])
        self._flashes = np.array([_flashes(board, part) for part in parts])
        self._lamps = np.array([part.kind is LAMP for part in parts])
        self._joins_in = self._lamps | (self._flashes & [part.kind is POST for part in parts])
        self._heights = np.array([1 - part.y / board.height for part in parts])
        overhead = [part for part in parts if is_overhead(part) and not part.kind.is_hidden]
        self._overhead = overhead_of(tuple(overhead)) if overhead else None
        self._lit = simulation.pinball.flashed[self._numbers]
        self._messages = simulation.pinball.message_count
        self._fanfare = fanfare.Fanfare()
        self._wave: float | None = None
        self._shown = self._pose = self._poses.at(1)
        self._looked_at: tuple[float, bool] | None = None
        self._light = np.zeros(len(parts))
        self._prepared_at, self._unprepared = 0.0, self._pictures()

    def record(self, simulation: "Simulation") -> None:
        pinball = simulation.pinball
        self._looked_at = None
        self._poses.record(simulation)
        self._lit = pinball.flashed[self._numbers]
        for message in pinball.messages(self._messages):
            waves = fanfare.WAVES.get(message.fanfare, 0)
            if waves > self._fanfare.waves or (waves and self._is_quiet(message.time)):
                self._fanfare = fanfare.Fanfare(message.time, waves)
        self._messages = pinball.message_count

    def look_at(self, now: float, fraction: float, *, effects: bool) -> None:
        if self._looked_at == (now, effects):  # to find what to redraw, and then to draw it
            return
        self._looked_at, self._pose = (now, effects), self._poses.at(fraction)
        self._wave = self._fanfare.wave_at(now) if effects else None
        left = np.clip(1 - (now - self._lit) / FLASH_SECONDS, 0, 1)
        self._light = left**1.5 * self._flashes * effects
        if self._wave is not None:
            waves = fanfare.lights(self._wave, self._heights) * self._joins_in
            self._light = np.maximum(self._light, waves)

    def extent(self, most: int) -> list[Box] | None:
        """Boxes around all that has changed since the last call, or None if they are more."""
        changed = np.flatnonzero((self._pose != self._shown) | (self._light > 0))
        self._shown = self._pose
        if len(changed) > most:
            return None
        board = self._board
        rim = [] if self._wave is None else fanfare.rim_boxes(board.width, board.height)
        return rim + [painted_box(self._parts[number]) for number in changed.tolist()]

    def prepare(self, cell: float) -> None:
        """Make one sprite ahead of need, so that no fanfare has dozens to make in a frame."""
        if cell != self._prepared_at:
            self._prepared_at, self._unprepared = cell, self._pictures()
        if self._wave is None:
            part_sprites_at(cell).prepare(self._unprepared)

    def paint_table(self, painter: QPainter, cell: float, seen: Box, *, vectors: bool) -> None:
        """What is under the balls. The painter takes pixels from the board's top left."""
        with on_field(painter, self._board, cell):
            if self._wave is not None:
                fanfare.draw_rim(painter, self._wave, self._board.width, self._board.height, cell)
            self._stamp(painter, cell, self._index.reaching(seen) & ~self._high, vectors)

    def paint_overhead(self, painter: QPainter, cell: float, seen: Box, *, vectors: bool) -> None:
        """What is over the balls on the table, and under those on ramps."""
        if self._overhead:
            with on_field(painter, self._board, cell):
                self._overhead.paint(painter, cell, pixels_of(seen, cell), vectors=vectors)
                self._stamp(painter, cell, self._index.reaching(seen) & self._high, vectors)

    def _pictures(self) -> Iterator[tuple[Part, float | None]]:
        """Those of a fanfare come first, as they are all needed at once."""
        for flashing in self._joins_in, self._flashes:
            yield from ((part, FLASH) for part in compress(self._parts, flashing))
        for part in compress(self._parts, self._moves):
            steps = PART_LOOKS[part.kind].steps
            yield from ((part, step / steps) for step in range(1, steps + 1))

    def _is_quiet(self, now: float) -> bool:
        return self._fanfare.wave_at(now) is None

    def _stamp(
        self, painter: QPainter, cell: float, chosen: NDArray[np.bool_], vectors: bool
    ) -> None:
        sprites = PartSprites(cell, vectors=True) if vectors else part_sprites_at(cell)
        posed = np.flatnonzero(chosen & self._moves & ~(self._lamps & (self._pose == 0)))
        for number, pose in zip(posed.tolist(), self._pose[posed].tolist(), strict=True):
            sprites.stamp(painter, self._parts[number], pose)
        for number in np.flatnonzero(chosen & (self._light > 0))[:MOST_FLASHES].tolist():
            painter.setOpacity(self._light[number])
            sprites.stamp(painter, self._parts[number], FLASH)
        painter.setOpacity(1)


def _height(part: Part) -> int:
    return PART_LOOKS[part.kind].height


def _flashes(board: Board, part: Part) -> bool:
    """A wall that only guides the ball stays dark, or the whole table would flicker."""
    if part.kind in (WALL, ARC):
        return bool(kicks(part) or part.value_of(POINTS) or board.wires_of(part.name))
    return PART_LOOKS[part.kind].flashes
