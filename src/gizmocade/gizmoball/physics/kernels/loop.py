"""The main loop, and the entry points that run and watch a world, which take its address."""

import numpy as np

from gizmocade.gizmoball.physics.kernels import (
    balls,
    bounce,
    flippers,
    friction,
    game,
    gizmos,
    grid,
    queue,
    rest,
)
from gizmocade.gizmoball.physics.kernels.geometry import angle_at, clamp, motion_at, nearest
from gizmocade.gizmoball.physics.kernels.parts import ramps
from gizmocade.gizmoball.physics.kernels.predict import predict
from gizmocade.gizmoball.physics.kernels.records import entry, inlined, kernel
from gizmocade.gizmoball.physics.kernels.reports import report
from gizmocade.gizmoball.physics.kernels.rule_state import Phase, Signal
from gizmocade.gizmoball.physics.kernels.rules import chains, turns
from gizmocade.gizmoball.physics.kernels.state import (
    NONE,
    TABLE,
    Ball,
    BallState,
    Event,
    Nudge,
    World,
    world_at,
)
from gizmocade.gizmoball.physics.kernels.tuning import EPOCH_STEPS


@entry
def advance(
    address: int, until: float, effort: int, first_hit: int
) -> tuple[float, int, int, float, bool, bool]:
    """Take the input, and run up to step `until`, keeping the hits from `first_hit` on.

    It stops short after about `effort` events, or when it needs room. Returns the step reached,
    the events, the count of hits so far, the hardest knock, whether it needs room and whether the
    rules have work left at this instant. Where it stops, and how often, makes no difference.
    """
    world = world_at(address)
    world.events, world.event_limit = 0, effort
    world.first_hit, world.hardest_knock = first_hit, 0.0
    for place in range(world.triggered_count):
        gizmos.trigger(world, world.gizmos[world.triggered[place]])
    world.triggered_count = 0
    if world.nudge != Nudge.NO:
        game.nudge(world)

    while world.step < until or world.busy:
        if world.busy:
            if chains.work(world, effort):
                continue
            until = _step_reached(world, until)
            break
        if not world.in_step:
            _open_step(world)
        stop = min(world.step_end, (until - world.epoch) * world.step_length)
        if not _run_events(world, stop):
            if world.busy:
                continue
            until = _step_reached(world, until)
            break
        world.now = max(world.now, stop)
        if until < world.step + 1:
            break
        _close_step(world)
    return until, world.events, world.hit_count, world.hardest_knock, world.needs_room, world.busy


@inlined
def _step_reached(world: World, until: float) -> float:
    """Always short of `until`. A tick is not over until the rules have done their part of it."""
    if world.phase >= Phase.TIMED_PARTS and not world.in_step:
        return float(np.nextafter(float(world.step), 0.0))
    short = np.nextafter(min(until, world.step + 1.0), 0.0)
    return clamp(world.epoch + world.now / world.step_length, float(world.step), short)


@entry
def observe(address: int) -> int:
    """Fill in the `seen` tables with the balls and flippers as they are now. Counts the balls."""
    world = world_at(address)
    row = 0
    for slot in range(world.slots_used):
        if world.balls[slot].state != BallState.GONE:
            seen = world.seen[row]
            seen.x, seen.y, seen.vx, seen.vy, _, _ = motion_at(world.balls[slot], world.now)
            world.seen_slots[row] = slot
            row += 1
    for index in range(world.flipper_count):
        world.seen_angles[index] = angle_at(world, world.gizmos[world.owners[index]], world.now)
    return row


@entry
def read(address: int) -> int:
    """`observe`, with the velocities that users see. Moments and checksums need the engine's."""
    world, count = world_at(address), observe(address)
    for row in range(count):
        ball, seen = world.balls[world.seen_slots[row]], world.seen[row]
        seen.vx, seen.vy = rest.repaid_velocity(world, ball, seen.vx, seen.vy)
    return count


