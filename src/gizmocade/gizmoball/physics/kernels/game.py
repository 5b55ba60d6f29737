"""Serving the board's balls, lives, and the nudge."""

from gizmocade.gizmoball.model.limits import SLACK
from gizmocade.gizmoball.physics.kernels import absorbers, balls, grid
from gizmocade.gizmoball.physics.kernels.geometry import length
from gizmocade.gizmoball.physics.kernels.parts import ramps
from gizmocade.gizmoball.physics.kernels.records import kernel
from gizmocade.gizmoball.physics.kernels.state import NONE, BallState, Serve, World

_NUDGE_SIDEWAYS, _NUDGE_UP = 2.0, 4.0  # L/s
_STUCK_SPEED = 3.0  # L/s. A slower ball may be caught in a pocket...
_STUCK_BOOST = 2.5  # ...so it is nudged this much harder, which lifts it over a bumper.


@kernel
def check_lives(world: World) -> None:
    """After a ball is lost: if it was the last, call for the next serve or end the game."""
    world.ball_lost = False
    if world.lives and not world.ball_count and not world.to_serve:
        world.lives -= 1
        world.game_over = world.lives == 0
        if not world.game_over:
            call_for_serves(world)


@kernel
def call_for_serves(world: World) -> None:
    world.to_serve = world.serve_count
    for index in range(world.serve_count):
        world.unserved[index] = True


@kernel
def serve(world: World) -> None:
    """Put each waiting ball where the board has it, unless a raised flipper or a ball is there."""
    for index in range(world.serve_count):
        if world.unserved[index] and put_in(world, world.serves[index], index):
            world.unserved[index] = False
            world.to_serve -= 1


@kernel
def put_in(world: World, start: Serve, identity: int) -> bool:
    """Make a copy of one of the board's balls, if there is room for it."""
    is_held = start.absorber != NONE and start.vy >= 0
    if world.ball_count >= world.capacity or not (
        is_held or grid.clearance_on(world, start.layer, start.x, start.y, True) > -1.01 * SLACK
    ):
        return False
    ball = balls.create(world, identity)
    ball.mass = start.mass
    if is_held:
        absorbers.hold(world, world.gizmos[start.absorber], ball)
        return True
    balls.launch(world, ball, start.x, start.y, start.vx, start.vy)
    ball.absorber, ball.layer = start.absorber, start.layer
    ramps.feel_slopes(world, ball)
    if start.absorber != NONE:
        world.mechanisms[world.gizmos[start.absorber].mechanism].leaving += 1
    return True


@kernel
def nudge(world: World) -> None:
    """Make each ball in play hop, to the left one time and to the right the next."""
    world.nudging, world.nudged_left = False, not world.nudged_left
    push_x = -_NUDGE_SIDEWAYS if world.nudged_left else _NUDGE_SIDEWAYS
    push_y = _NUDGE_UP if world.gravity < 0 else -_NUDGE_UP
    for slot in range(world.slots_used):
        ball = world.balls[slot]
        if ball.state >= BallState.ASLEEP:
            balls.interrupt(world, ball)
            ball.still_for = 0.0
            strength = _STUCK_BOOST if length(ball.vx, ball.vy) < _STUCK_SPEED else 1.0
            ball.vx += strength * push_x
            ball.vy += strength * push_y
            balls.limit_speed(ball)
