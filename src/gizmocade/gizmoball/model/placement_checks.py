"""The checks that a change must pass against the rest of the board, which they leave alone."""

import math

from gizmocade.core.text import counted
from gizmocade.gizmoball.model import part_checks, value_checks
from gizmocade.gizmoball.model.change import Change
from gizmocade.gizmoball.model.contents import Contents
from gizmocade.gizmoball.model.layout import Layout, Rows
from gizmocade.gizmoball.model.limits import MAX_BALLS, MAX_PARTS, MAX_RAMPS, SLACK
from gizmocade.gizmoball.model.parts import OUTER_WALLS, Ball, Gizmo, Settings, Thing
from gizmocade.gizmoball.model.pinball.free_kinds import RAMP
from gizmocade.gizmoball.model.pinball.part import Part
from gizmocade.gizmoball.model.terms_checks import check_terms
from gizmocade.gizmoball.model.value_checks import (
    EditError,
    NoActionError,
    OffRampError,
    OutsideError,
    OverlapError,
)
from gizmocade.gizmoball.model.wires import KeyConnection, Wire


def check_change(board: Contents, change: Change) -> Rows:
    """The board's cells after a change. Raises `EditError` if it would be unfit to run."""
    settings, ball_count = board.settings, board.ball_count
    if change.settings:
        settings = change.settings[1]
        value_checks.check_settings(settings)
        _check_shrinking(board, change, settings)
        check_terms(board, change, settings.terms)
    if change.new_ranks:
        _check_names(board, change)
    for name in change.old_ranks if ball_count else ():
        ball_count -= isinstance(change.before[name], Ball)
    parts = []
    for thing in change.after.values():
        if isinstance(thing, Gizmo):
            value_checks.check_gizmo(thing)
            left, top, right, bottom = thing.box
            if left < 0 or top < 0 or right > settings.width or bottom > settings.height:
                raise OutsideError(thing, settings)
        elif isinstance(thing, Ball):
            value_checks.check_ball(thing)
            ball_count += thing.name in change.new_ranks
        else:
            parts.append(thing)
    if parts:
        _check_parts(board, change, settings, parts)
    for wire in change.connected:
        _check_wire(board, wire, change)
    rows = board.rows_after(change)
    if ball_count > MAX_BALLS:
        raise EditError("there are too many balls", f"the limit is {MAX_BALLS:,}")
    if ball_count and (change.before or change.after or change.settings):
        resized = change.settings is not None and settings.ball_radius != board.settings.ball_radius
        _check_balls(board, change, rows, check_all=resized or ball_count < len(change.after))
    return rows


def _check_names(board: Contents, change: Change) -> None:
    for name in change.new_ranks:
        value_checks.check_name(name)
        if name in board and name not in change.old_ranks:
            raise EditError(f"{board[name]} already has that name", "choose another", board[name])


def _check_parts(board: Contents, change: Change, settings: Settings, parts: list[Part]) -> None:
    coming = sum(part.name in change.new_ranks for part in parts)
    going = sum(isinstance(change.before[name], Part) for name in change.old_ranks)
    if board.part_count + coming - going > MAX_PARTS:
        raise EditError("there are too many parts", f"the limit is {MAX_PARTS:,}")
    if ramps := {part.name for part in parts if part.kind is RAMP}:
        staying = (part for part in board.parts.values() if part.name not in change.before)
        if len(ramps) + sum(part.kind is RAMP for part in staying) > MAX_RAMPS:
            raise EditError("there are too many ramps", f"the limit is {MAX_RAMPS}")
    for part in parts:
        part_checks.check_part(part)
        if _is_off(part, settings):
            raise OutsideError(part, settings)


def _is_off(part: Part, settings: Settings) -> bool:
    """A part may stick out of the board, as a wall along its edge does, but not leave it."""
    left, top, right, bottom = part.box
    return right < 0 or bottom < 0 or left > settings.width or top > settings.height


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
            things += [part for part in board.parts.values() if _is_off(part, settings)]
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
    producer = consumer = None
    for name in wire.ends:
        if name != OUTER_WALLS:
            end = change.after.get(name) or board[name]
            if isinstance(end, Ball):
                raise NoActionError(end)
            producer, consumer = consumer, end
    if consumer and (Part in (type(producer), type(consumer)) or wire[len(wire._fields) :]):
        part_checks.check_signals(wire, producer, consumer)


def _check_balls(board: Contents, change: Change, rows: Rows, check_all: bool) -> None:
    """Check balls that come, those near a solid that comes, and any in or on what goes.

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
                is_part = isinstance(new, Part)
                if not (is_part or board.balls_in(new.box, skip_absorbers=True)):
                    continue  # as for most gizmos, which spares making the layout
                layout = layout or board.layout_after(change, rows)
                near = layout.balls_near(new) if is_part else layout.loose_balls_in(new.box)
                found |= {ball.name: ball for ball in near}
        for name, old in before.items():
            if _bears_balls(old) and not _same_solid(old, after.get(name)):
                layout = layout or board.layout_after(change, rows)
                found |= {ball.name: ball for ball in layout.balls_near(old)}
    if len(after) == 1 and found == after and not (before or change.settings):
        layout = board  # a lone new ball, as in a file, meets only what is there already
    for ball in found.values():
        layout = layout or board.layout_after(change, rows)
        _check_room(layout, settings, ball)


def _bears_balls(thing: Thing) -> bool:
    if isinstance(thing, Gizmo):
        return thing.kind.holds_balls
    return isinstance(thing, Part) and thing.kind is RAMP


def _same_solid(one: Thing, other: Thing | None) -> bool:
    """Whether two things differ only in what does not decide where they fit, such as colour."""
    if other is None:
        return False
    if isinstance(one, Gizmo):
        return one[:6] == other[:6]  # the fields up to the colour
    if isinstance(one, Ball):
        return isinstance(other, Ball) and (one[:5], one.layer) == (other[:5], other.layer)
    return isinstance(other, Part) and (one.solids, one.layer) == (other.solids, other.layer)


def _check_room(layout: Layout, settings: Settings, ball: Ball) -> None:
    """A ball must be held, or else be on the board and overlap nothing but held balls."""
    radius, layer = settings.ball_radius, ball.layer
    box = left, top, right, bottom = ball.box_at(radius)
    near = layout.gizmos_in(box) if layer == "table" else []
    if near and layout.holder(ball):
        return
    if min(left, top, settings.width - right, settings.height - bottom) < -SLACK:
        raise OutsideError(ball, settings)
    for gizmo in near:
        if not gizmo.kind.holds_balls and ball.gap_to(gizmo, radius) < -SLACK:
            raise OverlapError(ball, gizmo)
    for part in layout.solids_near(box, layer):
        if part.kind is not RAMP and not layout.is_clear_of(ball, part):
            raise OverlapError(ball, part)
    if layer == "ramp":
        _check_on_ramp(layout, ball)
    for other in layout.balls_in(box, skip_absorbers=True):
        gap = math.hypot(other.x - ball.x, other.y - ball.y) - 2 * radius
        meets = gap < -SLACK and other.name != ball.name and other.layer == layer
        if meets and not layout.holder(other):
            raise OverlapError(ball, other)


def _check_on_ramp(layout: Layout, ball: Ball) -> None:
    ramps = layout.ramps_under(ball)
    if not ramps:
        raise OffRampError(ball)
    if not any(layout.is_clear_of(ball, ramp) for ramp in ramps):
        raise OverlapError(ball, ramps[0])
