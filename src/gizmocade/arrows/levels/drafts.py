"""Drawing up a level at random, for the generator to judge.

The arrows are chosen for how they dance: those of a maze keep clear of each other, and those that
are to burst come in pairs. The goal is then the most that the solver finds can be done among them.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from gizmocade.arrows.levels.grading import luck
from gizmocade.arrows.levels.solver import Positions
from gizmocade.arrows.rules.arrow_motion import cells_of, with_arrow
from gizmocade.arrows.rules.board import Board
from gizmocade.arrows.rules.dice import Dice
from gizmocade.arrows.rules.forecast import forecast
from gizmocade.arrows.rules.grid import HEADINGS, Grid
from gizmocade.arrows.rules.level import Arrival, ArrowsLevel, Goal

LAST_ARRIVAL = 9  # round, so that a countdown is one digit
TRIES = 40  # at placing an arrow, or a pair
RIVALS = 12  # for each arrival, in a level that is to be survived
PLENTY = 99  # of stars, more than any level has


class Recipe(NamedTuple):
    goal: Goal
    grid: Grid
    moves: int  # that the solution takes, at most
    circling: int = 0  # arrows that meet no other
    pairs: int = 0  # of arrows that meet
    strays: int = 0  # arrivals with no partner
    flags: int = 0
    stars: int = 0  # that the goal asks for, at least


def draft(recipe: Recipe, dice: Dice) -> ArrowsLevel | None:
    """None if this throw of the dice gives no goal worth setting. It may be unsolvable."""
    grid = recipe.grid
    level = ArrowsLevel(Board(grid, dice.one_of(grid.everywhere)), recipe.goal, recipe.moves)
    for _ in range(recipe.pairs):
        level = _grown(level, 0, lambda level: _with_pair(level, dice))
    for _ in range(recipe.circling):
        level = _grown(level, 1, lambda level: _with_arrow(level, 0, dice))
    for _ in range(recipe.strays):
        level = _with_stray(level, dice)
    return _with_prizes(level, recipe) if recipe.goal is Goal.COLLECT else level


def _grown(
    level: ArrowsLevel, survivors: int, grow: Callable[[ArrowsLevel], ArrowsLevel]
) -> ArrowsLevel:
    """The first growth that leaves that many more arrows at the end, and stops no arrival."""
    wanted = _survivors(level) + survivors
    tries = (grow(level) for _ in range(TRIES))
    return next((grown for grown in tries if _survivors(grown) == wanted), level)


def _survivors(level: ArrowsLevel) -> int:
    *_, last = forecast(level.start, level, level.moves - 1)
    return last.arrow_count


def _with_pair(level: ArrowsLevel, dice: Dice) -> ArrowsLevel:
    """One arrow from the start, and one that appears where it is about to meet an arrow."""
    grid, grown = level.start.grid, _with_arrow(level, 0, dice)
    round_number = _free_round(grown, dice)
    *_, board = grown.start, *forecast(grown.start, grown, round_number)
    partners = board.arrows
    if not partners:
        return grown
    partner = dice.choice(partners)
    meeting = partner.moved(partner.heading).cell
    free = _free_cells(grown) & ~cells_of(board.arrow_cells)
    options = [
        Arrival(round_number, cell, HEADINGS[HEADINGS.index(side) - 2])
        for side, cell in grid.exits[meeting].items()
        if side in HEADINGS and free >> cell & 1
    ]
    return _with_arrival(grown, dice.choice(options)) if options else grown


def _with_stray(level: ArrowsLevel, dice: Dice) -> ArrowsLevel:
    """Where the goal is to survive, the one of several that leaves the least to luck."""
    if level.goal is not Goal.SURVIVE:
        return _with_arrow(level, _free_round(level, dice), dice)
    tries = (Positions(_with_arrow(level, _free_round(level, dice), dice)) for _ in range(RIVALS))
    fair = [positions for positions in tries if positions.solvable]
    return min(fair, key=luck).level if fair else level


def _with_arrow(level: ArrowsLevel, round_number: int, dice: Dice) -> ArrowsLevel:
    """Round 0 is the start."""
    grid = level.start.grid
    if not (free := _free_cells(level)):
        return level
    cell = dice.one_of(free)
    heading = dice.choice([heading for heading in HEADINGS if heading in grid.exits[cell]])
    return _with_arrival(level, Arrival(round_number, cell, heading))


def _with_arrival(level: ArrowsLevel, arrival: Arrival) -> ArrowsLevel:
    start = level.start
    if arrival.round:
        return replace(level, arrivals=tuple(sorted((*level.arrivals, arrival))))
    arrows = with_arrow(start.arrow_cells, arrival.cell, arrival.heading)
    return replace(level, start=start._replace(arrow_cells=arrows))


def _free_cells(level: ArrowsLevel) -> int:
    """Each cell starts with one thing at most, so that the first board is easy to read."""
    start, marked = level.start, sum(1 << arrival.cell for arrival in level.arrivals)
    return start.grid.everywhere & ~(cells_of(start.arrow_cells) | 1 << start.player_cell | marked)


def _free_round(level: ArrowsLevel, dice: Dice) -> int:
    taken = [arrival.round for arrival in level.arrivals]
    rounds = range(1, min(LAST_ARRIVAL, level.moves - 2) + 1)
    return dice.choice([each for each in rounds if each not in taken] or [0])


def _with_prizes(level: ArrowsLevel, recipe: Recipe) -> ArrowsLevel | None:
    """Ask for all the stars that can be had, and put flags where the detours are longest."""
    start, grid = level.start, level.start.grid
    boards = Positions(replace(level, start=start._replace(stars_wanted=PLENTY))).boards
    stars = max(PLENTY - board.stars_wanted for board in boards) if recipe.stars else 0
    soonest = {board.player_cell: board.round - 1 for board in reversed(boards)}

    def detour(cell: int) -> tuple[int, int]:
        return 2 * soonest[cell] - grid.steps(start.player_cell, cell), cell

    flags, free = 0, _free_cells(level)
    for cell in sorted(soonest, key=detour, reverse=True):
        if free >> cell & 1 and flags.bit_count() < recipe.flags:
            flags |= 1 << cell
            free &= ~grid.reach[cell]
    if stars < recipe.stars or flags.bit_count() < recipe.flags:
        return None
    return replace(level, start=start._replace(flags=flags, stars_wanted=stars))
