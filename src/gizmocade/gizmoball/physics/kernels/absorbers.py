"""Absorbers: a queue of held balls, shot one at a time."""

from gizmocade.gizmoball.physics.kernels import balls, grid
from gizmocade.gizmoball.physics.kernels.records import kernel
from gizmocade.gizmoball.physics.kernels.state import NONE, Ball, Gizmo, State, World
from gizmocade.gizmoball.physics.kernels.tuning import GRAZE, RADIUS, SHOT_SPEED


@kernel
def hold(world: World, absorber: Gizmo, ball: Ball) -> None:
    """Put a ball that is not on the grid at the back of the queue."""
    ball.state, ball.absorber, ball.next = State.HELD, absorber.index, NONE
    ball.x, ball.y = absorber.x2 - RADIUS, absorber.y2 - RADIUS
    ball.vx = ball.vy = ball.ax = ball.ay = 0.0
    if absorber.held:
        world.balls[absorber.last_held].next = ball.slot
    else:
        absorber.first_held = ball.slot
    absorber.last_held = ball.slot
    absorber.held += 1
    ball.caught = world.catches
    world.catches += 1


@kernel
def shoot(world: World, absorber: Gizmo) -> bool:
    """Fire the ball held longest if a shot is due. False if something else is in its way."""
    if not absorber.pending or absorber.leaving:
        return True  # the shot that is leaving will call again
    ball = world.balls[absorber.first_held]
    if grid.clearance(world, ball.x, ball.y, True) < -GRAZE:
        return False
    absorber.first_held = ball.next
    absorber.held -= 1
    absorber.pending -= 1
    absorber.leaving += 1
    balls.launch(world, ball, ball.x, ball.y, 0.0, -SHOT_SPEED)
    return True
