"""Making a route longer, by letting a stretch of it wriggle.

The stretch is cut loose at its far end and becomes a *worm*, whose tip takes random steps. On an
open cell it grows. On its own body it bites: the loop so formed is opened again just after the
bitten cell, which moves the tip and loses no cell (a Pósa rotation). So the tip roams the whole
stretch and picks up cells that the route had missed. Whenever it can rejoin the rest of the route
without being shorter than before, its shape is kept.
"""

import numpy as np

from gizmocade.lightbike.bot.kernels.board import CELLS, NOWHERE, scramble
from gizmocade.lightbike.bot.kernels.budget import spend
from gizmocade.lightbike.bot.kernels.intrinsics import Record, inlined, kernel
from gizmocade.lightbike.bot.kernels.route import OPEN, TAKEN

MIN_STRETCH, DOUBLINGS = 16, 7
STEPS_PER_CELL = 8
SLACK = 3
"""The worm shrinks readily until it is this much shorter than its best, and then rarely."""
READILY, RARELY = 16, 200  # one time in so many
STEPS_PER_CHECK = 64
"""Steps between looks at the clock, which count as one unit of the budget's work."""

WORM = np.dtype(
    [
        ("cells", np.int32, CELLS),  # the route's marks hold each one's place in here
        ("length", np.int64),
        ("best", np.int32, CELLS),
        ("best_length", np.int64),
        ("anchor", np.int64),  # the cell to rejoin, or NOWHERE at the route's end
        ("dice", np.int64),
    ]
)


@kernel
def improve(route: Record, worm: Record, budget: Record, bound: int) -> None:
    """Rework random stretches until the budget is spent or the route has `bound` steps."""
    while 1 < route.length <= bound and not budget.spent:
        first, last = _choose_stretch(route, worm)
        _cut_loose(route, worm, first, last)
        for _ in range(1 + STEPS_PER_CELL * worm.length // STEPS_PER_CHECK):
            _wriggle(route, worm)
            if spend(budget, 1):
                break
        _splice(route, worm, first, last)


@inlined
def _roll(worm: Record, sides: int) -> int:
    worm.dice += 1
    return int((scramble(worm.dice) & 0xFFFFFFFF) * sides >> 32)


@inlined
def _choose_stretch(route: Record, worm: Record) -> tuple[int, int]:
    """Stretches come in all sizes, and favour the start, which will soon be ridden, and the end."""
    size = MIN_STRETCH << _roll(worm, DOUBLINGS)
    size += _roll(worm, size)
    first = _roll(worm, route.length + size // 2) - size // 2
    if _roll(worm, 4) == 0:
        first = 0
        size = min(size, 1 + _roll(worm, route.length))
    return max(first, 0), min(max(first + size, 1), route.length)


@inlined
def _cut_loose(route: Record, worm: Record, first: int, last: int) -> None:
    worm.length = worm.best_length = last - first
    worm.anchor = route.cells[last] if last < route.length else NOWHERE
    for place in range(worm.length):
        cell = worm.cells[place] = worm.best[place] = route.cells[first + place]
        route.marks[cell] = place


@inlined
def _wriggle(route: Record, worm: Record) -> None:
    for _ in range(STEPS_PER_CHECK):
        tip = worm.cells[worm.length - 1]
        target = tip + route.steps[_roll(worm, 4)]
        place = route.marks[target]
        if place == OPEN:
            worm.cells[worm.length], route.marks[target] = target, worm.length
            worm.length += 1
        elif 0 <= place < worm.length - 2:
            _reverse_after(route, worm, place)
        elif worm.length > 1 and _should_shrink(route, worm, tip):
            route.marks[tip] = OPEN
            worm.length -= 1
        else:
            continue
        # With no anchor every shape will do, and copying each equal one would take all the time.
        must_gain = worm.anchor == NOWHERE and _roll(worm, READILY) > 0
        if worm.length >= worm.best_length + must_gain:
            _keep_if_joined(route, worm)


@inlined
def _should_shrink(route: Record, worm: Record, tip: int) -> bool:
    """Giving up a cell now and then moves the gaps about, and gets the tip out of dead ends."""
    ways = 0
    for step in route.steps:
        ways += route.marks[tip + step] != TAKEN
    reluctance = READILY if worm.length >= worm.best_length - SLACK else RARELY
    return ways == 1 or _roll(worm, reluctance) == 0


@inlined
def _reverse_after(route: Record, worm: Record, place: int) -> None:
    low, high = place + 1, worm.length - 1
    while low < high:  # unsigned indices spare numba its check for negative ones
        near, far = worm.cells[low], worm.cells[high]
        worm.cells[low], route.marks[np.uint32(far)] = far, low
        worm.cells[high], route.marks[np.uint32(near)] = near, high
        low, high = low + 1, high - 1


@inlined
def _keep_if_joined(route: Record, worm: Record) -> None:
    gap = abs(worm.anchor - worm.cells[worm.length - 1])
    if worm.anchor == NOWHERE or gap == 1 or gap == route.steps[2]:
        worm.best_length = worm.length
        for place in range(worm.length):
            worm.best[place] = worm.cells[place]


@inlined
def _splice(route: Record, worm: Record, first: int, last: int) -> None:
    """Put the worm's best shape in the place of the stretch."""
    for place in range(worm.length):
        route.marks[worm.cells[place]] = OPEN
    gain = worm.best_length - (last - first)
    if gain > 0:
        for index in range(route.length - 1, last - 1, -1):
            route.cells[index + gain] = route.cells[index]
        route.length += gain
    for place in range(worm.best_length):
        route.cells[first + place] = worm.best[place]
        route.marks[worm.best[place]] = TAKEN
