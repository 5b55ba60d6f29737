"""A first long path through the room that is left once no rival can reach it."""

import numpy as np

from gizmocade.lightbike.bot.kernels.board import CELLS, ME, NOWHERE, has
from gizmocade.lightbike.bot.kernels.chambers import longest_via
from gizmocade.lightbike.bot.kernels.intrinsics import Record, entry, inlined, kernel

# What `marks` holds for a cell, unless that is a number with a meaning of the moment.
OPEN, TAKEN = -1, -2

ROUTE = np.dtype(
    [
        ("cells", np.int32, CELLS),  # starting with the bike's own
        ("length", np.int64),
        ("marks", np.int32, CELLS),
        ("spare", np.int32, CELLS),
        ("steps", np.int64, 4),  # as on the board
    ]
)


@entry
def follow(board: Record, route: Record) -> None:
    """Drop the part of the route that has been ridden, or all of it if it no longer holds."""
    ridden = 0
    while ridden < route.length and route.cells[ridden] != board.heads[ME]:
        ridden += 1
    route.length -= ridden
    for index in range(route.length):
        route.cells[index] = route.cells[index + ridden]
        if index > 0 and not has(board.free, route.cells[index]):
            route.length = 0
            break
    _mark(board, route)


@entry
def draft(board: Record, chambers: Record, route: Record, direction: int, to_beat: int) -> int:
    """Start a route that sets off in a direction. Returns a bound on the steps of any that does.

    It goes straight to the last chamber, on along the walls, then bulges out where there is room.
    It stays at the bike's cell if it could not have more cells than `to_beat`.
    """
    first = board.heads[ME] + board.steps[direction]
    bound = longest_via(board, chambers, board.free, first)
    route.cells[0], route.length = board.heads[ME], 1
    if bound < max(to_beat, 1):
        return bound
    _mark(board, route)
    _head_for(route, first, chambers.goal if bound > 1 else first)
    _mark(board, route)
    _hug_walls(route)
    _mark(board, route)
    _widen(route)
    return bound


@kernel
def _mark(board: Record, route: Record) -> None:
    for index in range(board.first - board.pitch - 1, board.last + board.pitch):
        marks, free = route.marks[64 * index :], board.free[index]
        for bit in range(64):
            marks[bit] = OPEN if free >> bit & 1 else TAKEN
    for index in range(route.length):
        route.marks[route.cells[index]] = TAKEN
    for direction in range(4):
        route.steps[direction] = board.steps[direction]


@inlined
def _head_for(route: Record, head: int, goal: int) -> None:
    """Make the route a shortest path. The search marks each cell with the next one to the goal."""
    queue, done, queued = route.spare, 0, 1
    route.marks[head] = OPEN
    queue[0], route.marks[goal] = goal, NOWHERE
    while done < queued and route.marks[head] == OPEN:
        for step in route.steps:
            near = queue[done] + step
            if route.marks[near] == OPEN:
                route.marks[near], queue[queued] = queue[done], near
                queued += 1
        done += 1
    cell = head
    while cell > NOWHERE:
        _append(route, cell)
        cell = route.marks[cell]


@inlined
def _append(route: Record, cell: int) -> None:
    route.cells[route.length] = cell
    route.length += 1


@inlined
def _hug_walls(route: Record) -> None:
    """Go on as deep as a depth-first search gets, which backs out of the traps that it enters."""
    trail, depth, deepest, agreed = route.spare, 0, 0, 0
    start = route.length - 1
    trail[0] = route.cells[start]
    while depth >= 0:
        near = _tightest_way(route, trail[depth])
        if near != NOWHERE:
            depth += 1
            trail[depth], route.marks[near] = near, TAKEN
            continue
        if depth > deepest:
            for index in range(agreed, depth + 1):
                route.cells[start + index] = trail[index]
            deepest = agreed = depth
        depth -= 1
        agreed = min(agreed, depth)
    route.length += deepest


@inlined
def _tightest_way(route: Record, cell: int) -> int:
    """The open neighbour with the fewest ways on."""
    best, fewest = NOWHERE, 5
    for step in route.steps:
        if route.marks[cell + step] == OPEN:
            ways = _count_open(route, cell + step)
            if ways < fewest:
                best, fewest = cell + step, ways
    return best


@inlined
def _count_open(route: Record, cell: int) -> int:
    count = 0
    for step in route.steps:
        count += route.marks[cell + step] == OPEN
    return count


@inlined
def _widen(route: Record) -> None:
    """Wherever two open cells lie alongside a step, take the detour through them."""
    ahead, count = route.spare, route.length - 1  # a stack, with the next cell on top
    for index in range(count):
        ahead[index] = route.cells[count - index]
    route.length = 1
    while count > 0:
        here, there = route.cells[route.length - 1], ahead[count - 1]
        for step in route.steps:
            if route.marks[here + step] == OPEN and route.marks[there + step] == OPEN:
                route.marks[here + step] = route.marks[there + step] = TAKEN
                ahead[count], ahead[count + 1] = there + step, here + step
                count += 2
                break
        else:
            _append(route, there)
            count -= 1
