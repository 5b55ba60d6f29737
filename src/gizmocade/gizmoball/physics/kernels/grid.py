"""The grid that keeps each prediction local. A cell lists its balls and the solids in their reach.

Cells start half an L before the board, so a bumper is in reach of four of them and not nine. A ring
of empty cells goes round the outside, so every ball has nine cells to look in.

Wide cells mean few crossings, and narrow ones few neighbours. So the cells are wide, and
narrow while the balls are crowded.
"""

import math

from gizmocade.gizmoball.physics.kernels.geometry import length, meets, motion_at, nearest
from gizmocade.gizmoball.physics.kernels.records import either, inlined, kernel
from gizmocade.gizmoball.physics.kernels.state import (
    NONE,
    TABLE,
    Ball,
    BallState,
    Behaviour,
    Gizmo,
    ShapeCode,
    World,
)
from gizmocade.gizmoball.physics.kernels.tuning import CROWDED, OVERHANG, SPARSE


@inlined
def line_at(world: World, position: float) -> int:
    """The column of an x, or the row of a y."""
    return int((position + 0.5) / world.cell_size) + 1


@inlined
def middle_of(world: World, line: int) -> float:
    return (line - 0.5) * world.cell_size - 0.5


@inlined
def cell_of(world: World, ball: Ball) -> int:
    return ball.row * world.columns + ball.column


@inlined
def cell_at(world: World, x: float, y: float) -> int:
    return line_at(world, y) * world.columns + line_at(world, x)


@kernel
def _use_cells(world: World, size: float) -> int:
    """Switch to the wide cells or the narrow ones, and count them."""
    world.cell_size = size
    world.columns = line_at(world, float(world.width)) + 2
    cells = world.columns * (line_at(world, float(world.height)) + 2)
    world.first_cell = 0 if size == world.wide_cell else world.cell_count - cells - 1
    return cells


@kernel
def clear(world: World, cell_size: float) -> None:
    """Switch to cells of a size, with no ball in any."""
    for cell in range(_use_cells(world, cell_size)):
        world.first_ball[cell] = NONE


@kernel
def file_solids(world: World) -> None:
    """File each solid under the cells of each size that can reach it."""
    # A counting sort: find where each cell's stretch ends, then fill it backwards.
    for counting in (True, False):
        for size in (world.wide_cell, world.narrow_cell):
            if size == world.wide_cell or world.has_narrow_cells:
                _use_cells(world, size)
                for index in range(world.gizmo_count - 1, -1, -1):
                    _file_solid(world, world.gizmos[index], counting)
        for cell in range(world.cell_count - 1 if counting else 0):
            world.first_solid[cell + 1] += world.first_solid[cell]


@kernel
def adapt(world: World) -> None:
    """Change the size of the cells if that will pay. Every course must have just been ended."""
    if world.cell_size == world.wide_cell:
        size = (
            world.narrow_cell if world.balls_found > CROWDED * world.searches else world.wide_cell
        )
    else:
        size = world.wide_cell if world.balls_found < SPARSE * world.searches else world.narrow_cell
    if size != world.cell_size and world.has_narrow_cells:
        clear(world, size)
        for slot in range(world.slots_used):
            if world.balls[slot].state >= BallState.ASLEEP:
                file_by_place(world, world.balls[slot])
    world.searches = world.balls_found = 0


@kernel
def cells_around(world: World, gizmo: Gizmo) -> tuple[range, range]:
    """The rows and columns of the balls that can touch a gizmo."""
    reach = world.radius + OVERHANG
    left, right = max(gizmo.left - reach, 0.0), min(gizmo.right + reach, world.width)
    top, bottom = max(gizmo.top - reach, 0.0), min(gizmo.bottom + reach, world.height)
    rows = range(line_at(world, top), line_at(world, bottom) + 1)
    return rows, range(line_at(world, left), line_at(world, right) + 1)


@kernel
def _file_solid(world: World, gizmo: Gizmo, counting: bool) -> None:
    if gizmo.shape_code == ShapeCode.NOT_SOLID:
        return
    rows, columns = cells_around(world, gizmo)
    for row in rows:
        for column in columns:
            if gizmo.profile and not _is_in_reach(world, gizmo, column, row):
                continue
            cell = world.first_cell + row * world.columns + column
            if counting:
                world.first_solid[cell] += 1
            else:
                world.first_solid[cell] -= 1
                world.solids[world.first_solid[cell]] = gizmo.index


