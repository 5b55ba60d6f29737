"""The entry points that get a run ready: from the board's start, or from a moment."""

import math

import numpy as np
from numpy.typing import NDArray

from gizmocade.gizmoball.model.limits import SLACK
from gizmocade.gizmoball.physics.kernels import balls, flippers, game, grid, loop, predict, queue
from gizmocade.gizmoball.physics.kernels.geometry import (
    Motion,
    length,
    motion_at,
    nearest,
    time_to_leave,
    tip_at,
    turning,
)
from gizmocade.gizmoball.physics.kernels.parts import ramps
from gizmocade.gizmoball.physics.kernels.records import entry, kernel
from gizmocade.gizmoball.physics.kernels.rule_state import Phase
from gizmocade.gizmoball.physics.kernels.state import NONE, Ball, Event, ShapeCode, World, world_at
from gizmocade.gizmoball.physics.kernels.tuning import OVERHANG

_LEEWAY = SLACK / 2  # L: how far a stored prediction may be from a fresh one


@entry
def set_up(address: int) -> None:
    """Finish a scene, once the board has been written into it."""
    grid.file_solids(world_at(address))


@entry
def start(address: int) -> None:
    """Begin a run, from a state that is all zeros."""
    world = world_at(address)
    world.first_free, world.next_id, world.cell_size = NONE, world.serve_count, world.wide_cell
    _prepare(world)
    if world.has_rules:
        world.phase, world.busy = Phase.NEW_GAME, True
    else:
        game.call_for_serves(world)
        game.serve(world)


@entry
def resume(
    address: int, slots: NDArray[np.int64], leaves: NDArray[np.int64], times: NDArray[np.float64]
) -> int:
    """Go on from a moment: file the balls in `slots` and schedule the `leaves`, in those orders.

    Returns the slot of a ball that has no room where it is, or NONE. A prediction or a slide that
    could take a ball into something is not believed, and is worked out again.
    """
    world = world_at(address)
    searches, balls_found = world.searches, world.balls_found
    _prepare(world)
    loop.set_horizon(world)
    for place in range(len(slots)):
        ball = world.balls[slots[place]]
        m = motion_at(ball, world.now)
        if not grid.clearance_on(world, ball.layer, m.x, m.y, True) > -2 * SLACK:
            return int(ball.slot)
        column, row = grid.line_at(world, m.x), grid.line_at(world, m.y)
        if _is_in_cell(world, m, column + ball.column, row + ball.row):
            column, row = column + ball.column, row + ball.row
        grid.file_ball(world, ball, column, row)
    for place in range(len(leaves)):
        if leaves[place] < world.flipper_count:
            flippers.schedule_arrival(world, world.gizmos[world.owners[leaves[place]]])
        else:
            queue.schedule(world, leaves[place], min(times[place], world.horizon))
    for place in range(len(slots)):
        ball = world.balls[slots[place]]
        if ball.event != Event.CROSSING:  # or else it is about to
            ramps.feel_slopes(world, ball)
        if ball.support != NONE and not _is_on_face(world, ball):
            balls.interrupt(world, ball)
        elif not ball.stale and not (_is_clear(world, ball) and _has_true_event(world, ball)):
            balls.end_course(world, ball)
    world.searches, world.balls_found = searches, balls_found
    return NONE


@kernel
def _prepare(world: World) -> None:
    """Fill in the tables for which zero is the wrong value to start with."""
    for index in range(world.gizmo_count):
        world.lit[index] = -math.inf
    for index in range(world.flipper_count):
        state = world.mechanisms[index]
        state.tip_x, state.tip_y = tip_at(world.gizmos[world.owners[index]], state.angle)
        world.swinging += state.spin != 0
    for node in range(world.queue_length):
        world.queue[node].time = math.inf
    grid.clear(world, world.cell_size)


