"""The last few ticks of a run, kept for drawing between ticks and for trails."""

from itertools import compress
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from gizmocade.desktop.gizmoball.render.ball_sprites import MOST_GLOWING, Points
from gizmocade.gizmoball.instruments.tracks import longest_flight
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.pinball.part import Part

if TYPE_CHECKING:
    from gizmocade.gizmoball.physics.simulation import Simulation

Floats = NDArray[np.float64]

TRAIL_TICKS = 5


class FrameHistory:
    """Where the balls and flippers were in the last few ticks.

    Call `record` after every tick. A `fraction` goes from the tick before, 0, to the last, 1.
    """

    def __init__(self, board: Board, simulation: "Simulation") -> None:
        self.simulation = simulation
        own = [ball.color for ball in board.balls.values()]
        self._palette = np.array([*own, None], dtype=object)  # the last is for spawned balls
        self.time = self._time_before = simulation.time
        self.ids = simulation.ball_ids
        self.colors = self._colors()
        places, velocities = simulation.balls.view(np.complex128).T
        self.velocities: Points = velocities
        self.speeds: Floats = abs(velocities)
        self._ways: Points = places[np.newaxis].repeat(2, axis=0)  # by tick, the newest last
        self._between: tuple[float, Points] | None = None
        self._angles = self._angles_before = simulation.flipper_angles
        self._flipper_names = simulation.flipper_names
        self.lit = simulation.lit
        self.just_lit = np.zeros(0, dtype=np.intp)
        """The gizmos that were hit or triggered in the last tick."""
        self.hits = simulation.hit_array
        self.last_change = self.time
        self.parts = board.parts
        self._sort_layers()

    def record(self) -> None:
        simulation = self.simulation
        self._time_before, self.time = self.time, simulation.time
        self._angles_before, self._angles = self._angles, simulation.flipper_angles
        lit = simulation.lit
        self.just_lit, self.lit = (lit != self.lit).nonzero()[0], lit
        self.hits = simulation.hit_array
        places, velocities = simulation.balls.view(np.complex128).T
        self._follow(simulation.ball_ids, places)
        speeds, strides = abs(velocities), abs(places - self._ways[-1])
        fastest = np.maximum(speeds, self.speeds)
        moved = strides > longest_flight(fastest, self.time - self._time_before)
        kept = TRAIL_TICKS if len(places) <= MOST_GLOWING else 1
        self._ways = np.concatenate((self._ways[-kept:], places[np.newaxis]))
        np.copyto(self._ways, places, where=moved)
        self.velocities, self.speeds, self._between = velocities, speeds, None
        self._sort_layers()
        if len(self.just_lit) or strides.any() or (self._angles != self._angles_before).any():
            self.last_change = self.time

    @property
    def rising_flippers(self) -> set[str]:
        """The free flippers that rose in the last tick."""
        rose = (abs(self._angles) > abs(self._angles_before)).tolist()
        return {name for name in compress(self._flipper_names, rose) if name in self.parts}

    def part_at(self, index: int) -> Part | None:
        """The part that a hit is on, if it is on one."""
        return self.parts.get(self.simulation.gizmo_names[index])

    def time_at(self, fraction: float) -> float:
        return self._time_before + (self.time - self._time_before) * fraction

    def angles_at(self, fraction: float) -> Floats:
        return self._angles_before + (self._angles - self._angles_before) * fraction

    def ways_at(self, fraction: float) -> Points:
        """A row for each of the last ticks and a column for each ball, which is in the last row."""
        if self._between and self._between[0] == fraction:  # to find what to redraw, then to draw
            return self._between[1]
        ways = self._ways[1:].copy()
        self._between = fraction, ways
        ways[-1] = self._ways[-2] + (self._ways[-1] - self._ways[-2]) * fraction
        if len(ways) > 1:
            ways[0] = self._ways[0] + (self._ways[1] - self._ways[0]) * fraction
        return ways

    def _sort_layers(self) -> None:
        """`on_table` and `on_ramp` pick out balls. A locked one is in neither."""
        if self.parts:
            self.on_ramp = self.simulation.on_ramp
            self.on_table = ~(self.on_ramp | self.simulation.locked)
        else:
            self.on_ramp = np.zeros(len(self.ids), bool)
            self.on_table = ~self.on_ramp

    def _follow(self, ids: NDArray[np.int64], places: Points) -> None:
        """Keep each ball's past in its own column as balls come and go."""
        if ids.tobytes() == self.ids.tobytes():
            return
        _, now, before = np.intersect1d(ids, self.ids, assume_unique=True, return_indices=True)
        ways, speeds = places[np.newaxis].repeat(len(self._ways), axis=0), np.zeros(len(ids))
        ways[:, now], speeds[now] = self._ways[:, before], self.speeds[before]
        self.ids, self._ways, self.speeds = ids, ways, speeds
        self.colors = self._colors()
        self.last_change = self.time

    def _colors(self) -> NDArray[np.object_]:
        return self._palette.take(self.simulation.ball_origins)
