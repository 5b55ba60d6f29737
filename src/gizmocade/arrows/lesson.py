"""How to play, in one screen. The pictures come from the rules, so they cannot disagree."""

from typing import NamedTuple

from gizmocade.arrows.rules import arrow_motion
from gizmocade.arrows.rules.board import Board
from gizmocade.arrows.rules.grid import Grid

GRID = Grid(3, 3)


class Example(NamedTuple):
    boards: list[Board]  # one after another, with the player standing by
    caption: str


def _example(arrows: arrow_motion.Arrows, frames: int, caption: str) -> Example:
    boards = [Board(GRID, GRID.cell(2, 2), arrows)]
    while len(boards) < frames:
        arrows, met = arrow_motion.collide(arrow_motion.fly(GRID, arrows))
        arrows = arrow_motion.turn_clockwise(GRID, arrows)
        boards.append(Board(GRID, GRID.cell(2, 2), arrows, (0, 0, met)))
    return Example(boards, caption)


CIRCLING = _example(
    (0, 1 << GRID.cell(0, 0), 0, 0),
    4,
    "After your move, every arrow flies one cell, then turns clockwise. "
    "Left alone, it dances round a square.",
)
BURST = _example(
    (0, 1 << GRID.cell(0, 0), 0, 1 << GRID.cell(2, 0)),
    2,
    "Arrows that meet burst into a star.",
)
RULES = (
    ("Dodge", "Step one cell or stay, but never onto an arrow or where one points."),
    ("Score", "Each move earns a point for every arrow. A new one joins each round."),
    ("Stars", "Worth 5 points, for three moves or until an arrow lands there."),
    ("Walls", "An arrow that would face a wall turns on until it points inside."),
)
POINTS = (
    *RULES,
    ("Levels", "Meet the goal in time. A number counts down to a new arrow."),
    ("Help", "Games with undo, hints, preview or assist rank apart, with no medal."),
)
