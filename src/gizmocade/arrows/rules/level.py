"""A level: a position, the arrows that will join it, and a goal. Nothing is left to chance."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from gizmocade.arrows.rules.arrow_motion import Arrows, cells_of, with_arrow
from gizmocade.arrows.rules.board import Board, Ending
from gizmocade.arrows.rules.grid import Cells, Move


class Goal(StrEnum):
    SURVIVE = "survive"  # every move
    COLLECT = "collect"  # the first board's flags, and the stars that it wants
    CLEAR = "clear"  # no arrow is left, and none is to come


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


class Arrival(NamedTuple):
    """An arrow that appears at the end of a round, if its cell is empty then."""

    round: int
    cell: int
    heading: Move


@dataclass(frozen=True)
class ArrowsLevel:
    start: Board
    goal: Goal
    moves: int  # that are allowed
    arrivals: tuple[Arrival, ...] = ()  # in order, and at most one a round

    def moves_left(self, board: Board) -> int:
        return self.moves - (board.round - 1) - (board.ending is Ending.HIT)

    def to_come(self, board: Board) -> list[Arrival]:
        return [arrival for arrival in self.arrivals if arrival.round >= board.round]

    def admit(self, arrows: Arrows, round_number: int, taken: Cells) -> Arrows:
        """The arrows with this round's arrival. `taken` is where the player and the stars are."""
        arrival = self._by_round.get(round_number)
        if not arrival or (taken | cells_of(arrows)) >> arrival.cell & 1:
            return arrows
        return with_arrow(arrows, arrival.cell, arrival.heading)

    def ending(self, round_number: int, arrows: Arrows, *, collected: bool) -> Ending | None:
        """How things stand at the end of a round that the player has lived through."""
        if self.goal is Goal.COLLECT:
            solved = collected
        elif self.goal is Goal.CLEAR:
            solved = not any(arrows) and round_number >= max(self._by_round, default=0)
        else:
            solved = round_number == self.moves
        if solved:
            return Ending.SOLVED
        return Ending.OUT_OF_MOVES if round_number == self.moves else None

    @cached_property
    def _by_round(self) -> dict[int, Arrival]:
        return {arrival.round: arrival for arrival in self.arrivals}
