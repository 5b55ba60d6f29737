"""Where some of a run's balls have been, and how they were moving."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.pinball.free_kinds import SAUCER
from gizmocade.gizmoball.session.inputs import Input
from gizmocade.gizmoball.session.script import play

if TYPE_CHECKING:
    from gizmocade.gizmoball.physics.simulation import Simulation
    from gizmocade.gizmoball.session.session import Session

MOST_FOLLOWED = 12  # balls at once: the oldest, and the chosen one
MOST_TRACKS = 64  # with those of balls that have gone
MOST_POINTS = 72_000  # on one track, which is 20 minutes of ticks. Then the older half goes.
LONGEST_STRIDE = 4.0  # L; a straight line says nothing about a longer flight
FINEST_STEP = 1 / 100  # s between the points of a run that is tracked for a picture

_TIME = attrgetter("time")


class Arrival(NamedTuple):
    """When a ball came to the saucer that holds it, and how fast."""

    time: float
    speed: float


class TrackPoint(NamedTuple):
    time: float
    x: float
    y: float
    speed: float
    kinetic: float
    potential: float
    way: tuple[complex, ...]
    """From the point before to this one, by any bounces. Empty if the ball jumped here."""
    momentum: complex = 0j
    all_energy: float = 0.0
    """Of every ball on the board, followed or not."""
    arrival: Arrival | None = None
    """While a saucer holds the ball."""


@dataclass
class Track:
    name: str
    color: str | None
    points: list[TrackPoint] = field(default_factory=list)

    def between(self, after: float, until: float) -> list[TrackPoint]:
        first, end = (bisect_right(self.points, time + 1e-9, key=_TIME) for time in (after, until))
        return self.points[first:end]


class Tracks(dict[int, Track]):
    """The track of each ball that is followed, by its id."""

    def __init__(self, board: Board) -> None:
        super().__init__()
        self.chosen: int | None = None
        """A ball that is followed however many there are."""
        self.radius, self.width = board.settings.ball_radius, board.width
        self._colors = [*(ball.color for ball in board.table.balls.values()), None]
        self._time = -math.inf
        self._saucers = {part.name for part in board.table.parts.values() if part.kind is SAUCER}

    def record(self, simulation: "Simulation", hits: NDArray[np.void]) -> None:
        """Add a point to each track. `hits` are those since the last."""
        rows = simulation.samples
        places = np.argsort(rows["ball"])
        chosen = np.flatnonzero(rows["ball"] == self.chosen)
        all_energy = float(rows["kinetic"].sum() + rows["potential"].sum())
        for place in {*places[:MOST_FOLLOWED].tolist(), *chosen.tolist()}:
            time, ball, x, y, vx, vy, kinetic, potential = rows[place].tolist()
            if ball not in self:
                color = self._colors[simulation.ball_origins[place]]
                self[ball] = Track(simulation.name_of(ball), color)
            points, speed = self[ball].points, math.hypot(vx, vy)
            way: tuple[complex, ...] = ()
            arrival = None
            if points and points[-1].time == self._time:
                own = hits[hits["ball"] == ball]
                way = _way(points[-1], complex(x, y), speed, time, own)
                if not speed:
                    arrival = points[-1].arrival or self._arrival(simulation, points, own)
            momentum = complex(vx, vy) * 2 * kinetic / speed**2 if speed > 1e-9 else 0j
            state = time, x, y, speed, kinetic, potential
            points.append(TrackPoint(*state, way, momentum, all_energy, arrival))
            if len(points) > MOST_POINTS:
                del points[: MOST_POINTS // 2]
        self._time = round(simulation.time, 12)
        while len(self) > MOST_TRACKS:
            del self[min(self, key=lambda ball: self[ball].points[-1].time)]

    def _arrival(
        self, simulation: "Simulation", points: list[TrackPoint], hits: NDArray[np.void]
    ) -> Arrival | None:
        """A hit has only the speed towards its surface, so the last two points are carried on."""
        if not (len(hits) and points[1:]):
            return None
        (time, *_, gizmo), (before, last) = hits[-1].tolist(), points[-2:]
        if simulation.gizmo_names[gizmo] not in self._saucers or last.time <= before.time:
            return None
        gain = (last.speed - before.speed) / (last.time - before.time)
        is_smooth = len(hits) == 1 and len(last.way) == 2
        return Arrival(time, max(0, last.speed + gain * (time - last.time) * is_smooth))

    def cut(self, time: float) -> None:
        """Forget what came after a time."""
        for ball, track in list(self.items()):
            track.points = track.between(-math.inf, time)
            if not track.points:
                del self[ball]
        self._time = max((track.points[-1].time for track in self.values()), default=-math.inf)


def tracks_of(
    session: "Session", seconds: float, keys: Iterable[Input], strobe: float | None = None
) -> Tracks:
    """Run a session from its start. There is a point at each multiple of `strobe`."""
    tracks, simulation = Tracks(session.board), session.simulation
    every = strobe / math.ceil(strobe / FINEST_STEP - 1e-9) if strobe else FINEST_STEP
    batches = [none := simulation.hit_array[:0]]
    for hits in _with_end(play(session, seconds, keys, every, hits=True)):
        if hits is None:
            tracks.record(simulation, np.concatenate(batches) if batches[1:] else none)
            del batches[1:]
        else:
            batches.append(hits)
    return tracks


def _with_end(stops: Iterator[NDArray[np.void] | None]) -> Iterator[NDArray[np.void] | None]:
    yield from stops
    yield None


def _way(
    last: TrackPoint, end: complex, speed: float, time: float, hits: NDArray[np.void]
) -> tuple[complex, ...]:
    """From one point to the next by the hits between, or nothing if the ball jumped."""
    way = [complex(last.x, last.y), *(hits["x"] + 1j * hits["y"])[:8].tolist(), end]
    length = sum(map(abs, map(complex.__sub__, way, way[1:])))
    return tuple(way) if length <= longest_flight(max(speed, last.speed), time - last.time) else ()


def longest_flight(speed: Any, seconds: float) -> Any:
    """For one speed or an array. What went further was moved by a portal, a catch or a serve."""
    return np.minimum((speed + 5) * seconds * 1.5, LONGEST_STRIDE)
