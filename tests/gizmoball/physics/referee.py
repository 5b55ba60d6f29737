"""Checks that no ball overlaps anything, with geometry that shares no code with the engine."""

import itertools
import random

import numpy as np

from gizmocade.gizmoball.physics.simulation import Simulation
from tests.gizmoball.physics.parts.distances import to_segment
from tests.gizmoball.physics.parts.part_referee import TABLE, PartReferee

ALLOWED = 1e-6
MOST_EVENTS = 3_000_000
"""In one tick. A tick that needs more counts as a hang."""


def play(board, ticks, seed=0, most_balls=np.inf, most_events=np.inf):
    """Run a board with random keys and nudges, checking it at every tick. Returns the run."""
    chance = random.Random(seed)
    keys = sorted({key.code for key in board.key_connections})
    simulation = Simulation(board)
    referee = Referee(simulation, board.wires)
    for tick in range(ticks):
        if keys and chance.random() < 0.1:
            if chance.random() < 0.5:  # also between ticks
                simulation.run(chance.random() / 60)
                referee.watch(simulation)
            chance.choice([simulation.press, simulation.release])(chance.choice(keys))
        if chance.random() < 0.001:
            simulation.nudge()
        assert simulation.run(max((tick + 1) / 60 - simulation.time, 0), effort=MOST_EVENTS), "hang"
        if referee.watch(simulation) > most_balls or simulation.events > most_events:
            break
    referee.judge()
    return simulation


def watch(simulation, seconds):
    """Run on, checking ten times a tick."""
    referee = Referee(simulation)
    for _ in range(round(seconds * 600)):
        simulation.run(1 / 600)
        referee.watch(simulation)
    referee.judge()


