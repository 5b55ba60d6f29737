"""Serving the board's balls, lives, and the nudge."""

from gizmocade.gizmoball.model.limits import SLACK
from gizmocade.gizmoball.physics.kernels import absorbers, balls, grid
from gizmocade.gizmoball.physics.kernels.geometry import length
from gizmocade.gizmoball.physics.kernels.records import kernel
from gizmocade.gizmoball.physics.kernels.state import NONE, State, World

_STUCK = 3.0  # L/s. A slower ball may be caught in a pocket...
_FREEING = 2.5  # ...so it is nudged this much harder, which lifts it over a bumper.


@kernel
def check_lives(world: World) -> None:
    """After a ball is lost: if it was the last, call for the next serve or end the game."""
    world.ball_lost = False
    if world.lives and not world.ball_count and not world.to_serve:
        world.lives -= 1
        world.game_over = world.lives == 0
        if not world.game_over:
            world.to_serve = world.serve_count
            for index in range(world.serve_count):
                world.serves[index].waiting = True


@kernel
def serve(world: World) -> None:
    """Put each waiting ball where the board has it, unless a raised flipper or a ball is there."""
    for index in range(world.serve_count):
        start = world.serves[index]
        if not start.waiting or world.ball_count >= world.capacity:
            continue
        if start.absorber != NONE and start.vy >= 0:
            absorbers.hold(world, world.gizmos[start.absorber], balls.create(world, index))
        elif grid.clearance(world, start.x, start.y, True) > -1.01 * SLACK:
            ball = balls.create(world, index)
            balls.launch(world, ball, start.x, start.y, start.vx, start.vy)
            ball.absorber = start.absorber
            if start.absorber != NONE:
                world.gizmos[start.absorber].leaving += 1
        else:
            continue
        start.waiting = False
        world.to_serve -= 1


@kernel
def nudge(world: World) -> None:
    for slot in range(world.slots_used):
        ball = world.balls[slot]
        if ball.state >= State.ASLEEP:
            balls.interrupt(world, ball)
            ball.still_for = 0.0
            strength = _FREEING if length(ball.vx, ball.vy) < _STUCK else 1.0
            ball.vx += strength * world.nudge_x
            ball.vy += strength * world.nudge_y
            balls.limit_speed(ball)
    world.nudge_x = world.nudge_y = 0.0
