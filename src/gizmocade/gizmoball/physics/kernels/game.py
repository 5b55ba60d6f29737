"""Serving the board's balls, lives, and the nudge."""

from gizmocade.gizmoball.model.limits import SLACK
from gizmocade.gizmoball.physics.kernels import absorbers, balls, grid
from gizmocade.gizmoball.physics.kernels.geometry import length
from gizmocade.gizmoball.physics.kernels.parts import ramps
from gizmocade.gizmoball.physics.kernels.records import kernel
from gizmocade.gizmoball.physics.kernels.rule_state import Phase
from gizmocade.gizmoball.physics.kernels.state import NONE, BallState, Nudge, World

_SHOVE_SIDEWAYS, _SHOVE_LIFT, _SHOVE_UP = 3.0, 1.0, 6.0  # L/s
_HOP_SIDEWAYS, _HOP_UP = 2.0, 4.0  # L/s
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
        if world.unserved[index] and put_in(world, index, index):
            world.unserved[index] = False
            world.to_serve -= 1


@kernel
def put_in(world: World, index: int, identity: int) -> bool:
    """Make a copy of one of the board's balls, if there is room for it."""
    start = world.serves[index]
    is_held = start.absorber != NONE and start.vy >= 0
    if world.ball_count >= world.capacity or not (
        is_held or grid.clearance_on(world, start.layer, start.x, start.y, True) > -1.01 * SLACK
    ):
        return False
    ball = balls.create(world, identity)
    ball.mass, ball.origin = start.mass, index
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
    """Push each ball in play, in the direction that was asked for."""
    way, world.nudge = world.nudge, Nudge.NO
    if way == Nudge.HOP:
        world.nudged_left = not world.nudged_left
        push_x, lift = -_HOP_SIDEWAYS if world.nudged_left else _HOP_SIDEWAYS, _HOP_UP
    elif way == Nudge.UP:
        push_x, lift = 0.0, _SHOVE_UP
    else:
        push_x, lift = -_SHOVE_SIDEWAYS if way == Nudge.LEFT else _SHOVE_SIDEWAYS, _SHOVE_LIFT
    push_y = lift if world.gravity < 0 else -lift
    for slot in range(world.slots_used):
        ball = world.balls[slot]
        if ball.state >= BallState.ASLEEP:
            balls.interrupt(world, ball)
            ball.still_for = 0.0
            is_stuck = way == Nudge.HOP and length(ball.vx, ball.vy) < _STUCK_SPEED
            strength = _STUCK_BOOST if is_stuck else 1.0
            ball.vx += strength * push_x
            ball.vy += strength * push_y
            balls.limit_speed(ball)
    if world.safe_nudges and not (world.tilted or world.game_over):
        world.phase, world.busy = Phase.NUDGED, True
