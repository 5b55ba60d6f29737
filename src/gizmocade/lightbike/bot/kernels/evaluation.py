"""How good a position is: the log-odds that we win it.

Each side's territory is described by a few *traits*. While the bikes can meet, a small neural
network weighs the differences between the two sides in the light of the *setting*, which is the
same for both. Once they cannot, a weighted sum of the differences estimates the winning margin.
`scripts/fit_bot.py` fits both.
"""

import math
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

from gizmocade.lightbike.bot.kernels.board import ME, RIVAL, count_exits
from gizmocade.lightbike.bot.kernels.chambers import CHAMBERS, explore, longest_via
from gizmocade.lightbike.bot.kernels.intrinsics import Record, inlined, kernel
from gizmocade.lightbike.bot.kernels.territory import (
    TERRITORY,
    count_forks,
    count_fronts,
    find_core,
    find_front,
    find_narrows,
    flood,
    single_out,
    start_flood,
)

Floats = NDArray[np.float32]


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
SETTINGS = TRAITS + 5
"""Both sides' total of each trait, a constant, and the size, front and distance of the fight."""
HIDDEN = 32
FEW_TIES = 2
"""So few tied cells beyond the front are not worth a second look at the chambers."""
PLAIN_LEAD = 0.3
"""The fixed weight of LONGEST, which keeps a side playing sensibly when the result is certain."""

WEIGHTS = np.dtype(
    [
        ("lead", np.float32, (TRAITS, HIDDEN)),
        ("setting", np.float32, (SETTINGS, HIDDEN)),
        ("output", np.float32, HIDDEN),
        ("margin", np.float32, TRAITS),
    ]
)
JUDGE = np.dtype(
    [
        ("territory", TERRITORY),
        ("chambers", CHAMBERS),
        ("weights", WEIGHTS),
        ("traits", np.float32, (2, TRAITS)),
        ("lead", np.float32, TRAITS),  # our traits less the rival's, over `span`
        ("setting", np.float32, SETTINGS),
        ("span", np.float32),  # the side of a square as large as both territories
        ("by_lead", np.float32, HIDDEN),
        ("by_setting", np.float32, HIDDEN),
    ],
    align=True,
)


@kernel
def evaluate(board: Record, judge: Record) -> float:
    start_flood(board, judge.territory)
    flood(board, judge.territory)
    for side in range(2):
        describe_ground(board, judge, side)
        if judge.territory.met:
            describe_chambers(board, judge, side)
        else:
            _describe_ride(board, judge, side)
    _compare(judge)
    if judge.territory.met:
        return _network(judge) + PLAIN_LEAD * float(judge.lead[Trait.LONGEST.value])
    margin = 0.0
    for trait in range(TRAITS):
        margin += judge.weights.margin[trait] * judge.lead[trait] * judge.span
    return margin_odds(margin, judge.span)


@kernel
def margin_odds(margin: float, span: float) -> float:
    """The more room there is to fill, the less a lead of a few cells can be trusted."""
    return 24 * margin / (span + 4)


@inlined
def describe_ground(board: Record, judge: Record, side: int) -> None:
    territory, traits = judge.territory, judge.traits[side]
    cells, firm = single_out(board, territory, side)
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
def _describe_ride(board: Record, judge: Record, side: int) -> None:
    """No deeper search will correct this score, so it is worth a bound for each first step."""
    longest, traits = 0, judge.traits[side]
    for step in board.steps:
        cell = board.heads[side] + step
        longest = max(longest, longest_via(board, judge.chambers, judge.territory.own, cell))
    traits[Trait.LONGEST.value], traits[Trait.LONGEST_STAKE.value] = longest, 0


@inlined
def _usable(chambers: Record) -> float:
    return float(max(chambers.quiet, chambers.contested) / 4)


@inlined
def _compare(judge: Record) -> None:
    """Set `span`, `lead` and `setting` from both sides' traits."""
    mine, theirs, setting = judge.traits[ME], judge.traits[RIVAL], judge.setting
    cells, stake = Trait.CELLS.value, Trait.LONGEST_STAKE.value
    room = mine[cells] + theirs[cells] + max(mine[stake], theirs[stake]) + np.float32(4)
    span = judge.span = np.float32(math.sqrt(room))
    for trait in range(TRAITS):
        judge.lead[trait] = (mine[trait] - theirs[trait]) / span
        setting[trait] = (mine[trait] + theirs[trait]) / room
    front, distance = setting[Trait.FRONT.value] * room, judge.territory.distance
    setting[TRAITS] = 1
    setting[TRAITS + 1] = 10 / (span + 5)
    setting[TRAITS + 2] = front / (front + span)
    setting[TRAITS + 3] = distance / (distance + span)
    setting[TRAITS + 4] = 2 / (distance + 2)


@inlined
def _network(judge: Record) -> float:
    """Each unit is applied from both sides, so swapping the bikes exactly negates the result."""
    _mix(judge.lead, judge.weights.lead, judge.by_lead)
    _mix(judge.setting, judge.weights.setting, judge.by_setting)
    odds = zero = np.float32(0)
    for unit in range(HIDDEN):
        lead, setting = judge.by_lead[unit], judge.by_setting[unit]
        odds += judge.weights.output[unit] * (max(setting + lead, zero) - max(setting - lead, zero))
    return float(odds)


@inlined
def _mix(inputs: Floats, weights: Floats, outputs: Floats) -> None:
    for unit in range(HIDDEN):
        outputs[unit] = 0
    for index in range(len(inputs)):
        value = inputs[index]
        for unit in range(HIDDEN):
            outputs[unit] += value * weights[index, unit]
