"""The entry points, and the main loop. Each takes the world as an array of one record."""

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
from gizmocade.gizmoball.physics.kernels.geometry import angle_at, motion_at, nearest
from gizmocade.gizmoball.physics.kernels.predict import predict
from gizmocade.gizmoball.physics.kernels.records import entry, inlined, kernel
from gizmocade.gizmoball.physics.kernels.state import NONE, Ball, Event, State, World
from gizmocade.gizmoball.physics.kernels.tuning import WIDE_CELL

_EPOCH_STEPS = 60


@entry
def set_up(worlds: list[World]) -> None:
    """Get ready to run, once the board has been written into the world."""
    world = worlds[0]
    world.first_free = NONE
    grid.lay_out(world, WIDE_CELL)
    queue.clear(world)
    game.serve(world)


@entry
def advance(worlds: list[World], until: float, effort: int) -> tuple[float, int, int, float]:
    """Take the input, and run up to step `until` or for about `effort` events if that is less.

    Returns the step reached, the effort spent, the count of hits so far and the hardest knock.
    Where it stops, and how often, makes no difference to the run.
    """
    world = worlds[0]
    world.effort, world.hardest_knock = effort, 0.0
    for place in range(world.pressed_count):
        gizmos.trigger(world, world.gizmos[world.pressed[place]])
    world.pressed_count = 0
    if world.nudge_x or world.nudge_y:
        game.nudge(world)

    while world.step < until:
        if not world.in_step:
            _open_step(world)
        stop = min(world.step_end, (until - world.epoch) * world.step_length)
        if not _run_events(world, stop):
            until = min(world.epoch + world.now / world.step_length, np.nextafter(until, 0.0))
            break
        world.now = max(world.now, stop)
        if until < world.step + 1:
            break
        _close_step(world)
    return until, effort - world.effort, world.hit_count, world.hardest_knock


@entry
def observe(worlds: list[World]) -> None:
    """Fill in the `seen` tables with the balls and flippers as they are now."""
    world = worlds[0]
    row = 0
    for slot in range(world.slots_used):
        if world.balls[slot].state != State.GONE:
            motion = motion_at(world.balls[slot], world.now)
            for column in range(4):
                world.seen[4 * row + column] = motion[column]
            world.seen_slots[row] = slot
            row += 1
    for leaf in range(world.flipper_count):
        world.seen_angles[leaf] = angle_at(world.gizmos[world.flippers[leaf]], world.now)


@inlined
def _run_events(world: World, stop: float) -> bool:
    """Take events in order of time, up to `stop`. False if the effort ran out first."""
    while world.effort > 0:
        world.effort -= 1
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
                flippers.arrive(world, world.gizmos[world.flippers[first.leaf]])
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
    elif ball.event == Event.SLIDE_OFF:
        balls.interrupt(world, ball)
        ball.touched_before = NONE  # to come back to that one is to arrive anew
    elif ball.event != Event.RECHECK:
        absorber = world.gizmos[ball.absorber]
        balls.end_course(world, ball)
        if ball.event == Event.FALL_BACK and nearest(absorber, ball.x, ball.y, 0.0).gap < 0:
            gizmos.touch(world, ball, absorber)
        else:
            ball.absorber = NONE
            gizmos.end_shot(world, absorber)


@kernel
def _open_step(world: World) -> None:
    if world.waiting_count:
        gizmos.try_again(world)
    world.in_step = True
    world.step_end = (world.step + 1 - world.epoch) * world.step_length
    # Without friction, a prediction holds from one step to the next.
    world.horizon = world.step_end if world.has_friction else _EPOCH_STEPS * world.step_length
    if world.has_friction:
        for slot in range(world.slots_used):
            if world.balls[slot].state > State.ASLEEP:
                friction.take_mean_speed(world, world.balls[slot], world.step_length)


@kernel
def _close_step(world: World) -> None:
    world.in_step = False
    world.step += 1
    world.effort -= world.slots_used // 16  # what the loops over all balls cost, in events
    new_epoch = world.step - world.epoch == _EPOCH_STEPS
    at_horizon = world.has_friction or new_epoch
    for slot in range(world.slots_used):
        ball = world.balls[slot]
        if ball.state > State.ASLEEP and (at_horizon or ball.lingering):
            balls.end_course(world, ball)
            if world.has_friction:
                friction.take_final_speed(world, ball)
            rest.settle(world, ball)
        elif ball.state == State.ASLEEP and at_horizon and world.swinging:
            balls.end_course(world, ball)  # a sleeper has only flippers to look out for
    if world.ball_lost:
        game.check_lives(world)
    if world.to_serve:
        game.serve(world)
    if new_epoch:
        _move_epoch(world)
        grid.adapt(world)


@kernel
def _move_epoch(world: World) -> None:
    for slot in range(world.slots_used):
        world.balls[slot].time -= world.now
    for leaf in range(world.flipper_count if world.swinging else 0):
        flipper = world.gizmos[world.flippers[leaf]]
        flipper.since -= world.now
        flippers.schedule_arrival(world, flipper)
    world.epoch, world.now = world.step, 0.0
