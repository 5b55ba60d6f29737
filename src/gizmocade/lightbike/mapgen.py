"""Generated arenas: the same for both players, and the same for a seed on every machine."""

import random
from collections.abc import Iterator

from gizmocade.core.errors import GizmocadeError
from gizmocade.lightbike.compass import Cell, Heading
from gizmocade.lightbike.maps.arena import FREE, LONGEST_SIDE, WALL, Map
from gizmocade.lightbike.maps.shares import ShareCounter

SHORTEST_SIDE = 7
USUAL_SIDES = range(15, 51)

_WALL_UNLESS_REACHED = bytes.maketrans(b"\0\1", bytes([WALL, FREE]))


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
        arena = _attempt(dice, width, height)
        [reached] = ShareCounter(arena).grids(arena.starts[:1])
        # Try again if the walls cut the players off from each other, or from much of the arena.
        is_roomy = reached.count(1) >= 0.7 * (width - 2) * (height - 2)
        if is_roomy and reached[arena.index(arena.starts[1])]:
            walls = reached.translate(_WALL_UNLESS_REACHED)
            return Map(width, height, walls, arena.starts, f"generated-{width}x{height}-{seed}")


class _Dice:
    """Built on `random()` alone, the one method that Python promises never to change."""

    def __init__(self, seed: int | str) -> None:
        self.fraction = random.Random(str(seed)).random

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)


def _attempt(dice: _Dice, width: int, height: int) -> Map:
    """Scatter walls, which may shut some cells in."""
    mirrored = dice.below(3) == 0

    def with_twin(x: int, y: int) -> tuple[Cell, Cell]:
        return (x, y), (width - 1 - x, y if mirrored else height - 1 - y)

    side, row = bytes([WALL] * width), bytes([WALL, *[FREE] * (width - 2), WALL])
    walls, free = bytearray(side + row * (height - 2) + side), (width - 2) * (height - 2)
    wanted = free * (0.98 - 0.12 * dice.fraction())
    piece, shortest = (_pillar, _wall, _block)[dice.below(3)], min(width, height)
    while free > wanted:
        for left, top in piece(dice, (dice.below(width), dice.below(height)), shortest):
            if 0 <= left < width and 0 <= top < height:
                for x, y in with_twin(left, top):
                    free -= walls[y * width + x] == FREE
                    walls[y * width + x] = WALL
    starts = with_twin(1 + dice.below((width - 2) // 3), 1 + dice.below(height - 2))
    for x, y in starts:
        walls[y * width + x] = FREE
    return Map(width, height, bytes(walls), starts)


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
