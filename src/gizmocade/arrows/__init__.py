"""Dancing Arrows: its rules, its searches, and the middle layer that both front ends share."""

from gizmocade.arrows.board import Arrow, Board, Ending, Pawn, RefusedMoveError, Star
from gizmocade.arrows.grid import Grid, Move
from gizmocade.arrows.hint import best_move
from gizmocade.arrows.ids import parse_id
from gizmocade.arrows.puzzle import Puzzle, Rules, Spin, Start
from gizmocade.arrows.rules import first_board, play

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
