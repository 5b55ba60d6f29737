"""The few numbers that describe one bike's territory, once that is singled out as `own`."""

from enum import IntEnum

from gizmocade.lightbike.bot.kernels.board import count_exits
from gizmocade.lightbike.bot.kernels.chambers import explore, longest_via
from gizmocade.lightbike.bot.kernels.intrinsics import Record, inlined
from gizmocade.lightbike.bot.kernels.territory import (
    count_forks,
    count_fronts,
    find_core,
    find_front,
    find_narrows,
)


class Trait(IntEnum):
    """All are counted in cells, or roughly so."""

    LONGEST = 0  # the bound on the longest path
    CELLS = 1
    WALLS = 2  # sides of cells that face no cell of the territory
    DEAD_ENDS = 3
    NARROWS = 4  # cells with two neighbours
    RIM = 5  # cells with fewer than four
    FORKS = 6  # cells with three narrow neighbours
    IMBALANCE = 7  # the surplus of one colour
    FORK_IMBALANCE = 8  # the same, without the cells that forks cost
    USABLE = 9  # the better of the next two
    QUIET = 10  # the best branch of chambers away from the front
    CONTESTED = 11  # the best one that is on it
    FIRM = 12  # cells reached more than two steps before the rival
    FRONT = 13  # cells on the front
    LONGEST_STAKE = 14  # what winning the tied cells would add to LONGEST
    USABLE_STAKE = 15  # and to USABLE
    EXITS = 16  # moves on offer
    HOME = 17  # the largest chamber beside the bike
    EXPOSED = 18  # all the chambers on the front
    FRONTS = 19  # the pieces that the front is in


TRAITS = len(Trait)
FEW_TIES = 2
"""So few tied cells beyond the front are not worth a second look at the chambers."""


@inlined
def describe_ground(board: Record, judge: Record, side: int, cells: int, firm: int) -> None:
    territory, traits = judge.territory, judge.traits[side]
    black, white, edges = find_core(board, territory)
    narrows, wide = find_narrows(board, territory)
    black_forks, white_forks = count_forks(board, territory)
    traits[Trait.CELLS.value] = cells
    traits[Trait.FIRM.value] = firm
    traits[Trait.WALLS.value] = 4 * cells - 2 * edges
    traits[Trait.DEAD_ENDS.value] = cells - black - white
    traits[Trait.NARROWS.value] = narrows
    traits[Trait.RIM.value] = cells - wide
    traits[Trait.FORKS.value] = black_forks + white_forks
    traits[Trait.IMBALANCE.value] = abs(black - white)
    traits[Trait.FORK_IMBALANCE.value] = abs(black - white_forks - white + black_forks)
    traits[Trait.EXITS.value] = count_exits(board, board.heads[side])


@inlined
def describe_chambers(board: Record, judge: Record, side: int) -> None:
    territory, chambers, traits = judge.territory, judge.chambers, judge.traits[side]
    front, tied = find_front(board, territory)
    explore(board, chambers, territory.own, territory.front, board.heads[side])
    longest, usable = chambers.longest, _usable(chambers)
    traits[Trait.FRONT.value] = front
    traits[Trait.LONGEST.value] = longest
    traits[Trait.USABLE.value] = usable
    traits[Trait.QUIET.value] = chambers.quiet / 4
    traits[Trait.CONTESTED.value] = max(chambers.contested, 0) / 4
    traits[Trait.HOME.value] = chambers.home / 4
    traits[Trait.EXPOSED.value] = chambers.exposed / 4
    traits[Trait.FRONTS.value] = count_fronts(board, territory)
    if tied > FEW_TIES:
        explore(board, chambers, territory.hopes, territory.front, board.heads[side])
    traits[Trait.LONGEST_STAKE.value] = chambers.longest - longest
    traits[Trait.USABLE_STAKE.value] = _usable(chambers) - usable


@inlined
def describe_ride(board: Record, judge: Record, side: int) -> None:
    """No deeper search will correct this score, so it is worth a bound for each first step."""
    longest, traits = 0, judge.traits[side]
    for step in board.steps:
        cell = board.heads[side] + step
        longest = max(longest, longest_via(board, judge.chambers, judge.territory.own, cell))
    traits[Trait.LONGEST.value], traits[Trait.LONGEST_STAKE.value] = longest, 0


@inlined
def _usable(chambers: Record) -> float:
    return float(max(chambers.quiet, chambers.contested) / 4)
