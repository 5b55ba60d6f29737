"""Making a route longer, by reshaping one stretch of it at a time.

The stretch is cut loose at its far end, and its tip takes random steps. On an open cell it grows.
On one of its own cells it forms a loop, which is opened again just after that cell: this moves the
tip and loses no cell (a Pósa rotation). So the tip roams the whole stretch and picks up cells that
the route had missed. Whenever it can rejoin the rest of the route without being shorter than
before, its shape is kept.
"""

import numpy as np

from gizmocade.lightbike.bot.kernels.board import CELLS, NOWHERE, scramble
from gizmocade.lightbike.bot.kernels.budget import spend
from gizmocade.lightbike.bot.kernels.intrinsics import Record, entry, inlined
from gizmocade.lightbike.bot.kernels.route import OPEN, TAKEN

MIN_STRETCH, DOUBLINGS = 16, 7
STEPS_PER_CELL = 8
SLACK = 3
"""The stretch shrinks readily until it is this much shorter than its best, and then rarely."""
READILY, RARELY = 16, 200  # one time in so many
STEPS_PER_CHECK = 64
"""Steps between looks at the clock, which count as one unit of the budget's work."""

STRETCH = np.dtype(
    [
        ("cells", np.int32, CELLS),  # the route's marks hold each one's place in here
        ("length", np.int64),
        ("best", np.int32, CELLS),
        ("best_length", np.int64),
        ("anchor", np.int64),  # the cell to rejoin, or NOWHERE at the route's end
        ("dice", np.int64),
    ]
)


@entry
def improve(route: Record, stretch: Record, budget: Record, bound: int) -> None:
    """Rework random stretches until the budget is spent or the route has `bound` steps."""
    while 1 < route.length <= bound and not budget.spent:
        first, last = _choose_stretch(route, stretch)
        _cut_loose(route, stretch, first, last)
        for _ in range(1 + STEPS_PER_CELL * stretch.length // STEPS_PER_CHECK):
            _move_tip(route, stretch)
            if spend(budget, 1):
                break
        _splice(route, stretch, first, last)


@inlined
def _roll(stretch: Record, sides: int) -> int:
    stretch.dice += 1
    return int((scramble(stretch.dice) & 0xFFFFFFFF) * sides >> 32)


@inlined
def _choose_stretch(route: Record, stretch: Record) -> tuple[int, int]:
    """Stretches come in all sizes, and favour the start, which will soon be ridden, and the end."""
    size = MIN_STRETCH << _roll(stretch, DOUBLINGS)
    size += _roll(stretch, size)
    first = _roll(stretch, route.length + size // 2) - size // 2
    if _roll(stretch, 4) == 0:
        first = 0
        size = min(size, 1 + _roll(stretch, route.length))
    return max(first, 0), min(max(first + size, 1), route.length)


@inlined
def _cut_loose(route: Record, stretch: Record, first: int, last: int) -> None:
    stretch.length = stretch.best_length = last - first
    stretch.anchor = route.cells[last] if last < route.length else NOWHERE
    for place in range(stretch.length):
        cell = stretch.cells[place] = stretch.best[place] = route.cells[first + place]
        route.marks[cell] = place


@inlined
def _move_tip(route: Record, stretch: Record) -> None:
    for _ in range(STEPS_PER_CHECK):
        tip = stretch.cells[stretch.length - 1]
        target = tip + route.steps[_roll(stretch, 4)]
        place = route.marks[target]
        if place == OPEN:
            stretch.cells[stretch.length], route.marks[target] = target, stretch.length
            stretch.length += 1
        elif 0 <= place < stretch.length - 2:
            _reverse_after(route, stretch, place)
        elif stretch.length > 1 and _should_shrink(route, stretch, tip):
            route.marks[tip] = OPEN
            stretch.length -= 1
        else:
            continue
        # With no anchor every shape will do, and copying each equal one would take all the time.
        must_gain = stretch.anchor == NOWHERE and _roll(stretch, READILY) > 0
        if stretch.length >= stretch.best_length + must_gain:
            _keep_if_joined(route, stretch)


@inlined
def _should_shrink(route: Record, stretch: Record, tip: int) -> bool:
    """Giving up a cell now and then moves the gaps about, and gets the tip out of dead ends."""
    ways = 0
    for step in route.steps:
        ways += route.marks[tip + step] != TAKEN
    reluctance = READILY if stretch.length >= stretch.best_length - SLACK else RARELY
    return ways == 1 or _roll(stretch, reluctance) == 0


@inlined
def _reverse_after(route: Record, stretch: Record, place: int) -> None:
    low, high = place + 1, stretch.length - 1
    while low < high:  # unsigned indices spare numba its check for negative ones
        near, far = stretch.cells[low], stretch.cells[high]
        stretch.cells[low], route.marks[np.uint32(far)] = far, low
        stretch.cells[high], route.marks[np.uint32(near)] = near, high
        low, high = low + 1, high - 1


@inlined
def _keep_if_joined(route: Record, stretch: Record) -> None:
    gap = abs(stretch.anchor - stretch.cells[stretch.length - 1])
    if stretch.anchor == NOWHERE or gap == 1 or gap == route.steps[2]:
        stretch.best_length = stretch.length
        for place in range(stretch.length):
            stretch.best[place] = stretch.cells[place]


@inlined
def _splice(route: Record, stretch: Record, first: int, last: int) -> None:
    """Put the stretch's best shape back into the route."""
    for place in range(stretch.length):
        route.marks[stretch.cells[place]] = OPEN
    gain = stretch.best_length - (last - first)
    if gain > 0:
        for index in range(route.length - 1, last - 1, -1):
            route.cells[index + gain] = route.cells[index]
        route.length += gain
    for place in range(stretch.best_length):
        route.cells[first + place] = stretch.best[place]
        route.marks[stretch.best[place]] = TAKEN