class Referee:
    """Collects moments of a run, and judges them in bulk."""

    def __init__(self, simulation, wires=()):
        self.size = simulation.settings.width, simulation.settings.height
        self.gizmos = simulation.gizmos
        self.radius, self.parts = simulation.settings.ball_radius, PartReferee(simulation, wires)
        kinds = {thing.kind.keyword for thing in (*self.gizmos, *simulation.parts)}
        self.fewest = 0 if kinds & {"Sink", "Drain"} else len(simulation.balls)
        is_served = simulation.lives or kinds & {"Drain", "Game"}
        grows = kinds & {"Spawner", "Award", "Saucer"} or (not self.fewest and is_served)
        self.most = np.inf if grows else len(simulation.balls)
        self.owners = np.full(self.size, -1)
        for number, gizmo in enumerate(self.gizmos):
            left, top, right, bottom = gizmo.box
            self.owners[left:right, top:bottom] = number
        self.kinds = np.array([gizmo.kind.keyword for gizmo in self.gizmos], dtype=str)
        self.corners = np.array([complex(gizmo.x, gizmo.y) for gizmo in self.gizmos])
        self.turns = np.array([1j**gizmo.turns for gizmo in self.gizmos])
        self.flipper_columns = np.cumsum(np.char.endswith(self.kinds, "Flipper")) - 1
        self.moments, self.samples = [], 0

    def watch(self, simulation):
        """Note this moment, and return how many balls there are."""
        balls = simulation.balls
        assert self.fewest <= len(balls) <= self.most, "a ball was lost or made"
        held = np.array([name is not None for name in simulation.held_by], bool)
        seen = simulation.time, balls, held, simulation.flipper_angles
        self.moments.append((*seen, *self.parts.watch(simulation, len(balls))))
        self.samples += len(balls) + 1
        if self.samples > 20_000:
            self.judge()
        return len(balls)

    def judge(self):
        if not self.moments:
            return
        times, balls, held, angles, layers, ids, down = zip(*self.moments, strict=True)
        self.moments, self.samples = [], 0
        free = ~np.concatenate(held)
        moment = np.repeat(np.arange(len(times)), [len(rows) for rows in balls])[free]
        rows = np.concatenate(balls)[free]
        assert np.isfinite(rows).all()
        places = rows[:, 0] + 1j * rows[:, 1]
        layers, ids = (np.fromiter(itertools.chain(*each), int)[free] for each in (layers, ids))
        speeds, angles, parts = np.hypot(*rows[:, 2:].T), np.array(angles), self.parts
        gizmo_gaps = self.gizmo_gaps(places, rows[:, 3], moment, angles)
        for what, gaps in (
            ("the walls", self.wall_gaps(places)),
            ("a ball", ball_gaps(places, moment + len(times) * (layers - TABLE), self.radius)),
            ("a gizmo", np.where(layers == TABLE, gizmo_gaps, np.inf)),
            ("a part", parts.solid_gaps(places, layers, moment, angles, down)),
            ("a rail", parts.rail_gaps(places, layers)),
            ("a gate", parts.gate_gaps(places, speeds, layers, ids, np.array(times)[moment])),
        ):
            bad = np.flatnonzero(gaps < -ALLOWED)[:1]
            assert not len(bad), (
                f"{rows[bad]} is {-gaps[bad]} into {what} at {times[moment[bad[0]]]}"
            )

    def wall_gaps(self, places):
        x, y = places.real, places.imag
        return np.minimum.reduce([x, y, self.size[0] - x, self.size[1] - y]) - self.radius

    def gizmo_gaps(self, places, vy, moment, angles):
        gaps = np.full(len(places), np.inf)
        offsets = self.radius * np.array([-1, 1] if self.radius <= 0.5 else [-1, 0, 1])
        for across, down in itertools.product(offsets if self.gizmos else (), repeat=2):
            cell = places + complex(across, down)
            x = cell.real.astype(int).clip(0, self.size[0] - 1)
            owners = self.owners[x, cell.imag.astype(int).clip(0, self.size[1] - 1)]
            near = np.flatnonzero(owners >= 0)
            found = self.distances(owners[near], places[near], vy[near], moment[near], angles)
            gaps[near] = np.minimum(gaps[near], found - self.radius)
        return gaps

    def distances(self, owners, places, vy, moment, angles):
        """From each place to the gizmo that owns a cell which a ball there reaches into."""
        distances = np.full(len(owners), np.inf)
        for kind in set(self.kinds.tolist()) - {"Spawner"}:
            these = (self.kinds == kind)[owners]
            owner = owners[these]
            middle = (1 + 1j) * (1 if kind.endswith("Flipper") else 0.5)
            # Where the ball is if the gizmo is unturned, with its top left at the origin.
            p = (places[these] - self.corners[owner] - middle) / self.turns[owner] + middle
            if kind in ("Circle", "Portal"):
                distances[these] = abs(p - middle) - 0.5
            elif kind in ("Square", "Sink"):
                distances[these] = to_polygon(p, [0, 1, 1 + 1j, 1j])
            elif kind == "Triangle":
                distances[these] = to_polygon(p, [0, 1, 1j])
            elif kind == "Absorber":  # only a shot, which is rising, may be in one
                cell = np.array([complex(g.width, g.height) for g in self.gizmos])[owner]
                inside = p.real.clip(0, cell.real) + 1j * p.imag.clip(0, cell.imag)
                distances[these] = np.where(vy[these] < 0, np.inf, abs(p - inside))
            else:
                p = p if kind == "LeftFlipper" else 2 - p.conj()
                swing = np.exp(-1j * np.radians(angles[moment[these], self.flipper_columns[owner]]))
                distances[these] = to_segment(p - (0.25 + 0.25j), 0, 1.5j * swing) - 0.25
        return distances


def to_polygon(p, corners):
    edges = list(zip(corners, corners[1:] + corners[:1], strict=True))
    inside = np.all([((p - start) / (end - start)).imag > 0 for start, end in edges], axis=0)
    return np.where(inside, 0, np.min([to_segment(p, *edge) for edge in edges], axis=0))


def ball_gaps(places, moment, radius):
    """For each ball, a gap to another of its moment and layer: the least, if any is negative."""
    keys = moment * 1000 + places.real
    order = np.argsort(keys)
    keys, places = keys[order], places[order]
    gaps = np.full(len(places), np.inf)
    left, apart = np.arange(len(places)), 1
    while len(left := left[left + apart < len(places)]):
        left = left[keys[left + apart] - keys[left] < 2 * radius]
        found = abs(places[left + apart] - places[left]) - 2 * radius
        gaps[order[left]] = np.minimum(gaps[order[left]], found)
        apart += 1
    return gaps
