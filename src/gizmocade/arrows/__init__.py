"""Dancing Arrows: its rules, its searches, and the session and menus that both front ends share."""

from gizmocade.arrows.ids import parse_id
from gizmocade.arrows.rules.board import Arrow, Board, Ending, Pawn, RefusedMoveError, Star
from gizmocade.arrows.rules.grid import Grid, Move
from gizmocade.arrows.rules.moves import first_board, play
from gizmocade.arrows.rules.puzzle import Puzzle, Rules, Spin, Start
from gizmocade.arrows.solver.hint import best_move

__all__ = [
    "Arrow",
    "Board",
    "Ending",
    "Grid",
    "Move",
    "Pawn",
    "Puzzle",
    "RefusedMoveError",
    "Rules",
    "Spin",
    "Star",
    "Start",
    "best_move",
    "first_board",
    "parse_id",
    "play",
]
