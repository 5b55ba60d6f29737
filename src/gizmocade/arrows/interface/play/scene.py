"""A board with everything that is marked on it, for a front end to draw."""

from collections.abc import Mapping
from typing import NamedTuple

from gizmocade.arrows.rules.arrow_motion import cells_of
from gizmocade.arrows.rules.board import Board
from gizmocade.arrows.rules.grid import Cells, Move
from gizmocade.arrows.rules.level import ArrowsLevel


class ArrivalCountdown(NamedTuple):
    moves: int  # until an arrow appears
    heading: Move


class BoardScene(NamedTuple):
    board: Board
    level: ArrowsLevel | None = None
    deadly: Cells = 0
    hint: Move | None = None
    questioned: Move | None = None  # a fatal move, which the assist has refused once
    foreseen: bool = False  # the arrows are where they will be, and the player has yet to move

    @property
    def struck(self) -> bool:
        """Whether, in a preview, arrows have just landed where the player stands."""
        board, cell = self.board, self.board.player_cell
        arrivals = self.level.arrivals if self.level else ()
        if not self.foreseen or any((a.round + 1, a.cell) == (board.round, cell) for a in arrivals):
            return False  # the player would have blocked that one
        return bool((cells_of(board.arrow_cells) | board.star_cells[-1]) >> cell & 1)

    @property
    def countdowns(self) -> Mapping[int, ArrivalCountdown]:
        """The arrows that are yet to arrive, by cell."""
        arrivals = self.level.to_come(self.board) if self.level else []
        return {
            a.cell: ArrivalCountdown(a.round - self.board.round + 1, a.heading) for a in arrivals
        }
