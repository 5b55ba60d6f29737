"""One moment of a game."""

from dataclasses import dataclass, field, replace
from enum import Enum
from typing import NamedTuple, Self

from gizmocade.arrows.rules import arrow_motion
from gizmocade.arrows.rules.grid import HEADINGS, Cells, Grid, Move, members
from gizmocade.core.errors import GizmocadeError


class RefusedMoveError(GizmocadeError):
    """The move leaves the grid, or the game is over. It costs nothing."""


class Ending(Enum):
    HIT = "hit"
    SURVIVED = "survived"  # every round of a puzzle that has a last one
    SOLVED = "solved"  # a level's goal is met
    OUT_OF_MOVES = "out of moves"  # in a level


@dataclass(frozen=True)
class Pawn:
    """Anything that stands in a cell."""

    grid: Grid = field(repr=False)
    x: int
    y: int

    @property
    def cell(self) -> int:
        return self.grid.cell(self.x, self.y)

    def moved(self, move: Move) -> Self:
        x, y = self.grid.place(destination(self.grid, self.cell, move))
        return replace(self, x=x, y=y)


@dataclass(frozen=True)
class Arrow(Pawn):
    heading: Move


@dataclass(frozen=True)
class Star(Pawn):
    life: int  # the moves on which it can still be taken


class Board(NamedTuple):
    """Held as sets of cells for the rules, and offered as pawns to everyone else.

    A fatal turn stops before the arrows fly, so the last board shows where the hit came from.
    """

    grid: Grid
    player_cell: int
    arrow_cells: arrow_motion.Arrows = (0, 0, 0, 0)
    star_cells: tuple[Cells, Cells, Cells] = (0, 0, 0)  # with 1, 2 and 3 lives
    round: int = 1
    score: int = 0
    ending: Ending | None = None
    flags: Cells = 0  # that a level's player has yet to reach
    stars_wanted: int = 0  # that a level's player has yet to take

    @property
    def over(self) -> bool:
        return self.ending is not None

    @property
    def lost(self) -> bool:
        return self.ending in (Ending.HIT, Ending.OUT_OF_MOVES)

    @property
    def player(self) -> Pawn:
        return Pawn(self.grid, *self.grid.place(self.player_cell))

    @property
    def arrows(self) -> list[Arrow]:
        return [
            Arrow(self.grid, *self.grid.place(cell), heading)
            for heading, cells in zip(HEADINGS, self.arrow_cells, strict=True)
            for cell in members(cells)
        ]

    @property
    def stars(self) -> list[Star]:
        return [
            Star(self.grid, *self.grid.place(cell), life)
            for life, cells in enumerate(self.star_cells, 1)
            for cell in members(cells)
        ]

    @property
    def starred(self) -> Cells:
        old, middle, new = self.star_cells
        return old | middle | new

    @property
    def rows(self) -> list[list[Pawn | None]]:
        """What stands in each cell, as `rows[y][x]`. The player hides an arrow underfoot."""
        rows: list[list[Pawn | None]] = [[None] * self.grid.width for _ in range(self.grid.height)]
        for pawn in (*self.stars, *self.arrows, self.player):
            rows[pawn.y][pawn.x] = pawn
        return rows

    @property
    def arrow_count(self) -> int:
        return arrow_motion.cells_of(self.arrow_cells).bit_count()

    @property
    def danger(self) -> Cells:
        """The cells in which the next move would end the game."""
        return arrow_motion.danger(self.grid, self.arrow_cells)

    @property
    def moves(self) -> dict[Move, int]:
        """The moves that are allowed, and the cell to which each leads."""
        return {} if self.over else dict(self.grid.exits[self.player_cell])

    @property
    def safe_moves(self) -> list[Move]:
        danger = self.danger
        return [move for move, cell in self.moves.items() if not danger >> cell & 1]

    @property
    def hit_by(self) -> list[Arrow]:
        """The arrow that the player stepped on, or else those that landed on the player."""
        if self.ending is not Ending.HIT:
            return []
        arrows, player = self.arrows, self.player_cell
        underfoot = [arrow for arrow in arrows if arrow.cell == player]
        return underfoot or [a for a in arrows if a.moved(a.heading).cell == player]


def destination(grid: Grid, cell: int, move: Move) -> int:
    try:
        return grid.exits[cell][move]
    except KeyError:
        raise RefusedMoveError(f"cannot move {move}: that is off the grid") from None
