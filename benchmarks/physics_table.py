"""A full pinball table beside Box2D v3: python -m benchmarks.physics_table"""

import cmath
import contextlib
import itertools
import math
import random
import time
from collections.abc import Callable, Iterator
from functools import partial

import numpy as np
import pyb2d3 as box2d  # type: ignore[import-untyped]

from benchmarks.physics import times
from benchmarks.physics_peers import Rows
from gizmocade import gizmoball
from gizmocade.gizmoball.boards.templates import starter_table
from gizmocade.gizmoball.model import parameters as p
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parts import Ball
from gizmocade.gizmoball.model.pinball import free_kinds as kinds
from gizmocade.gizmoball.model.pinball.figures import Bar, Curve, Stroke
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.value_checks import EditError
from gizmocade.gizmoball.model.wires import KeyConnection

RALLIES = 40
FLIPS = 10  # up or down, in each rally
REPEATS = 5
FLIP_TICKS = 30  # the flippers go up or down this often
KEY = 32
SAG = 0.01  # L: how far Box2D's chords may be from an arc
SOLID = kinds.WALL, kinds.ARC, kinds.POST, kinds.FLIPPER, kinds.DROP_TARGET


def table() -> Board:
    """The starter table's solids, with no kicks, over a floor that throws the balls back."""
    starter, board = starter_table(), Board()
    board.configure(**starter.settings._replace(mu2=0, lives=None, tilt=None)._asdict())
    for part in starter.parts.values():
        if part.kind in SOLID and part.layer == "table":
            kind = kinds.WALL if part.kind is kinds.DROP_TARGET else part.kind
            board.add(part._replace(kind=kind).with_parameters(kick=None, keep=None))
            if kind is kinds.FLIPPER:
                board.add(KeyConnection(KEY, True, part.name))
    board.add(Part(kinds.WALL, "Floor", (0, 39.9, 20, 39.9)).with_parameters(bounce=1.25))
    return board


def rallies(balls: int) -> Iterator[Board]:
    """The table, with balls that have just been shot up it."""
    empty, chance = table(), random.Random(1)
    for _ in range(RALLIES):
        board = empty.copy()
        while board.ball_count < balls:
            place = chance.uniform(5, 14), chance.uniform(25, 34)
            velocity = cmath.rect(chance.uniform(40, 85), math.radians(chance.uniform(230, 310)))
            with contextlib.suppress(EditError):
                board.add(Ball(f"B{board.ball_count}", *place, velocity.real, velocity.imag))
        yield board


class OurTable:
    def __init__(self, board: Board, by_ticks: bool = False) -> None:
        self.simulation, self.by_ticks = gizmoball.Simulation(board), by_ticks

    def flip(self, up: bool) -> None:
        """Send the flippers up or down, and run until the next time."""
        (self.simulation.press if up else self.simulation.release)(KEY)
        for _ in range(FLIP_TICKS if self.by_ticks else 1):
            self.simulation.step(1 if self.by_ticks else FLIP_TICKS)

    def balls(self) -> Rows:
        return self.simulation.balls


class Box2DTable:
    """Walls are capsules, arcs are runs of them, and flippers are kinematic. On one thread."""

    def __init__(self, board: Board, steps_per_tick: int) -> None:
        settings, self.steps_per_tick = board.settings, steps_per_tick
        self.world = world = box2d.World(gravity=(0, settings.gravity))
        self.step = world.step
        ground, self.flippers = world.create_static_body(), []
        corners = (
            (-1, -1),
            (board.width + 1, -1),
            (board.width + 1, board.height + 1),
            (-1, board.height + 1),
        )
        for start, end in itertools.pairwise([*corners, corners[0]]):
            ground.create_shape(_surface(settings.wall_bounce), box2d.capsule(start, end, 1))
        for part in board.parts.values():
            surface, figure = _surface(part.value_of(p.BOUNCE)), part.solids[0]
            if part.kind is kinds.FLIPPER and isinstance(figure, Bar):
                body = world.create_kinematic_body(position=part.points[0])
                for shape in _taper(figure):
                    body.create_shape(surface, shape)
                self.flippers.append((body, part))
            else:
                for shape in _shapes(figure):
                    ground.create_shape(surface, shape)
        self.bodies = [
            world.create_dynamic_body(
                position=(ball.x, ball.y),
                linear_velocity=(ball.vx, ball.vy),
                linear_damping=settings.mu,
                fixed_rotation=True,
                is_bullet=True,  # or it would pass through a flipper
            )
            for ball in board.balls.values()
        ]
        for body in self.bodies:
            body.create_shape(_surface(0), box2d.circle(radius=settings.ball_radius))

    def flip(self, up: bool) -> None:
        step, length = self.step, 1 / (60 * self.steps_per_tick)
        part = self.flippers[0][1]
        swinging = round(
            abs(part.swing) / part.value_of(p.UP_SPEED if up else p.DOWN_SPEED) / length
        )
        for spin, steps in (
            (1 if up else -1, swinging),
            (0, FLIP_TICKS * self.steps_per_tick - swinging),
        ):
            for body, part in self.flippers:
                body.angular_velocity = spin * math.radians(part.swing) / (swinging * length)
                body.awake = True
            for _ in range(steps):
                step(length, 4)

    def balls(self) -> Rows:
        return np.array([(*body.position, *body.linear_velocity) for body in self.bodies])


