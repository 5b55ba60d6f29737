"""Chooses Dancing Arrows' numbered levels after the lessons, and prints a line for each.

Run it with `python -m scripts.arrows_levels`. It always prints the same, which is the end of
`numbered.txt`. A released level never changes, so new ones go after these.
"""

from itertools import count, islice

from gizmocade.arrows.levels.drafts import Recipe
from gizmocade.arrows.levels.generator import good_level
from gizmocade.arrows.levels.grading import grade_for
from gizmocade.arrows.levels.solver import Positions
from gizmocade.arrows.rules.arrow_motion import cells_of
from gizmocade.arrows.rules.dice import Dice
from gizmocade.arrows.rules.forecast import forecast
from gizmocade.arrows.rules.grid import GLYPHS, Grid, Move, members
from gizmocade.arrows.rules.level import ArrowsLevel, Goal

FIRST = 11
RIVALS = 6  # good levels, of which the best is kept


def collect(size: str, moves: int, **contents: int) -> Recipe:
    return Recipe(Goal.COLLECT, Grid.parse(size), moves, **contents)


def clear(size: str, moves: int, **contents: int) -> Recipe:
    return Recipe(Goal.CLEAR, Grid.parse(size), moves, **contents)


def survive(size: str, moves: int, **contents: int) -> Recipe:
    return Recipe(Goal.SURVIVE, Grid.parse(size), moves, **contents)


PLAN = (  # the foresight that each level takes, and its recipe
    (2, collect("4x4", 7, circling=4, flags=2)),
    (2, collect("5x4", 7, circling=1, pairs=2, stars=2)),
    (3, collect("7x3", 9, circling=5, flags=1)),
    (3, clear("4x4", 6, pairs=2, strays=1)),
    (3, collect("3x3", 8, circling=3, flags=2)),
    (3, collect("5x5", 8, circling=2, pairs=3, stars=3)),
    (3, collect("3x6", 9, circling=4, strays=2, flags=1)),
    (3, collect("5x4", 9, circling=3, pairs=1, flags=1, stars=1)),
    (4, survive("4x4", 7, circling=3, strays=4)),
    (4, collect("5x5", 11, circling=6, flags=3)),
    (4, collect("4x4", 8, circling=5, flags=1)),
    (4, collect("6x4", 9, circling=2, pairs=3, stars=2)),
    (4, clear("5x4", 8, pairs=2, strays=2)),
    (4, collect("9x3", 12, circling=8, flags=1)),
    (4, collect("4x4", 10, circling=3, strays=3, flags=2)),
    (4, collect("5x5", 10, circling=2, pairs=4, stars=3)),
    (5, collect("3x3", 9, circling=2, strays=2, flags=2)),
    (5, survive("5x4", 8, circling=6, strays=4)),
    (5, collect("5x5", 11, circling=8, flags=1)),
    (5, clear("5x5", 9, pairs=3, strays=2)),
    (5, collect("6x4", 11, circling=4, pairs=2, flags=1, stars=2)),
    (5, collect("4x6", 12, circling=7, flags=2)),
    (5, collect("6x5", 11, circling=2, pairs=3, stars=3)),
    (5, collect("7x4", 12, circling=7, strays=3, flags=1)),
    (6, collect("4x4", 12, circling=5, flags=3)),
    (6, clear("4x4", 8, pairs=2, strays=2)),
    (6, collect("6x6", 12, circling=12, flags=1)),
    (6, collect("5x5", 10, circling=4, pairs=2, stars=2)),
    (6, survive("5x4", 9, circling=5, strays=5)),
    (6, collect("8x3", 14, circling=6, strays=2, flags=2)),
    (6, collect("5x5", 12, circling=5, pairs=1, flags=1, stars=1)),
    (7, collect("3x5", 11, circling=3, strays=3, flags=1)),
    (7, clear("5x5", 11, pairs=3, strays=3)),
    (7, collect("6x5", 14, circling=10, flags=2)),
    (7, collect("5x4", 11, circling=2, pairs=2, stars=2)),
    (7, survive("5x5", 10, circling=8, strays=5)),
    (7, collect("7x5", 14, circling=12, strays=2, flags=1)),
    (7, collect("5x5", 15, circling=7, strays=1, flags=3)),
    (8, collect("4x4", 12, circling=4, strays=3, flags=1)),
    (8, clear("5x4", 11, pairs=2, strays=3)),
    (8, collect("6x5", 12, circling=5, pairs=2, stars=2)),
    (9, collect("9x3", 16, circling=9, strays=1, flags=1)),
    (9, collect("5x5", 14, circling=5, pairs=1, flags=2, stars=1)),
    (9, clear("5x5", 12, pairs=3, strays=3)),
    (10, collect("6x6", 16, circling=12, flags=2)),
    (10, collect("5x5", 14, circling=6, strays=4, flags=1)),
    (11, collect("6x5", 18, circling=9, strays=1, flags=3)),
    (12, collect("6x5", 17, circling=8, pairs=1, flags=1, stars=1)),
    (13, collect("7x6", 18, circling=15, strays=2, flags=1)),
    (15, collect("7x6", 22, circling=14, strays=3, flags=3)),
)


def flaws(level: ArrowsLevel) -> int:
    """The best level has one way through it, little waiting, and no floor that goes unused."""
    positions = Positions(level)
    solution, start = positions.solution(), level.start
    lines = [int(not needed) for needed in positions.needed]  # of the shortest length
    for number in reversed(range(len(lines))):
        sooner = positions.needed[number] - 1
        ways = positions.ways[number].values()
        lines[number] += sum(lines[after] for after in ways if positions.needed[after] == sooner)
    used = start.flags
    for board in forecast(start, level, len(solution)):
        used |= cells_of(board.arrow_cells)
    unused = (start.grid.everywhere & ~used).bit_count()
    return 3 * lines[0].bit_length() + solution.count(Move.STAY) + unused


def choose(number: int, foresight: int, recipe: Recipe) -> ArrowsLevel:
    dice = (Dice(b"level %d" % number, draft) for draft in count())
    if recipe.goal is Goal.SURVIVE:  # good ones are rare, so the first of the grade will do
        grade = grade_for(foresight)
        levels = (good_level(recipe, each, lambda f: grade_for(f) is grade) for each in dice)
        return next(filter(None, levels))
    levels = (good_level(recipe, each, lambda found: found == foresight) for each in dice)
    return min(islice(filter(None, levels), RIVALS), key=flaws)


def write_level(level: ArrowsLevel) -> str:
    """The line that `notation.read_level` reads."""
    start, grid = level.start, level.start.grid
    marks = {
        **dict.fromkeys(members(start.flags), "F"),
        **{arrow.cell: GLYPHS[arrow.heading] for arrow in start.arrows},
        **{arrival.cell: str(arrival.round) for arrival in level.arrivals},
        start.player_cell: "@",
    }
    rows = (
        "".join(marks.get(grid.cell(x, y), ".") for x in range(grid.width))
        for y in range(grid.height)
    )
    stars = f" stars={start.stars_wanted}" if start.stars_wanted else ""
    headings = " ".join(f"{a.round}{GLYPHS[a.heading]}" for a in level.arrivals)
    return f"{level.goal} {level.moves}{stars} | {' '.join(rows)} | {headings}".rstrip()


if __name__ == "__main__":
    for number, (foresight, recipe) in enumerate(PLAN, FIRST):
        print(write_level(choose(number, foresight, recipe)), flush=True)