@kernel
def _is_in_cell(world: World, m: Motion, column: int, row: int) -> bool:
    across, down = m.x - grid.middle_of(world, column), m.y - grid.middle_of(world, row)
    return max(abs(across), abs(down)) < world.cell_size / 2 + OVERHANG + _LEEWAY


@kernel
def _is_on_face(world: World, ball: Ball) -> bool:
    """Whether a ball touches its support and moves along it, so that it may ignore it."""
    m, support = motion_at(ball, world.now), world.gizmos[ball.support]
    surface = nearest(world, support, m.x, m.y, world.now)
    tilt = length(surface.nx - ball.face_y, surface.ny + ball.face_x)
    sinking = abs(m.vx * ball.face_y - m.vy * ball.face_x) / (1 + length(m.vx, m.vy))
    return surface.gap < SLACK and tilt < 1e-7 and sinking < 1e-9 and not turning(world, support)


@kernel
def _wait_at(world: World, leaf: int) -> float:
    """How long it is until the event of a leaf of the queue, or until the horizon."""
    time = world.queue[(world.queue_length >> 1) + leaf].time
    return max(min(time, world.horizon) - world.now, 0.0)


@kernel
def _wait_of(world: World, ball: Ball) -> float:
    return _wait_at(world, world.flipper_count + ball.slot)


@kernel
def _is_clear(world: World, ball: Ball) -> bool:
    """Whether a ball stays in its cell, and out of everything, until it is next predicted."""
    m, wait = motion_at(ball, world.now), _wait_of(world, ball)
    reach, cell = world.cell_size / 2 + OVERHANG + _LEEWAY, grid.cell_of(world, ball)
    across, _ = time_to_leave(m.x - grid.middle_of(world, ball.column), m.vx, m.ax, reach)
    down, _ = time_to_leave(m.y - grid.middle_of(world, ball.row), m.vy, m.ay, reach)
    clear = min(across, down) >= wait
    first = world.first_cell + cell
    for place in range(world.first_solid[first], world.first_solid[first + 1]):
        gizmo = world.gizmos[world.solids[place]]
        if gizmo.shape_code < ShapeCode.LINE and predict.is_in_way(world, ball, gizmo):
            # When a flipper stops, every ball in its reach is predicted again.
            limit = min(wait, _wait_at(world, gizmo.mechanism)) if turning(world, gizmo) else wait
            clear &= predict.solid_approach(world, gizmo, m, limit, -_LEEWAY)[0] >= limit
    diameter = 2 * world.radius
    for place in range(grid.gather(world, cell)):
        other = world.balls[world.nearby[place]]
        o, k = motion_at(other, world.now), 1 + _LEEWAY / diameter  # as if both were smaller
        x, y, vx, vy = k * (m.x - o.x), k * (m.y - o.y), k * (m.vx - o.vx), k * (m.vy - o.vy)
        relative = Motion(x, y, vx, vy, k * (m.ax - o.ax), k * (m.ay - o.ay))
        if other.layer == ball.layer and not other.stale:
            limit = min(wait, _wait_of(world, other))
            clear &= predict.ball_approach(relative, diameter, limit)[0] >= limit
    return clear


@kernel
def _has_true_event(world: World, ball: Ball) -> bool:
    """Whether a ball will be where its next event takes it to be."""
    time = world.now + _wait_of(world, ball)
    m = motion_at(ball, time)
    if ball.event == Event.NEW_CELL:
        return _is_in_cell(world, m, ball.column + ball.other, ball.row + ball.other_course)
    if ball.event == Event.SOLID or ball.event == Event.CROSSING:
        gizmo = world.gizmos[ball.other]
        gap = nearest(world, gizmo, m.x, m.y, time).gap
        gap += world.radius if gizmo.shape_code >= ShapeCode.MOUTH else 0.0
        return gap < SLACK and predict.is_in_way(world, ball, gizmo)
    if ball.event == Event.BALL:
        o = motion_at(world.balls[ball.other], time)
        return abs(length(m.x - o.x, m.y - o.y) - 2 * world.radius) < 3 * SLACK
    return True
