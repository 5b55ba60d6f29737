"""A level in one line, such as "collect 6 stars=1 | @.v. ..2. F..< | 2>".

First come the goal, the moves allowed and any stars wanted. Then the rows: @ is the player, ^ > v <
an arrow, F a flag, and a digit the round in which an arrow arrives. Last, each arrival's heading.
"""

from gizmocade.arrows.rules.board import Board
from gizmocade.arrows.rules.grid import GLYPHS, HEADINGS, Grid
from gizmocade.arrows.rules.level import Arrival, ArrowsLevel, Goal

HEADING_OF = {glyph: heading for heading, glyph in GLYPHS.items()}


def read_level(line: str) -> ArrowsLevel:
    (goal, moves, *stars), rows, headings = (part.split() for part in line.split("|"))
    cells = "".join(rows)

    def where(mark: str) -> int:
        return sum(1 << cell for cell, each in enumerate(cells) if each == mark)

    up, right, down, left = (where(GLYPHS[heading]) for heading in HEADINGS)
    start = Board(
        Grid(len(rows[0]), len(rows)),
        cells.index("@"),
        (up, right, down, left),
        flags=where("F"),
        stars_wanted=int(stars[0].removeprefix("stars=")) if stars else 0,
    )
    arrivals = (
        Arrival(int(due), cells.index(due), HEADING_OF[way]) for due, way in map(tuple, headings)
    )
    return ArrowsLevel(start, Goal(goal), int(moves), tuple(arrivals))
