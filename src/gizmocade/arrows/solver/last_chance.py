"""The last move at which a lost game could have been saved."""

from collections.abc import Callable
from typing import NamedTuple

from gizmocade.arrows.levels.solver import Positions
from gizmocade.arrows.rules.board import Board
from gizmocade.arrows.rules.grid import Move
from gizmocade.arrows.rules.moves import play
from gizmocade.arrows.rules.puzzle import Puzzle

CLEAR_OF_IT = 8  # rounds lived beyond the fatal one, for a move to count as an escape


class LastChance(NamedTuple):
    position: int  # the moves made before it
    board: Board
    move: Move  # that would have saved the game


def last_chance(puzzle: Puzzle, board_at: Callable[[int], Board], lost: int) -> LastChance | None:
    """`board_at` gives the board after some moves, and after `lost` of them it is too late."""
    doomed: set[Board] = set()

    def escape(board: Board) -> Move | None:
        if puzzle.level:
            return next(iter(Positions(puzzle.level, board).solution()), None)
        return next((move for move in board.safe_moves if lives(play(puzzle, board, move))), None)

    def lives(board: Board) -> bool:
        if board.over or board.round > lost + CLEAR_OF_IT:
            return True
        if (position := board._replace(score=0)) not in doomed and escape(board):
            return True
        doomed.add(position)
        return False

    for position in reversed(range(lost)):
        if move := escape(board := board_at(position)):
            return LastChance(position, board, move)
    return None
