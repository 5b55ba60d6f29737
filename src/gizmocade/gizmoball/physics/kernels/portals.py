"""Portals: carrying a ball to a connected one."""

from gizmocade.gizmoball.physics.kernels import balls, grid
from gizmocade.gizmoball.physics.kernels.geometry import Surface, length
from gizmocade.gizmoball.physics.kernels.records import kernel
from gizmocade.gizmoball.physics.kernels.state import Ball, Behaviour, Gizmo, World
from gizmocade.gizmoball.physics.kernels.tuning import GRAZE, SLOW_RATTLES


@kernel
def carry(world: World, portal: Gizmo, ball: Ball, surface: Surface) -> bool:
    """Move a ball to the rim of the first connected portal that has room, if any has."""
    if ball.rattles > SLOW_RATTLES:  # portals that touch could pass it round for ever
        return False
    balls.take_off_grid(world, ball)
    speed = length(ball.vx, ball.vy)
    # It comes out straight ahead of the centre, or else opposite the point where it went in.
    opposite = -surface.nx, -surface.ny
    ahead = (ball.vx / speed, ball.vy / speed) if speed else opposite
    carried = False
    for link in range(portal.first_link, portal.end_link):
        way_out = world.gizmos[world.links[link]]
        if way_out.behaviour == Behaviour.PORTAL:
            carried = _emerge(world, way_out, ball, ahead) or _emerge(
                world, way_out, ball, opposite
            )
            if carried:
                break
    balls.watch(ball)
    grid.file_by_place(world, ball)
    return carried


@kernel
def _emerge(world: World, portal: Gizmo, ball: Ball, direction: tuple[float, float]) -> bool:
    reach = portal.radius + world.radius
    x, y = portal.x1 + reach * direction[0], portal.y1 + reach * direction[1]
    if grid.clearance(world, x, y, False) < -GRAZE:
        return False
    ball.x, ball.y = ball.checked_x, ball.checked_y = x, y
    balls.limit_speed(ball)  # it may be falling in a loop
    return True
