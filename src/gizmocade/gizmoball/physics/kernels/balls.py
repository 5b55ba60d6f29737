"""A ball's life: being made, entering play, changing course, waking and leaving.

To change a ball's motion, call `interrupt` and then set its velocity. The main loop predicts the
new course before time moves on.
"""

from gizmocade.gizmoball.model.limits import MAX_SPEED
from gizmocade.gizmoball.physics.kernels import friction, grid
from gizmocade.gizmoball.physics.kernels.geometry import length, motion_at
from gizmocade.gizmoball.physics.kernels.records import inlined, kernel
from gizmocade.gizmoball.physics.kernels.state import NONE, TABLE, Ball, BallState, Gizmo, World
from gizmocade.gizmoball.physics.kernels.tuning import SUPPORT_GAP


@inlined
def end_course(world: World, ball: Ball) -> None:
    """Bring a ball up to the present, and void every prediction about it."""
    if ball.state == BallState.FLYING:
        ball.airtime += world.now - ball.time
    if ball.state >= BallState.SLIDING:  # the gizmo that it slides on is the one it touched last
        ball.airtime_before += world.now - ball.time
    ball.x, ball.y, ball.vx, ball.vy, _, _ = motion_at(ball, world.now)
    ball.time = world.now
    ball.course += 1
    if not ball.stale:
        ball.stale = True
        world.stale[world.stale_count] = ball.slot
        world.stale_count += 1


@inlined
def interrupt(world: World, ball: Ball) -> None:
    """End a ball's course and leave it in free flight, whether it slid, slept or was pinned."""
    end_course(world, ball)
    if ball.state == BallState.ASLEEP:
        watch(ball)
    ball.state, ball.support = BallState.FLYING, NONE
    ball.ax, ball.ay = ball.pull_x, ball.pull_y + world.gravity


@inlined
def watch(ball: Ball) -> None:
    """Watch whether a ball stays where it is, unless that is being watched already."""
    if not ball.watched:
        ball.watched, ball.watched_x, ball.watched_y = True, ball.x, ball.y


@kernel
def wake_neighbours(world: World, ball: Ball) -> None:
    """A ball has left the place where it was watched, so whatever leaned on it must stir."""
    ball.watched, ball.still_for = False, 0.0
    reach = 2 * world.radius + SUPPORT_GAP
    for place in range(grid.gather(world, grid.cell_at(world, ball.watched_x, ball.watched_y))):
        other = world.balls[world.nearby[place]]
        if length(other.x - ball.watched_x, other.y - ball.watched_y) < reach:
            other.still_for = 0.0
            if other.state == BallState.ASLEEP:
                interrupt(world, other)


@kernel
def stir_around(world: World, gizmo: Gizmo) -> None:
    """A solid has changed. Any ball in reach must look again, and may have lost its support."""
    rows, columns = grid.cells_around(world, gizmo)
    world.events += len(rows) * len(columns) // 32
    for row in rows:
        for column in columns:
            slot = world.first_ball[row * world.columns + column]
            while slot != NONE:
                ball = world.balls[slot]
                interrupt(world, ball)
                ball.still_for = 0.0
                slot = ball.next
                world.events += 1


@kernel
def limit_speed(ball: Ball) -> None:
    speed = length(ball.vx, ball.vy)
    if speed > MAX_SPEED:
        ball.vx *= MAX_SPEED / speed
        ball.vy *= MAX_SPEED / speed


@kernel
def create(world: World, identity: int) -> Ball:
    """A new ball, not yet in play. The caller has checked `world.capacity`."""
    if world.first_free == NONE:
        ball = world.balls[world.slots_used]
        ball.slot = world.slots_used
        world.slots_used += 1
    else:
        ball = world.balls[world.first_free]
        world.first_free = ball.next
    world.ball_count += 1
    ball.id, ball.absorber, ball.mass, ball.origin = identity, NONE, 1.0, NONE
    return ball


@kernel
def launch(world: World, ball: Ball, x: float, y: float, vx: float, vy: float) -> None:
    """Put a ball into play, on the table."""
    ball.layer, ball.from_far, ball.pull_x, ball.pull_y = TABLE, False, 0.0, 0.0
    ball.checked_x, ball.checked_y, ball.crossed, ball.refusals = x, y, NONE, 0
    interrupt(world, ball)
    ball.x, ball.y, ball.vx, ball.vy = x, y, vx, vy
    ball.touched = ball.touched_before = NONE
    ball.rattles, ball.energy_owed, ball.jam_x, ball.jam_y = 0, 0.0, 0.0, 0.0
    ball.drag_span = world.step_length
    if world.in_step and world.has_friction:
        friction.take_mean_speed(world, ball, max(world.step_end - world.now, 0.0))
    grid.file_by_place(world, ball)


@kernel
def take_off_grid(world: World, ball: Ball) -> None:
    """Take a ball off the grid, to hold it, remove it or put it down somewhere else."""
    end_course(world, ball)
    grid.unfile_ball(world, ball)
    if ball.watched:
        wake_neighbours(world, ball)


@kernel
def destroy(world: World, ball: Ball) -> None:
    """Give up the slot of a ball that has been taken off the grid."""
    ball.state = BallState.GONE
    ball.next, world.first_free = world.first_free, ball.slot
    world.ball_count -= 1
    world.ball_lost = True
    world.to_save += world.tick < world.save_due
