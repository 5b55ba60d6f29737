"""The checks that a change must pass against the rest of the board, which they leave alone."""

import math

from gizmocade.core.text import counted
from gizmocade.gizmoball.model import value_checks
from gizmocade.gizmoball.model.change import Change
from gizmocade.gizmoball.model.contents import Contents
from gizmocade.gizmoball.model.layout import Layout, Rows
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


def check_change(board: Contents, change: Change) -> Rows:
    """The board's cells after a change. Raises `EditError` if it would be unfit to run."""
    settings, ball_count = board.settings, board.ball_count
    if change.settings:
        settings = change.settings[1]
        value_checks.check_settings(settings)
        _check_shrinking(board, change, settings)
    for name in change.new_ranks:
        value_checks.check_name(name)
        if name in board and name not in change.old_ranks:
            raise EditError(f"{board[name]} already has that name", "choose another", board[name])
    for name in change.old_ranks if ball_count else ():
        ball_count -= not isinstance(change.before[name], Gizmo)
    for thing in change.after.values():
        if isinstance(thing, Ball):
            value_checks.check_ball(thing)
            ball_count += thing.name in change.new_ranks
        else:
            value_checks.check_gizmo(thing)
            left, top, right, bottom = thing.box
            if left < 0 or top < 0 or right > settings.width or bottom > settings.height:
                raise OutsideError(thing, settings)
    for wire in change.connected:
        _check_wire(board, wire, change)
    rows = board.rows_after(change)
    if ball_count > MAX_BALLS:
        raise EditError("there are too many balls", f"the limit is {MAX_BALLS:,}")
    if ball_count:
        _check_balls(board, change, rows, check_all=ball_count < len(change.after))
    return rows


def _check_shrinking(board: Contents, change: Change, settings: Settings) -> None:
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


def _check_wire(board: Contents, wire: Wire, change: Change) -> None:
    if isinstance(wire, KeyConnection):
        value_checks.check_key(wire)
    if wire.consumer == OUTER_WALLS:
        raise NoActionError(None)
    for name in wire.ends:
        if name != OUTER_WALLS and isinstance(end := change.after.get(name) or board[name], Ball):
            raise NoActionError(end)


def _check_balls(board: Contents, change: Change, rows: Rows, check_all: bool) -> None:
    """Check balls that come, loose ones near a gizmo that comes, and any in an absorber that goes.

    For a change that is larger than the number of balls, it is cheaper to `check_all`.
    """
    before, after = change.before, change.after
    layout, settings = None, change.settings[1] if change.settings else board.settings
    found: dict[str, Ball] = {}
    if check_all:
        found = {name: ball for name, ball in board.balls.items() if name not in change.old_ranks}
        found |= {name: new for name, new in after.items() if isinstance(new, Ball)}
    else:
        for name, new in after.items():
            if isinstance(new, Ball):
                if change.settings or not _same_solid(new, before.get(name)):
                    found[name] = new
            elif not _same_solid(new, before.get(name)):
                layout = layout or board.layout_after(change, rows)
                found |= {ball.name: ball for ball in layout.loose_balls_in(new.box)}
        for name, old in before.items():
            is_absorber = isinstance(old, Gizmo) and old.kind.holds_balls
            if is_absorber and not _same_solid(old, after.get(name)):
                layout = layout or board.layout_after(change, rows)
                found |= {ball.name: ball for ball in layout.balls_in(old.box)}
    for ball in found.values():
        layout = layout or board.layout_after(change, rows)
        _check_room(layout, settings, ball)


def _same_solid(one: Thing, other: Thing | None) -> bool:
    """Whether two things differ only in what does not decide where they fit, such as colour."""
    if other is None:
        return False
    placing = 5 if isinstance(one, Ball) else 6  # the fields up to the colour
    return one[:placing] == other[:placing]


def _check_room(layout: Layout, settings: Settings, ball: Ball) -> None:
    """A ball must be held, or else be on the board and overlap nothing but held balls."""
    box = left, top, right, bottom = ball.box
    near = layout.gizmos_in(box)
    if near and layout.holder(ball):
        return
    if min(left, top, settings.width - right, settings.height - bottom) < -SLACK:
        raise OutsideError(ball, settings)
    for gizmo in near:
        if not gizmo.kind.holds_balls and ball.gap_to(gizmo) < -SLACK:
            raise OverlapError(ball, gizmo)
    for other in layout.balls_in(box, skip_absorbers=True):
        gap = math.hypot(other.x - ball.x, other.y - ball.y) - 2 * BALL_RADIUS
        if gap < -SLACK and other.name != ball.name and not layout.holder(other):
            raise OverlapError(ball, other)