def _surface(bounce: float) -> object:
    return box2d.shape_def(material=box2d.surface_material(friction=0, restitution=bounce))


def _shapes(figure: Stroke) -> Iterator[object]:
    if isinstance(figure, Curve):
        count = math.ceil(math.radians(figure.sweep) / math.sqrt(8 * SAG / figure.radius))
        angles = np.linspace(figure.start, figure.start + figure.sweep, count + 1).tolist()
        for start, end in itertools.pairwise(map(figure.point_at, angles)):
            yield box2d.capsule(start, end, figure.reach)
    elif figure.length:
        yield box2d.capsule(figure[:2], figure[2:4], figure.radius1)
    else:
        yield box2d.circle(figure[:2], figure.radius1)


def _taper(bar: Bar) -> Iterator[object]:
    """About its pivot: a rounded triangle, which has the tip's radius, and the disc at the base."""
    arm, extra = complex(bar.x2 - bar.x1, bar.y2 - bar.y1), bar.radius1 - bar.radius2
    side = math.acos(extra / bar.length)
    corners = [arm, *(cmath.rect(extra, cmath.phase(arm) + way * side) for way in (1, -1))]
    yield box2d.polygon(points=[(c.real, c.imag) for c in corners], radius=bar.radius2)
    yield box2d.circle(radius=bar.radius1)


def loses_a_ball(board: Board, steps_per_tick: int) -> bool:
    """Whether a ball's centre gets off the board, or into a solid."""
    engine, lost = Box2DTable(board, steps_per_tick), []

    def step(length: float, substeps: int) -> None:
        engine.world.step(length, substeps)
        turned = [f.turned(math.degrees(body.angle), f.x, f.y) for body, f in engine.flippers]
        for x, y in engine.balls()[:, :2].tolist():
            still = [part for part in board.parts.values() if part.kind is not kinds.FLIPPER]
            is_in = any(part.distance(x, y) < 0 for part in (*still, *turned))
            lost.append(is_in or not (0 < x < board.width and 0 < y < board.height))

    engine.step = step
    for turn in range(FLIPS):
        engine.flip(turn % 2 == 0)
    return any(lost)


def measure(
    boards: list[Board], make: Callable[[Board], OurTable | Box2DTable]
) -> tuple[float, float]:
    """The speed of the runs in multiples of real time, and their balls' mean speed at the end."""
    cost, speeds = 0.0, []
    for engine in map(make, boards):
        start = time.process_time()
        for turn in range(FLIPS):
            engine.flip(turn % 2 == 0)
        cost += time.process_time() - start
        speeds.append(np.hypot(*engine.balls()[:, 2:].T).mean())
    return len(boards) * FLIPS * FLIP_TICKS / 60 / cost, float(np.mean(speeds))


def compare(balls: int) -> list[str]:
    boards, steps = list(rallies(balls)), 1
    while any(loses_a_ball(board, steps) for board in boards):
        steps *= 2
    makers: list[Callable[[Board], OurTable | Box2DTable]] = [
        OurTable,
        partial(OurTable, by_ticks=True),
        partial(Box2DTable, steps_per_tick=steps),
        partial(Box2DTable, steps_per_tick=1),
    ]
    rounds = [[measure(boards, make) for make in makers] for _ in range(REPEATS)]
    best = map(max, zip(*rounds, strict=True))
    (ours, our_pace), (by_ticks, _), (theirs, their_pace), (coarse, _) = best
    return [
        f"{balls}",
        f"{times(ours)} ({our_pace:.0f} L/s)",
        times(by_ticks),
        f"{times(theirs)} at 1/{60 * steps} s ({their_pace:.0f} L/s)",
        times(ours / theirs),
        times(ours / coarse),
    ]


def main() -> None:
    print("| Balls | Gizmocade | A call a tick | Box2D v3 | Against Box2D | At 1/60 s |")
    print("|--:" * 6 + "|")
    for balls in (1, 6):
        print("|", " | ".join(compare(balls)), "|", flush=True)


if __name__ == "__main__":
    main()
