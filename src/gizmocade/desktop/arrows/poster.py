"""The launcher's picture of the game: a real turn, caught as two arrows burst."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from gizmocade.arrows import Board, Grid, Move, Puzzle, Rules, play
from gizmocade.desktop.arrows.render import motion, painting

GRID = Grid(5, 5)
MOMENT = 20  # ticks into the turn


def _cells(*places: tuple[int, int]) -> int:
    return sum(1 << GRID.cell(x, y) for x, y in places)


BEFORE = Board(
    GRID,
    GRID.cell(2, 2),
    (_cells((0, 3), (3, 2)), _cells((2, 1), (0, 0)), _cells((4, 2)), _cells((3, 4))),
    (0, 0, _cells((1, 3))),
)


def paint(painter: QPainter, square: QRectF) -> None:
    turn = motion.TurnMotion(BEFORE, play(Puzzle(Rules(GRID), "poster"), BEFORE, Move.STAY))
    turn.tick = MOMENT
    with painting.on_floor(painter, GRID, square):
        turn.paint(painter)
