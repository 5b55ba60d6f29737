"""Where a ball will go, for the line that the editor draws."""

import math

import numpy as np
from numpy.typing import NDArray

from gizmocade.core.errors import GizmocadeError
from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.kinds import ABSORBER, PORTAL, SINK
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Ball
from gizmocade.gizmoball.model.pinball.free_kinds import DRAIN, PLUNGER
from gizmocade.gizmoball.physics.kernels.rules.mechanisms import PLUNGER_REACH
from gizmocade.gizmoball.physics.simulation import Simulation

EFFORT = 100_000  # events
_GAP = math.nan, math.nan


def trace(board: Board, ball: str, seconds: float = 3.0) -> NDArray[np.float64]:
    """The path of a ball's centre if no key is pressed: a row of x and y for each tick and hit.

    A ball that starts in an absorber is shot out, after any that are ahead of it, and one at
    a plunger is shot at full strength. A row of NaN breaks the line where the ball jumps, through a
    portal or into an absorber. The path ends early in a sink or a drain, or after about `EFFORT`
    events on a busy board.
    """
    if ball not in board.balls:
        raise GizmocadeError(f"the board has no ball named {ball!r}")
    if board.saved_game:  # the path is that of the board as it shows, which the editor changes
        board = board.copy()
        board.saved_game = None
    simulation = Simulation(board)
    ball_id = list(board.balls).index(ball)
    if absorber := simulation.held_by[ball_id]:
        for _ in range(simulation.held_by[: ball_id + 1].count(absorber)):
            simulation.trigger(absorber)
    for plunger in _plungers_at(board, board.balls[ball]):
        simulation.trigger(plunger)
    path = [_place(simulation, ball_id)]
    for _ in range(round(seconds * TICKS_PER_SECOND)):
        hits_before = simulation.hit_count
        finished = simulation.step(effort=EFFORT - simulation.events)
        if simulation.hit_count > hits_before:
            hits = simulation.hit_array
            for x, y, index in hits[hits["ball"] == ball_id][["x", "y", "gizmo"]].tolist():
                path.append((x, y))
                name = simulation.gizmo_names[index]
                kind = board.wired(name).kind if name != OUTER_WALLS else None
                if kind in (SINK, DRAIN):
                    return np.array(path)
                if kind in (ABSORBER, PORTAL):
                    path.append(_GAP)
        path.append(_place(simulation, ball_id))
        if not finished:
            break
    return np.array(path)


def _plungers_at(board: Board, ball: Ball) -> list[str]:
    reach = board.settings.ball_radius + PLUNGER_REACH
    plungers = (part for part in board.parts.values() if part.kind is PLUNGER)
    return [each.name for each in plungers if each.distance(ball.x, ball.y) <= reach]


def _place(simulation: Simulation, ball_id: int) -> tuple[float, float]:
    x, y = simulation.balls[np.argmax(simulation.ball_ids == ball_id), :2].tolist()
    return x, y
