"""A board with everything that is marked on it, for a front end to draw."""

from collections.abc import Mapping
from typing import NamedTuple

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
    def countdowns(self) -> Mapping[int, ArrivalCountdown]:
        """By cell."""
        arrivals = self.level.to_come(self.board) if self.level else []
        return {
            a.cell: ArrivalCountdown(a.round - self.board.round + 1, a.heading) for a in arrivals
        }
