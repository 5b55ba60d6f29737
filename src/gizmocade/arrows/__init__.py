"""Dancing Arrows: its rules, its searches, and the session and menus that both front ends share."""

from gizmocade.arrows.ids import graded_puzzle, parse_id
from gizmocade.arrows.levels.numbered import numbered_puzzle
from gizmocade.arrows.levels.solver import solve
from gizmocade.arrows.rules.board import Arrow, Board, Ending, Pawn, RefusedMoveError, Star
from gizmocade.arrows.rules.grid import Grid, Move
from gizmocade.arrows.rules.level import Grade
from gizmocade.arrows.rules.moves import first_board, play
from gizmocade.arrows.rules.puzzle import Puzzle, Rules, Spin, Start
from gizmocade.arrows.solver.hint import best_move

__all__ = [
    "Arrow",
    "Board",
    "Ending",
    "Grade",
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
    "graded_puzzle",
    "numbered_puzzle",
    "parse_id",
    "play",
    "solve",
]
