"""The grid's geometry.

Cell (x, y) has the number y * width + x, and a set of cells is an integer with those bits set.
One shift then moves every arrow of a heading, so a turn costs much the same on any grid.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import product

from gizmocade.core.errors import GizmocadeError

SMALLEST, LARGEST = 3, 30  # cells along a side

Cells = int


class Move(StrEnum):
    """What the player can do. All but STAY are also the headings of arrows."""

    UP = "up"
    RIGHT = "right"
    DOWN = "down"
    LEFT = "left"
    STAY = "stay"


HEADINGS = (Move.UP, Move.RIGHT, Move.DOWN, Move.LEFT)  # clockwise
GLYPHS = dict(zip(HEADINGS, "^>v<", strict=True))
STEPS = dict(zip(Move, ((0, -1), (1, 0), (0, 1), (-1, 0), (0, 0)), strict=True))


@dataclass(frozen=True)
class Grid:
    width: int = 5
    height: int = 5

    def __post_init__(self) -> None:
        if not (SMALLEST <= self.width <= LARGEST and SMALLEST <= self.height <= LARGEST):
            raise GizmocadeError(f"a grid's sides are {SMALLEST} to {LARGEST} cells, not {self}")

    def __str__(self) -> str:
        return f"{self.width}x{self.height}"

    @classmethod
    def parse(cls, text: str) -> "Grid":
        """Read a size such as "7" or "9x5"."""
        found = re.fullmatch(r"\s*(\d{1,9})(?:\s*[xX×]\s*(\d{1,9}))?\s*", text)
        if not found:
            raise GizmocadeError(f"{text[:40]!r} is not a size: write it like 7 or 9x5")
        return cls(int(found[1]), int(found[2] or found[1]))

    def cell(self, x: int, y: int) -> int:
        return y * self.width + x

    def place(self, cell: int) -> tuple[int, int]:
        return cell % self.width, cell // self.width

    def steps(self, cell: int, other: int) -> int:
        """From one cell to another, with nothing in the way."""
        width = self.width
        return abs(cell % width - other % width) + abs(cell // width - other // width)

    @cached_property
    def everywhere(self) -> Cells:
        return (1 << self.width * self.height) - 1

    @cached_property
    def exits(self) -> tuple[dict[Move, int], ...]:
        """For each cell, the moves that stay on the grid and where they lead."""
        width, height = self.width, self.height
        steps = [(move, dx, dy, self.cell(dx, dy)) for move, (dx, dy) in STEPS.items()]
        return tuple(
            {
                move: cell + offset
                for move, dx, dy, offset in steps
                if 0 <= x + dx < width and 0 <= y + dy < height
            }
            for cell, (y, x) in enumerate(product(range(height), range(width)))
        )

    @cached_property
    def reach(self) -> tuple[Cells, ...]:
        """For each cell, itself and its neighbours."""
        return tuple(sum(1 << cell for cell in exits.values()) for exits in self.exits)

    @cached_property
    def edges(self) -> tuple[Cells, ...]:
        """For each heading, the cells from which it points outside."""
        return tuple(
            sum(1 << cell for cell, exits in enumerate(self.exits) if heading not in exits)
            for heading in HEADINGS
        )


def members(cells: Cells) -> Iterator[int]:
    """The numbers of the cells in a set, in order."""
    while cells:
        lowest = cells & -cells
        yield lowest.bit_length() - 1
        cells ^= lowest
