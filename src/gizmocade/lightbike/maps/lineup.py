"""Where the bikes start on a map, and which way they face."""

from collections import deque
from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from gizmocade.core.errors import GizmocadeError
from gizmocade.lightbike.compass import Cell, Heading
from gizmocade.lightbike.maps.arena import Map

COLORS = ("Blue", "Orange", "White", "Pink")  # the players, by number
FEWEST_PLAYERS, MOST_PLAYERS = 2, len(COLORS)
PLAYER_COUNTS = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)


class Start(NamedTuple):
    cell: Cell
    heading: Heading


class _Symmetry(NamedTuple):
    """One of the eight ways to turn or flip a square."""

    transpose: bool
    flip_x: bool
    flip_y: bool

    def of_cell(self, arena: Map, cell: Cell) -> Cell:
        x, y = (cell[1], cell[0]) if self.transpose else cell
        return arena.width - 1 - x if self.flip_x else x, arena.height - 1 - y if self.flip_y else y

    def of_heading(self, heading: Heading) -> Heading:
        dx, dy = (heading.dy, heading.dx) if self.transpose else heading.value
        return Heading.of(-dx if self.flip_x else dx, -dy if self.flip_y else dy)

    def keeps(self, arena: Map) -> bool:
        """Whether the walls look the same afterwards."""
        width, walls = arena.width, arena.walls
        if self.transpose:
            rows = [walls[x::width] for x in range(width)]
        else:
            rows = [walls[at : at + width] for at in range(0, len(walls), width)]
        rows = [row[::-1] if self.flip_x else row for row in (rows[::-1] if self.flip_y else rows)]
        return len(rows) == arena.height and b"".join(rows) == walls


@lru_cache(maxsize=16)
def line_up(arena: Map, players: int) -> tuple[Start, ...]:
    """A start for each player, facing open space, and as alike as the map's symmetry allows.

    Where the map marks too few starts, more are found.
    """
    every = (_Symmetry(*choice) for choice in product((False, True), repeat=3))
    symmetries = [each for each in every if each.keeps(arena)]
    cells = list(arena.starts[:players])
    while len(cells) < players:
        if (extra := _extra_start(arena, cells, symmetries)) is None:
            raise GizmocadeError(f"the map has room for only {len(cells)} bikes, not {players}")
        cells.append(extra)
    # A symmetry that also keeps the set of starts makes the bikes' prospects exactly equal.
    fair = [s for s in symmetries if {s.of_cell(arena, cell) for cell in cells} == set(cells)]
    starts: list[Start] = []
    for cell in cells:
        mirrored = (
            symmetry.of_heading(start.heading)
            for start, symmetry in product(starts, fair)
            if symmetry.of_cell(arena, start.cell) == cell
        )
        starts.append(Start(cell, next(mirrored, None) or most_open(arena, cell, cells)))
    return tuple(starts)


def free_run(arena: Map, start: Cell, heading: Heading, taken: Sequence[Cell] = ()) -> int:
    """The cells that a bike can ride without turning."""
    cell, length = heading.step(start), 0
    while arena.is_open(cell) and cell not in taken:
        cell, length = heading.step(cell), length + 1
    return length


def most_open(arena: Map, start: Cell, taken: Sequence[Cell]) -> Heading:
    return max(Heading, key=lambda heading: free_run(arena, start, heading, taken))


def _extra_start(arena: Map, taken: Sequence[Cell], symmetries: Sequence[_Symmetry]) -> Cell | None:
    """The mirror image of a start if one is well clear of the rest, or else a far, roomy cell."""
    steps = _steps_from(arena, taken)
    reachable = [cell for cell, count in steps.items() if count]
    if not reachable:
        return None
    farthest = max(steps.values())
    images = [symmetry.of_cell(arena, cell) for cell in taken for symmetry in symmetries]
    if clear := [cell for cell in images if steps.get(cell, 0) * 2 >= farthest]:
        return max(clear, key=steps.__getitem__)
    far = [cell for cell in reachable if steps[cell] * 4 >= farthest * 3]
    return max(far, key=lambda cell: sum(arena.is_open(way.step(cell)) for way in Heading))


def _steps_from(arena: Map, origins: Sequence[Cell]) -> dict[Cell, int]:
    steps = dict.fromkeys(origins, 0)
    frontier = deque(origins)
    while frontier:
        x, y = cell = frontier.popleft()
        for beside in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)):
            if beside not in steps and arena.is_open(beside):
                steps[beside] = steps[cell] + 1
                frontier.append(beside)
    return steps
