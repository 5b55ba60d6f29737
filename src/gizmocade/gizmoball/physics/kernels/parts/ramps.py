"""Ramps: getting on and off at a mouth, and the pull of the slopes."""

from gizmocade.gizmoball.model.limits import SLACK
from gizmocade.gizmoball.physics.kernels import balls, grid, rest
from gizmocade.gizmoball.physics.kernels.geometry import Surface, motion_at
from gizmocade.gizmoball.physics.kernels.parts.crossings import height_over
from gizmocade.gizmoball.physics.kernels.parts.steps import seen_from
from gizmocade.gizmoball.physics.kernels.records import kernel
from gizmocade.gizmoball.physics.kernels.state import NONE, TABLE, Ball, Gizmo, World
from gizmocade.gizmoball.physics.kernels.tuning import SLOW_RATTLES

_FITS = 0.9 * SLACK  # L: the most that a ball may overlap what is on its new layer


@kernel
def front_of(world: World, mouth: Gizmo) -> Surface:
    """The surface that a ball bounces off, if it cannot pass."""
    profile = world.profiles[mouth.profile]
    return Surface(0.0, profile.dy, -profile.dx, False)


@kernel
def pass_mouth(world: World, ball: Ball, mouth: Gizmo) -> bool:
    """Move a ball whose course has been ended to the layer behind a mouth, if it has room there."""
    layer = mouth.owner if ball.layer == TABLE else TABLE
    is_in_absorber = ball.absorber != NONE
    if is_in_absorber or grid.clearance_on(world, layer, ball.x, ball.y, False) < -_FITS:
        _watch_blockers(world, ball, layer)
        return False
    if layer != TABLE:
        ball.from_far = world.profiles[mouth.profile].is_far
    ball.layer, ball.checked_x, ball.checked_y = layer, ball.x, ball.y
    feel_slopes(world, ball)
    if ball.rattles > SLOW_RATTLES:  # gravity may press it in while the slope presses it out
        _, nx, ny, _ = front_of(world, mouth)
        rest.ease_jam(world, ball, nx, ny)
    return True


@kernel
def _watch_blockers(world: World, ball: Ball, layer: int) -> None:
    """A ball may fall asleep at a mouth, so those that are in its way must wake it as they go."""
    for place in range(grid.gather(world, grid.cell_of(world, ball))):
        other = world.balls[world.nearby[place]]
        if other.layer == layer and not other.watched:
            balls.end_course(world, other)
            balls.watch(other)


@kernel
def feel_slopes(world: World, ball: Ball) -> None:
    """Give a ball the pull of the slope that it is on, if any."""
    m, pull_x, pull_y = motion_at(ball, world.now), 0.0, 0.0
    if ball.layer != TABLE:
        first = world.profiles[world.gizmos[ball.layer].profile].slopes
        for index in range(first, first + 2):
            top = world.gizmos[index]
            slope, across = world.profiles[top.profile], seen_from(world, top, m).x
            height = height_over(world, top, m.x, m.y)
            if 0 < height < slope.depth + world.radius and 0 < across < slope.length:
                pull_x, pull_y = pull_x + slope.pull * slope.dy, pull_y - slope.pull * slope.dx
    if pull_x != ball.pull_x or pull_y != ball.pull_y:
        ball.pull_x, ball.pull_y = pull_x, pull_y
        balls.interrupt(world, ball)
