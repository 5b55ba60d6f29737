"""A frictionless board in each engine, behind one interface."""

import functools
from typing import Protocol

import numpy as np
import pyb2d3 as box2d  # type: ignore[import-untyped]
import pymunk
import pymunk.batch
from numpy.typing import NDArray

from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parts import BALL_RADIUS
from gizmocade.gizmoball.model.shapes import Shape
from gizmocade.gizmoball.physics.simulation import Simulation

Rows = NDArray[np.float64]


class Engine(Protocol):
    def run(self, ticks: int) -> None: ...

    def balls(self) -> Rows:
        """A row of x, y, vx and vy for each ball."""


class Gizmocade:
    def __init__(self, board: Board) -> None:
        self.simulation = Simulation(board)

    def run(self, ticks: int) -> None:
        self.simulation.step(ticks)

    def balls(self) -> Rows:
        return self.simulation.balls


class GizmocadeByTicks(Gizmocade):
    """One call from Python for each tick, as the window and the peers make."""

    def run(self, ticks: int) -> None:
        step = self.simulation.step
        for _ in range(ticks):
            step()


class Pymunk:
    def __init__(self, board: Board, steps_per_tick: int, hashed: bool = False) -> None:
        self.steps_per_tick = steps_per_tick
        self.space = space = pymunk.Space()
        space.gravity = 0, board.settings.gravity
        shapes: list[pymunk.Shape] = [
            pymunk.Poly(space.static_body, solid.points)
            if len(solid.points) > 1
            else pymunk.Circle(space.static_body, solid.radius, solid.points[0])
            for solid in solids(board)
        ]
        for ball in board.balls.values():
            body = pymunk.Body(1, float("inf"))
            body.position, body.velocity = (ball.x, ball.y), (ball.vx, ball.vy)
            space.add(body)
            shapes.append(pymunk.Circle(body, BALL_RADIUS))
        for shape in shapes:
            shape.elasticity = 1
        space.add(*shapes)
        if hashed:
            space.use_spatial_hash(1.0, 10 * len(shapes))
        self.buffer = pymunk.batch.Buffer()

    def run(self, ticks: int) -> None:
        step, length = self.space.step, 1 / (60 * self.steps_per_tick)
        for _ in range(ticks * self.steps_per_tick):
            step(length)

    def balls(self) -> Rows:
        fields = pymunk.batch.BodyFields
        self.buffer.clear()
        pymunk.batch.get_space_bodies(self.space, fields.POSITION | fields.VELOCITY, self.buffer)
        rows = np.frombuffer(self.buffer.float_buf()).reshape(-1, 4)
        return np.array(rows[rows.any(axis=1)])  # the static body is all zeros


class Box2D:
    """At 1/60 s with the usual four sub-steps, on one thread."""

    def __init__(self, board: Board) -> None:
        self.world = box2d.World(gravity=(0, board.settings.gravity), restitution_threshold=0)
        elastic = box2d.shape_def(material=box2d.surface_material(friction=0, restitution=1))
        ground = self.world.create_static_body()
        for solid in solids(board):
            if len(solid.points) > 1:
                ground.create_shape(elastic, box2d.polygon(points=list(solid.points)))
            else:
                ground.create_shape(elastic, box2d.circle(solid.points[0], solid.radius))
        create = functools.partial(self.world.create_dynamic_body, fixed_rotation=True)
        self.bodies = [
            create(position=(ball.x, ball.y), linear_velocity=(ball.vx, ball.vy))
            for ball in board.balls.values()
        ]
        for body in self.bodies:
            body.create_shape(elastic, box2d.circle(radius=BALL_RADIUS))

    def run(self, ticks: int) -> None:
        step = self.world.step
        for _ in range(ticks):
            step(1 / 60, 4)

    def balls(self) -> Rows:
        return np.array([(*body.position, *body.linear_velocity) for body in self.bodies])


def solids(board: Board) -> list[Shape]:
    """The gizmos' shapes, and four walls 1 L thick."""
    w, h = board.width, board.height
    walls = [(-1, -1, 0, h + 1), (w, -1, w + 1, h + 1), (0, -1, w, 0), (0, h, w, h + 1)]
    boxes = [Shape(((x1, y1), (x2, y1), (x2, y2), (x1, y2))) for x1, y1, x2, y2 in walls]
    return boxes + [shape for gizmo in board.gizmos.values() if (shape := gizmo.shape)]
