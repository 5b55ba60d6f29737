"""Turning a moment of a run into a board that loads with no problem."""

from collections.abc import Collection, Iterable

from gizmocade.gizmoball.edits import Add, Configure
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.free_space import nearest_free_place
from gizmocade.gizmoball.model.kinds import LEFT_FLIPPER, RIGHT_FLIPPER
from gizmocade.gizmoball.model.limits import MAX_SPEED
from gizmocade.gizmoball.model.parts import Ball, Gizmo, Settings, Wire
from gizmocade.gizmoball.model.value_checks import EditError

_RAISED = {LEFT_FLIPPER: (RIGHT_FLIPPER, 3), RIGHT_FLIPPER: (LEFT_FLIPPER, 1)}
"""The kind, and the further turns, that rest where a flipper is when raised."""


def snapshot(
    settings: Settings,
    gizmos: Iterable[tuple[Gizmo, bool]],
    balls: Iterable[Ball],
    wires: Collection[Wire],
) -> Board:
    """A board of these things. Each gizmo comes with whether it is raised, if it is a flipper."""
    board = Board()
    board.apply(Configure(settings))
    board.apply(Add([_posed(gizmo, raised) for gizmo, raised in gizmos], wires))
    # A flipper in mid-swing is saved at the end of it, where a ball may be in the way.
    displaced = []
    for ball in map(_within_limit, balls):
        try:
            board.apply(Add([ball]))
        except EditError:
            displaced.append(ball)
    for ball in displaced:
        board.apply(Add([_moved_clear(board, ball)]))
    return board


def _posed(gizmo: Gizmo, raised: bool) -> Gizmo:
    if not raised or gizmo.kind not in _RAISED:
        return gizmo
    kind, turns = _RAISED[gizmo.kind]
    return gizmo._replace(kind=kind, turns=(gizmo.turns + turns) % 4)


def _within_limit(ball: Ball) -> Ball:
    """One ball at the speed limit can knock another beyond it."""
    if ball.speed <= MAX_SPEED:
        return ball
    scale = MAX_SPEED / ball.speed * (1 - 1e-15)
    return ball._replace(vx=ball.vx * scale, vy=ball.vy * scale)


def _moved_clear(board: Board, ball: Ball) -> Ball:
    reach = 1.0
    while (moved := nearest_free_place(board, ball, reach)) is None:
        if reach > board.width + board.height:
            raise EditError(f"a flipper leaves no room for {ball}", "run on, and save again", ball)
        reach *= 2
    return moved
