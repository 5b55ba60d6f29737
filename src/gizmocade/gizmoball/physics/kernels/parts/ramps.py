"""Ramps: getting on and off at a mouth, and the pull of the slopes."""

import math

from gizmocade.gizmoball.model.limits import SLACK
from gizmocade.gizmoball.physics.kernels import balls, grid, rest
from gizmocade.gizmoball.physics.kernels.geometry import Surface, length, motion_at
from gizmocade.gizmoball.physics.kernels.parts.crossings import height_over
from gizmocade.gizmoball.physics.kernels.parts.steps import seen_from
from gizmocade.gizmoball.physics.kernels.records import kernel
from gizmocade.gizmoball.physics.kernels.state import NONE, TABLE, Ball, Behaviour, Gizmo, World
from gizmocade.gizmoball.physics.kernels.tuning import MOST_REFUSALS, SLOW_RATTLES, SUPPORT_GAP

_FITS = 0.9 * SLACK  # L: the most that a ball may overlap what is on its new layer
_WAYS = 9  # over half a turn, in which room is looked for
_FIRST_TRY = 0.01  # L
_FURTHER = 1.1  # how much further each try is than the last


@kernel
def front_of(world: World, mouth: Gizmo) -> Surface:
    """The surface that a ball bounces off, if it cannot pass."""
    profile = world.profiles[mouth.profile]
    return Surface(0.0, profile.dy, -profile.dx, False)


@kernel
def pass_mouth(world: World, ball: Ball, mouth: Gizmo) -> bool:
    """Move a ball whose course has been ended to the layer behind a mouth, if it has room there."""
    layer = mouth.owner if ball.layer == TABLE else TABLE
    if ball.absorber != NONE or not _find_room(world, ball, mouth, layer):
        _watch_blockers(world, ball, layer)
        return False
    if layer != TABLE:
        ball.from_far = world.profiles[mouth.profile].is_far
    _change_layer(world, ball, layer)
    # One that came in from the side may be a little way up the slope, and has yet to pay for that.
    work = ball.pull_x * (ball.x - mouth.x1) + ball.pull_y * (ball.y - mouth.y1)
    if work:
        rest.note_energy_taken(world, ball, work)
    if ball.rattles > SLOW_RATTLES:  # gravity may press it in while the slope presses it out
        _, nx, ny, _ = front_of(world, mouth)
        rest.ease_jam(world, ball, nx, ny)
    return True


@kernel
def free_stranded(world: World, ball: Ball) -> None:
    """Put down a ball that has come to rest against an outer wall, or after a refusal."""
    edge = min(ball.x, ball.y, world.width - ball.x, world.height - ball.y) - world.radius
    if (edge < SUPPORT_GAP or ball.refusals) and _put_down(world, ball, 0.0, 1.0):
        balls.interrupt(world, ball)
        _change_layer(world, ball, TABLE)


@kernel
def _change_layer(world: World, ball: Ball, layer: int) -> None:
    ball.layer, ball.checked_x, ball.checked_y, ball.refusals = layer, ball.x, ball.y, 0
    feel_slopes(world, ball)


@kernel
def _find_room(world: World, ball: Ball, mouth: Gizmo, layer: int) -> bool:
    """Whether a ball may pass. If a solid is in its way, it may have been moved clear of that."""
    gap, index = grid.nearest_solid(world, layer, ball.x, ball.y, False)
    if gap >= -_FITS:
        return grid.clearance_on(world, layer, ball.x, ball.y, False) >= -_FITS
    _, nx, ny, _ = front_of(world, mouth)
    # On the way in it moves only sideways, so that it skips none of the climb.
    ways = _WAYS if layer == TABLE else 2
    if _shift(world, ball, layer, -nx, -ny, ways, -gap, world.radius):
        return True
    if layer != TABLE:
        return False
    ball.refusals = min(ball.refusals + 1, MOST_REFUSALS)
    # A ball that was put beyond a drain might never come back to it.
    behaviour = world.gizmos[index].behaviour
    side = 1.0 if behaviour == Behaviour.SINK or behaviour == Behaviour.ABSORBER else -1.0
    return ball.refusals == MOST_REFUSALS and _put_down(world, ball, side * nx, side * ny)


@kernel
def _put_down(world: World, ball: Ball, dx: float, dy: float) -> bool:
    """Move a ball to room on the table, however far: in a direction, or else against it."""
    furthest = float(world.width + world.height)
    if grid.clearance_on(world, TABLE, ball.x, ball.y, False) >= -_FITS:
        return True
    return _shift(world, ball, TABLE, dx, dy, _WAYS, _FIRST_TRY, furthest) or _shift(
        world, ball, TABLE, -dx, -dy, _WAYS, _FIRST_TRY, furthest
    )


@kernel
def _shift(
    world: World, ball: Ball, layer: int, dx: float, dy: float, ways: int, far: float, most: float
) -> bool:
    """Move a ball to the first room that is found on a layer, from `far` away up to `most`.

    It tries some ways within a right angle of (dx, dy): to each side first, and straight on last.
    """
    while far <= most:
        for way in range(ways):
            turn = (way // 2) * math.pi / (_WAYS - 1)
            ahead, aside = far * math.sin(turn), far * math.cos(turn) * (1 - way % 2 * 2)
            x, y = ball.x + ahead * dx - aside * dy, ball.y + ahead * dy + aside * dx
            world.events += 1
            if grid.clearance_on(world, layer, x, y, False) >= -_FITS:
                balls.take_off_grid(world, ball)
                drop, ball.x, ball.y = y - ball.y, x, y
                rest.note_energy_taken(world, ball, world.gravity * drop)
                grid.file_by_place(world, ball)
                return True
        far *= _FURTHER
    return False


@kernel
def _watch_blockers(world: World, ball: Ball, layer: int) -> None:
    """A ball may fall asleep at a mouth, so those that are in its way must wake it as they go."""
    for place in range(grid.gather(world, grid.cell_of(world, ball))):
        other = world.balls[world.nearby[place]]
        if other.layer == layer and not other.watched:
            balls.end_course(world, other)
            balls.watch(other)


@kernel
def cross_top(world: World, ball: Ball, top: Gizmo) -> None:
    """A ball is just past the top of a slope. Either way, noticing that late has cost it energy."""
    pull_x, pull_y = ball.pull_x, ball.pull_y
    feel_slopes(world, ball)
    change = length(ball.pull_x - pull_x, ball.pull_y - pull_y)
    if change:
        rest.note_energy_taken(world, ball, change * abs(height_over(world, top, ball.x, ball.y)))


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
