"""Turning a moment of a run into a board that shows it, and that loads with no problem."""

from collections.abc import Collection
from datetime import UTC, datetime

from gizmocade.gizmoball.model.board import Board, SavedGame
from gizmocade.gizmoball.model.free_space import nearest_free_place
from gizmocade.gizmoball.model.limits import MAX_SPEED
from gizmocade.gizmoball.model.moment import NEW_BALL, Moment, swung
from gizmocade.gizmoball.model.parts import Ball
from gizmocade.gizmoball.model.value_checks import EditError


def snapshot(table: Board, moment: Moment, raised: Collection[str]) -> Board:
    """A saved game on a table, in which the flippers that are named are shown raised."""
    board = Board()
    lives = moment.lives or table.settings.lives
    board.configure(**table.settings._replace(lives=lives)._asdict())
    gizmos = (swung(gizmo) if name in raised else gizmo for name, gizmo in table.gizmos.items())
    board.add(*gizmos, *table.parts.values(), *table.wires)
    # Held balls go last, in the order of their queues, which is how a board keeps that order.
    balls = {ball.name: ball for ball in moment.balls}
    for name, _ in moment.rules.hidden_balls():  # there may be more than the board has room for
        if name in table.balls or NEW_BALL.fullmatch(name):
            del balls[name]
    held = [balls.pop(name) for queue in moment.queues.values() for name in queue]
    unserved = [table.balls[name] for name in moment.unserved]
    # A flipper in mid-swing is shown at the end of it, where a ball may be in the way. So may a
    # ball be where a target stands, or over one that a saucer holds.
    displaced = []
    for ball in map(_within_limit, [*balls.values(), *held, *unserved]):
        try:
            board.add(ball)
        except EditError:
            displaced.append(ball)
    for ball in displaced:
        board.add(_moved_clear(board, ball.with_parameters(layer=None)))
    board.saved_game = SavedGame(table, moment, datetime.now(UTC).replace(microsecond=0))
    return board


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