@inlined
def _run_events(world: World, stop: float) -> bool:
    """Take events in order of time, up to `stop`. False if it had to stop short."""
    while world.events < world.event_limit:
        world.events += 1
        if world.stale_count:
            world.stale_count -= 1
            ball = world.balls[world.stale[world.stale_count]]
            ball.stale = False
        else:
            first = world.queue[queue.ROOT]
            if first.time > stop:
                return True
            world.now = max(world.now, first.time)
            if first.leaf < world.flipper_count:
                flipper = world.gizmos[world.owners[first.leaf]]
                flippers.arrive(world, flipper)
                if flipper.index >= world.first_part:
                    report(world, flipper, Signal.ARRIVED, NONE, 0.0)
                continue
            ball = world.balls[first.leaf - world.flipper_count]
            _handle(world, ball)
            if ball.stale:
                continue
        predict(world, ball)
    return False


@inlined
def _handle(world: World, ball: Ball) -> None:
    if ball.event == Event.NEW_CELL:
        grid.unfile_ball(world, ball)
        grid.file_ball(world, ball, ball.column + ball.other, ball.row + ball.other_course)
    elif ball.event == Event.BALL:
        other = world.balls[ball.other]
        if other.course == ball.other_course:
            bounce.off_ball(world, ball, other)
    elif ball.event == Event.SOLID:
        gizmos.touch(world, ball, world.gizmos[ball.other])
    elif ball.event == Event.CROSSING:
        gizmos.cross(world, ball, world.gizmos[ball.other])
    elif ball.event == Event.SLIDE_OFF:
        balls.interrupt(world, ball)
        ball.touched_before = NONE  # to come back to that one is to arrive anew
    elif ball.event != Event.RECHECK:
        absorber = world.gizmos[ball.absorber]
        balls.end_course(world, ball)
        inside = nearest(world, absorber, ball.x, ball.y, world.now).gap < 0
        if ball.event == Event.FALL_BACK and inside:
            gizmos.touch(world, ball, absorber)
        else:
            ball.absorber = NONE
            gizmos.end_shot(world, absorber)


@kernel
def _open_step(world: World) -> None:
    if world.waiting_count:
        gizmos.try_again(world)
    world.in_step = True
    set_horizon(world)
    if world.has_friction:
        for slot in range(world.slots_used):
            if world.balls[slot].state > BallState.ASLEEP:
                friction.take_mean_speed(world, world.balls[slot], world.step_length)


@inlined
def set_horizon(world: World) -> None:
    world.step_end = (world.step + 1 - world.epoch) * world.step_length
    # Without friction, a prediction holds from one step to the next.
    world.horizon = world.step_end if world.has_friction else EPOCH_STEPS * world.step_length


@kernel
def _close_step(world: World) -> None:
    world.in_step = False
    world.step += 1
    world.events += world.slots_used // 16  # what the loops over all balls cost, in events
    new_epoch = world.step - world.epoch == EPOCH_STEPS
    at_horizon = world.has_friction or new_epoch
    for slot in range(world.slots_used):
        ball = world.balls[slot]
        if ball.state > BallState.ASLEEP and (at_horizon or ball.watched):
            balls.end_course(world, ball)
            if world.has_friction:
                friction.take_final_speed(world, ball)
            rest.settle(world, ball)
            if ball.state == BallState.ASLEEP and ball.layer != TABLE:
                ramps.free_stranded(world, ball)
        elif ball.state == BallState.ASLEEP and at_horizon and world.swinging:
            balls.end_course(world, ball)  # a sleeper has only flippers to look out for
    if not world.has_rules:
        if world.ball_lost:
            game.check_lives(world)
        if world.to_serve:
            game.serve(world)
    elif world.step % world.steps_per_tick == 0:
        turns.end_tick(world)
    if new_epoch:
        _move_epoch(world)
        grid.adapt(world)


@kernel
def _move_epoch(world: World) -> None:
    for slot in range(world.slots_used):
        world.balls[slot].time -= world.now
    for index in range(world.flipper_count if world.swinging else 0):
        world.mechanisms[index].since -= world.now
        flippers.schedule_arrival(world, world.gizmos[world.owners[index]])
    world.epoch, world.now = world.step, 0.0
