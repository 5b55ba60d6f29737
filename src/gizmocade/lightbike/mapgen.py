"""Generated arenas: the same for both players, and the same for a seed on every machine."""

import random
from collections.abc import Iterator

from gizmocade.core.errors import GizmocadeError
from gizmocade.lightbike.compass import Cell, Heading
from gizmocade.lightbike.maps.arena import LONGEST_SIDE, Map

SHORTEST_SIDE = 7
USUAL_SIDES = range(15, 51)


def generate(seed: int | str, width: int | None = None, height: int | None = None) -> Map:
    """A walled, connected arena for two. By default it is square, and the seed picks its side."""
    dice = _Dice(seed)
    side = USUAL_SIDES[dice.below(len(USUAL_SIDES))]
    width = side if width is None else width
    height = width if height is None else height
    if not (min(width, height) >= SHORTEST_SIDE and max(width, height) <= LONGEST_SIDE):
        sides = f"{SHORTEST_SIDE} to {LONGEST_SIDE} cells"
        raise GizmocadeError(f"each side of a generated map is {sides}, not {width}×{height}")
    while True:
        free, starts = _attempt(dice, width, height)
        # Try again if the walls cut the players off from each other, or from much of the arena.
        if starts[1] in free and len(free) >= 0.7 * (width - 2) * (height - 2):
            walls = bytes((x, y) not in free for y in range(height) for x in range(width))
            return Map(width, height, walls, starts, f"generated-{width}x{height}-{seed}")


class _Dice:
    """Built on `random()` alone, the one method that Python promises never to change."""

    def __init__(self, seed: int | str) -> None:
        self.fraction = random.Random(str(seed)).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)


def _attempt(dice: _Dice, width: int, height: int) -> tuple[set[Cell], tuple[Cell, Cell]]:
    """Scatter walls. Returns the cells that the first player can reach, and both starts."""
    mirrored = dice.below(3) == 0

    def twin(cell: Cell) -> Cell:
        return width - 1 - cell[0], cell[1] if mirrored else height - 1 - cell[1]

    free = {(x, y) for x in range(1, width - 1) for y in range(1, height - 1)}
    wanted = len(free) * (0.98 - 0.12 * dice.fraction())
    piece = (_pillar, _wall, _block)[dice.below(3)]
    while len(free) > wanted:
        for cell in piece(dice, (dice.below(width), dice.below(height)), min(width, height)):
            free -= {cell, twin(cell)}
    start = 1 + dice.below((width - 2) // 3), 1 + dice.below(height - 2)
    return _reachable(free | {start, twin(start)}, start), (start, twin(start))


def _pillar(dice: _Dice, at: Cell, side: int) -> Iterator[Cell]:
    yield at


def _wall(dice: _Dice, at: Cell, side: int) -> Iterator[Cell]:
    heading = list(Heading)[dice.below(4)]
    for _ in range(2 + dice.below(side // 3)):
        yield at
        at = heading.step(at)


def _block(dice: _Dice, at: Cell, side: int) -> Iterator[Cell]:
    width, height = (1 + dice.below(2 + side // 12) for _ in range(2))
    yield from ((at[0] + x, at[1] + y) for x in range(width) for y in range(height))


def _reachable(free: set[Cell], start: Cell) -> set[Cell]:
    reached, edge = {start}, {start}
    while edge:
        edge = ({heading.step(cell) for cell in edge for heading in Heading} & free) - reached
        reached |= edge
    return reached
