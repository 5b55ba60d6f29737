"""The checks that an edit must pass against the rest of the board. `Board.apply` runs them."""

import math
from collections.abc import Iterable
from typing import TYPE_CHECKING

from gizmocade.core.text import counted
from gizmocade.gizmoball.model import value_checks
from gizmocade.gizmoball.model.change import Change
from gizmocade.gizmoball.model.limits import MAX_BALLS, SLACK
from gizmocade.gizmoball.model.parts import (
    BALL_RADIUS,
    OUTER_WALLS,
    Ball,
    Gizmo,
    KeyConnection,
    Settings,
    Thing,
    Wire,
)
from gizmocade.gizmoball.model.value_checks import (
    EditError,
    NoActionError,
    OutsideError,
    OverlapError,
)

if TYPE_CHECKING:
    from gizmocade.gizmoball.model.board import Board


def check_plan(board: "Board", change: Change) -> None:
    """Check all that can be known before a change is made."""
    settings = board.settings
    if change.settings:
        settings = change.settings[1]
        value_checks.check_settings(settings)
        _check_shrinking(board, change, settings)
    for name in change.new_ranks:
        value_checks.check_name(name)
        if name in board and name not in change.old_ranks:
            raise EditError(f"{board[name]} already has that name", "choose another", board[name])
    for thing in change.after.values():
        if isinstance(thing, Ball):
            value_checks.check_ball(thing)
        else:
            value_checks.check_gizmo(thing)
            left, top, right, bottom = thing.box
            if left < 0 or top < 0 or right > settings.width or bottom > settings.height:
                raise OutsideError(thing, settings)
    for wire in change.connected:
        _check_wire(board, wire, change)


def check_balls(board: "Board", change: Change) -> None:
    """Check that every ball still has room, now that a change has been made."""
    if board.ball_count > MAX_BALLS:
        raise EditError("there are too many balls", f"the limit is {MAX_BALLS:,}")
    if board.ball_count:
        for ball in _balls_affected(board, change):
            _check_room(board, ball)


def _check_shrinking(board: "Board", change: Change, settings: Settings) -> None:
    beyond_right = (settings.width, 0, board.width, board.height)
    beyond_bottom = (0, settings.height, board.width, board.height)
    cut: dict[str, Thing] = {}
    for strip in (beyond_right, beyond_bottom):
        if strip[0] < strip[2] and strip[1] < strip[3]:
            gizmos = board.gizmos_in(strip)
            # A held ball may stick out of the board, so it stays or goes with its absorber.
            held = [ball for g in gizmos if g.kind.holds_balls for ball in board.held_by(g)]
            things: list[Thing] = [*gizmos, *held, *board.loose_balls_in(strip)]
            cut |= {thing.name: thing for thing in things if thing.name not in change.before}
    if cut:
        first, *others = cut.values()
        what = f"{first} and {counted(len(others), 'other')}" if others else first
        reason = f"a {settings.width}x{settings.height} board has no room for {what}"
        raise EditError(reason, "move or delete what is outside first", first, *others)


def _check_wire(board: "Board", wire: Wire, change: Change) -> None:
    if isinstance(wire, KeyConnection):
        value_checks.check_key(wire)
    if wire.consumer == OUTER_WALLS:
        raise NoActionError(None)
    for name in wire.ends:
        if name != OUTER_WALLS and isinstance(end := change.after.get(name) or board[name], Ball):
            raise NoActionError(end)


def _balls_affected(board: "Board", change: Change) -> Iterable[Ball]:
    """Balls that came, loose ones near a gizmo that came, and any in an absorber that went."""
    if board.ball_count < len(change.after):
        return board.balls.values()
    found: dict[str, Ball] = {}
    for name, new in change.after.items():
        if isinstance(new, Ball):
            found[name] = new
        elif not _same_solid(new, change.before.get(name)):
            found |= {ball.name: ball for ball in board.loose_balls_in(new.box)}
    for name, old in change.before.items():
        is_absorber = isinstance(old, Gizmo) and old.kind.holds_balls
        if is_absorber and not _same_solid(old, change.after.get(name)):
            found |= {ball.name: ball for ball in board.balls_in(old.box)}
    return found.values()


def _same_solid(one: Thing, other: Thing | None) -> bool:
    """Whether two gizmos differ only in such things as colour."""
    if not (isinstance(one, Gizmo) and isinstance(other, Gizmo)):
        return False
    return (one.kind, one.box, one.turns) == (other.kind, other.box, other.turns)


def _check_room(board: "Board", ball: Ball) -> None:
    """A ball must be held, or else be on the board and overlap nothing but held balls."""
    box = left, top, right, bottom = ball.box
    near = board.gizmos_in(box)
    if near and board.holder(ball):
        return
    if min(left, top, board.width - right, board.height - bottom) < -SLACK:
        raise OutsideError(ball, board.settings)
    for gizmo in near:
        if not gizmo.kind.holds_balls and ball.gap_to(gizmo) < -SLACK:
            raise OverlapError(ball, gizmo)
    for other in board.loose_balls_in(box):
        gap = math.hypot(other.x - ball.x, other.y - ball.y) - 2 * BALL_RADIUS
        if gap < -SLACK and other.name != ball.name:
            raise OverlapError(ball, other)
