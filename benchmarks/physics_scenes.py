"""The boards that the physics benchmarks run, made from seeds."""

import contextlib
import math
import random

from gizmocade.gizmoball.edits import Add, Configure
from gizmocade.gizmoball.model import kinds
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Settings
from gizmocade.gizmoball.model.value_checks import EditError

BUMPERS = (kinds.SQUARE, kinds.CIRCLE, kinds.TRIANGLE)


def scattered(settings: Settings, bumpers: int, balls: int, speed: float, seed: int) -> Board:
    """Bumpers that do not touch, and balls of one speed in every direction."""
    chance = random.Random(seed)
    board = Board()
    board.apply(Configure(settings))
    while board.gizmo_count < bumpers:
        x, y = chance.randrange(board.width), chance.randrange(board.height)
        if not board.gizmos_in((x - 1, y - 1, x + 2, y + 2)):
            name = f"G{board.gizmo_count}"
            board.apply(Add([Gizmo(chance.choice(BUMPERS), name, x, y, chance.randrange(4))]))
    while board.ball_count < balls:
        heading = chance.uniform(0, math.tau)
        place = chance.uniform(0, board.width), chance.uniform(0, board.height)
        velocity = speed * math.cos(heading), speed * math.sin(heading)
        with contextlib.suppress(EditError):
            board.apply(Add([Ball(f"B{board.ball_count}", *place, *velocity)]))
    return board


def frictionless(balls: int, speed: float, seed: int) -> Board:
    """40 bumpers on 20×20 or, for more than 100 balls, 1,000 on 100×100."""
    side, bumpers = (20, 40) if balls <= 100 else (100, 1000)
    return scattered(Settings(side, side, mu=0, mu2=0), bumpers, balls, speed, seed)


def stacked(balls: int, seed: int) -> Board:
    """Rows of 794 balls that all but touch, on the floor of a box 400 L wide."""
    chance = random.Random(seed)
    board = Board()
    board.apply(Configure(Settings(400, 40)))
    for number in range(balls):
        row, column = divmod(number, 794)
        x = 0.3 + 0.5035 * column + chance.uniform(-0.001, 0.001)
        board.apply(Add([Ball(f"B{number}", x, 39.74 - 0.5035 * row, 0, 0)]))
    return board
