"""Absorbers: a queue of held balls, shot one at a time."""

from gizmocade.gizmoball.physics.kernels import balls, grid
from gizmocade.gizmoball.physics.kernels.records import kernel
from gizmocade.gizmoball.physics.kernels.state import (
    NONE,
    TABLE,
    Ball,
    BallState,
    Gizmo,
    Mechanism,
    World,
)
from gizmocade.gizmoball.physics.kernels.tuning import GRAZE, SHOT_SPEED


@kernel
def hold(world: World, absorber: Gizmo, ball: Ball) -> None:
    """Put a ball that is not on the grid at the back of the queue."""
    ball.state, ball.absorber, ball.next = BallState.HELD, absorber.index, NONE
    ball.x, ball.y = absorber.x2 - world.radius, absorber.y2 - world.radius
    ball.vx = ball.vy = ball.ax = ball.ay = 0.0
    ball.layer = TABLE
    state = world.mechanisms[absorber.mechanism]
    if state.held:
        world.balls[state.last_held].next = ball.slot
    else:
        state.first_held = ball.slot
    state.last_held = ball.slot
    state.held += 1


@kernel
def shoot(world: World, state: Mechanism) -> bool:
    """Fire the ball held longest if a shot is due. False if something else is in its way."""
    if not state.pending or state.leaving:
        return True  # the shot that is leaving will call again
    ball = world.balls[state.first_held]
    if grid.clearance(world, ball.x, ball.y, True) < -GRAZE:
        return False
    state.first_held = ball.next
    state.held -= 1
    state.pending -= 1
    state.leaving += 1
    balls.launch(world, ball, ball.x, ball.y, 0.0, -SHOT_SPEED)
    return True