@kernel
def _is_in_reach(world: World, part: Gizmo, column: int, row: int) -> bool:
    """Whether a ball in a cell may touch a part, which can fill little of its box."""
    if part.behaviour == Behaviour.FLIPPER:
        return True
    gap = nearest(world, part, middle_of(world, column), middle_of(world, row), 0.0).gap
    if part.shape_code >= ShapeCode.MOUTH:  # which only a centre meets
        gap += world.radius
    return gap < math.sqrt(2) * (world.cell_size / 2 + 2 * OVERHANG)


@inlined
def file_ball(world: World, ball: Ball, column: int, row: int) -> None:
    ball.column, ball.row = column, row
    cell = cell_of(world, ball)
    ball.next = world.first_ball[cell]
    _linked(world, ball, ball.next).previous = ball.slot
    ball.previous, world.first_ball[cell] = NONE, ball.slot


@kernel
def file_by_place(world: World, ball: Ball) -> None:
    file_ball(world, ball, line_at(world, ball.x), line_at(world, ball.y))


@inlined
def unfile_ball(world: World, ball: Ball) -> None:
    cell, before, after = cell_of(world, ball), ball.previous, ball.next
    _linked(world, ball, after).previous = before
    _linked(world, ball, before).next = after
    world.first_ball[cell] = either(before == NONE, after, world.first_ball[cell])


@inlined
def _linked(world: World, ball: Ball, slot: int) -> Ball:
    """The ball in a slot. For NONE it is `ball` itself, which spares its callers a branch."""
    return world.balls[either(slot == NONE, ball.slot, slot)]


@inlined
def gather_first(world: World, cell: int, with_middle: bool) -> int:
    """Start a `gather` with the first ball of each of the nine cells, or of the outer eight."""
    # Each is written and then kept or not, because a branch here would be mispredicted.
    nearby, first_ball, columns, count = world.nearby, world.first_ball, world.columns, 0
    for row in range(-1, 2):
        for column in range(-1, 2):
            slot = first_ball[cell + row * columns + column]
            nearby[count] = slot
            count += (slot != NONE) & (with_middle | (row != 0) | (column != 0))
    world.searches += 1
    return count


@inlined
def gather_next(world: World, ball: Ball, count: int) -> int:
    """Add the ball that follows one in its cell, if any, to the `count` that are gathered."""
    slot = ball.next
    world.nearby[count] = slot
    return count + (slot != NONE)


@kernel
def gather(world: World, cell: int) -> int:
    """Put the balls of a cell and its eight neighbours in `world.nearby`, and count them."""
    place, count = 0, gather_first(world, cell, True)
    while place < count:
        count = gather_next(world, world.balls[world.nearby[place]], count)
        place += 1
    world.balls_found += count
    return count


@inlined
def clearance(world: World, x: float, y: float, is_shot: bool) -> float:
    """`clearance_on` the table."""
    return clearance_on(world, int(TABLE), x, y, is_shot)


@kernel
def clearance_on(world: World, layer: int, x: float, y: float, is_shot: bool) -> float:
    """The gap that a ball at (x, y) would have to the nearest thing. A shot ignores absorbers."""
    if not (0 < x < world.width and 0 < y < world.height):
        return -math.inf
    gap, _ = nearest_solid(world, layer, x, y, is_shot)
    for place in range(gather(world, cell_at(world, x, y))):
        other = world.balls[world.nearby[place]]
        if other.layer == layer:
            m = motion_at(other, world.now)
            gap = min(gap, length(m.x - x, m.y - y) - 2 * world.radius)
    return gap


@kernel
def nearest_solid(world: World, layer: int, x: float, y: float, is_shot: bool) -> tuple[float, int]:
    """The same for solids alone and a place on the board, and which solid that is."""
    least, found = math.inf, NONE
    first = world.first_cell + cell_at(world, x, y)
    for place in range(world.first_solid[first], world.first_solid[first + 1]):
        gizmo = world.gizmos[world.solids[place]]
        is_solid = gizmo.shape_code < ShapeCode.GATE and not world.absent[gizmo.profile]
        is_ignored = is_shot and gizmo.behaviour == Behaviour.ABSORBER
        if is_solid and meets(layer, gizmo) and not is_ignored:
            gap = nearest(world, gizmo, x, y, world.now).gap
            if gap < least:
                least, found = gap, gizmo.index
    return least, found
