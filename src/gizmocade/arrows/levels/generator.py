"""New levels: drafts are solved and graded until one is good, and that one is pared down.

An ID holds only a grade and a seed, so no number here, in `drafts` or in `grading` may ever change.
A different generator needs a new word in the ID.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from itertools import count

from gizmocade.arrows.levels.drafts import Recipe, draft
from gizmocade.arrows.levels.grading import foresight, grade_for, luck
from gizmocade.arrows.levels.solver import Positions
from gizmocade.arrows.rules.arrow_motion import cells_of
from gizmocade.arrows.rules.dice import Dice
from gizmocade.arrows.rules.grid import Grid, Move, members
from gizmocade.arrows.rules.level import ArrowsLevel, Goal, Grade

COLLECT, CLEAR = Goal.COLLECT, Goal.CLEAR
RECIPES = {  # the first of each grade is the one that most often gives a good level
    Grade.EASY: (
        Recipe(COLLECT, Grid(4, 4), 8, circling=5, flags=1),
        Recipe(COLLECT, Grid(6, 3), 9, circling=5, flags=2),
        Recipe(COLLECT, Grid(4, 4), 8, circling=3, strays=2, flags=1),
        Recipe(COLLECT, Grid(5, 4), 8, circling=1, pairs=3, stars=2),
        Recipe(CLEAR, Grid(4, 4), 8, pairs=2, strays=2),
    ),
    Grade.MEDIUM: (
        Recipe(COLLECT, Grid(5, 4), 10, circling=6, flags=1),
        Recipe(COLLECT, Grid(5, 5), 12, circling=8, flags=2),
        Recipe(COLLECT, Grid(7, 3), 11, circling=5, strays=2, flags=1),
        Recipe(COLLECT, Grid(5, 5), 10, circling=3, pairs=3, stars=2),
        Recipe(CLEAR, Grid(5, 5), 11, pairs=3, strays=2),
    ),
    Grade.HARD: (
        Recipe(COLLECT, Grid(5, 5), 12, circling=7, strays=2, flags=1),
        Recipe(COLLECT, Grid(5, 5), 14, circling=8, flags=2),
        Recipe(COLLECT, Grid(8, 3), 14, circling=8, flags=1),
        Recipe(COLLECT, Grid(5, 5), 11, circling=4, pairs=2, stars=2),
        Recipe(CLEAR, Grid(5, 4), 11, pairs=2, strays=3),
    ),
    Grade.EXPERT: (
        Recipe(COLLECT, Grid(6, 6), 16, circling=12, strays=1, flags=1),
        Recipe(COLLECT, Grid(6, 5), 16, circling=9, strays=2, flags=2),
        Recipe(COLLECT, Grid(5, 5), 14, circling=7, strays=3, flags=1),
        Recipe(COLLECT, Grid(6, 5), 15, circling=7, pairs=1, flags=1, stars=1),
        Recipe(CLEAR, Grid(5, 4), 12, pairs=2, strays=3),
    ),
}
PATIENCE = 50  # drafts from one recipe, before the grade's first takes over
MOST_LUCK = 0.02
LEAST_MOVES = 5
SPARE_MOVES = 2  # beyond the shortest way to collect, so that a solution can be bettered

Demand = Callable[[int], bool]  # on the foresight that a level takes


@lru_cache(maxsize=16)
def generate(grade: Grade, key: bytes) -> ArrowsLevel:
    """The level of a key, which is the same on every machine."""

    def demand(moves_ahead: int) -> bool:
        return moves_ahead > 1 and grade_for(moves_ahead) is grade

    chosen = Dice(key, 0).choice(RECIPES[grade])
    recipes = ((chosen if n <= PATIENCE else RECIPES[grade][0], Dice(key, n)) for n in count(1))
    return next(filter(None, (good_level(recipe, dice, demand) for recipe, dice in recipes)))


def good_level(recipe: Recipe, dice: Dice, demand: Demand) -> ArrowsLevel | None:
    """The level of one draft, if it is good enough."""
    if not (level := draft(recipe, dice)) or not (positions := Positions(level)).solvable:
        return None
    shortest = positions.needed[0]
    allowed = shortest + SPARE_MOVES * (level.goal is COLLECT)
    arrivals = tuple(arrival for arrival in level.arrivals if arrival.round < allowed)
    level = replace(level, moves=allowed, arrivals=arrivals)
    if shortest < LEAST_MOVES or not _is_good(level, shortest, demand):
        return None
    for cell in (*(a.cell for a in arrivals), *members(cells_of(level.start.arrow_cells))):
        if _is_good(plainer := _without(level, cell), shortest, demand):
            level = plainer
    return level


def _is_good(level: ArrowsLevel, shortest: int, demand: Demand) -> bool:
    positions = Positions(level)
    return (
        positions.needed[0] == shortest
        and len(positions.ways[0]) > 1
        and positions.solution().count(Move.STAY) * 3 <= shortest
        and luck(positions) < MOST_LUCK
        and not _star_on_arrival(positions)
        and demand(foresight(positions))
    )


def _star_on_arrival(positions: Positions) -> bool:
    """A terminal's cell has no room for both."""
    return any(
        board.starred >> arrival.cell & 1
        for board in positions.boards
        if board.starred
        for arrival in positions.level.to_come(board)
    )


def _without(level: ArrowsLevel, cell: int) -> ArrowsLevel:
    """The level with no arrow that starts or arrives in a cell."""
    up, right, down, left = (cells & ~(1 << cell) for cells in level.start.arrow_cells)
    start = level.start._replace(arrow_cells=(up, right, down, left))
    return replace(level, start=start, arrivals=tuple(a for a in level.arrivals if a.cell != cell))
