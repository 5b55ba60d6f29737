"""How good a position is: the log-odds that we win it.

Each side's territory is described by a few *traits*, and the score is a weighted sum of the
differences. The weights themselves depend on the *phase* of the game, such as how much room is
left and how long the front is. `scripts/fit_bot.py` fits them.
"""

import math
from enum import IntEnum

import numpy as np

from gizmocade.lightbike.bot.kernels.board import ME, RIVAL, count_exits
from gizmocade.lightbike.bot.kernels.chambers import CHAMBERS, explore
from gizmocade.lightbike.bot.kernels.machine import Record, inlined, kernel
from gizmocade.lightbike.bot.kernels.territory import (
    TERRITORY,
    count_forks,
    find_core,
    find_narrows,
    flood,
    single_out,
    start_flood,
)


class Trait(IntEnum):
    LONGEST = 0  # the bound on the longest path
    CELLS = 1
    TO_FRONT = 2  # cells that can be had without giving up the front
    BEHIND = 3  # what giving up the front would add to them
    FRONT = 4  # cells that border on the rival's
    WALLS = 5  # sides of cells that face no cell of the territory
    DEAD_ENDS = 6
    NARROWS = 7  # cells with two neighbours
    RIM = 8  # cells with fewer than four
    FORKS = 9  # cells with three narrow neighbours
    IMBALANCE = 10  # the surplus of one colour
    FORK_IMBALANCE = 11  # the same, without the cells that forks cost
    EXITS = 12  # moves on offer
    CORNERED = 13  # 1 with at most one move


class Phase(IntEnum):
    APART = 0  # 1 once the bikes cannot meet
    APART_CRAMPED = 1  # the same, growing as room runs out
    APART_CLUTTER = 2  # the same, growing with the share of narrow cells
    MET = 3  # 1 until then, and the rest are 0 afterwards
    CRAMPED = 4
    CLUTTER = 5
    FRONT = 6  # the front's length, for the size of the board
    SHORT_FRONT = 7  # large when the front is only a gap
    DISTANCE = 8  # between the bikes, for the size of the board
    CLOSE = 9  # large when they are about to touch


TRAITS, PHASES = len(Trait), len(Phase)

JUDGE = np.dtype(
    [
        ("territory", TERRITORY),
        ("chambers", CHAMBERS),
        ("weights", np.float64, (PHASES, TRAITS)),
        ("traits", np.float64, (2, TRAITS)),
        ("phase", np.float64, PHASES),
        ("lead", np.float64, TRAITS),  # our traits less the rival's, for the size of the board
    ],
    align=True,
)


@kernel
def evaluate(board: Record, judge: Record) -> float:
    start_flood(board, judge.territory)
    flood(board, judge.territory)
    for side in range(2):
        _describe(board, judge, side)
    _compare(judge)
    odds = 0.0
    for phase in range(PHASES):
        weighted = 0.0
        for trait in range(TRAITS):
            weighted += judge.weights[phase, trait] * judge.lead[trait]
        odds += judge.phase[phase] * weighted
    return odds


@inlined
def _describe(board: Record, judge: Record, side: int) -> None:
    territory, chambers, head = judge.territory, judge.chambers, board.heads[side]
    cells, front = single_out(board, territory, side)
    black, white, edges = find_core(board, territory)
    narrows, wide = find_narrows(board, territory)
    black_forks, white_forks = count_forks(board, territory)
    explore(board, chambers, territory.own, territory.front, head)
    to_front = chambers.to_front if chambers.to_front > 0 else chambers.longest

    traits = judge.traits[side]
    traits[Trait.LONGEST.value] = chambers.longest
    traits[Trait.CELLS.value] = cells
    traits[Trait.TO_FRONT.value] = to_front
    traits[Trait.BEHIND.value] = max(chambers.longest - to_front, 0)
    traits[Trait.FRONT.value] = front
    traits[Trait.WALLS.value] = 4 * cells - 2 * edges
    traits[Trait.DEAD_ENDS.value] = cells - black - white
    traits[Trait.NARROWS.value] = narrows
    traits[Trait.RIM.value] = cells - wide
    traits[Trait.FORKS.value] = black_forks + white_forks
    traits[Trait.IMBALANCE.value] = abs(black - white)
    traits[Trait.FORK_IMBALANCE.value] = abs(black - white_forks - white + black_forks)
    traits[Trait.EXITS.value] = count_exits(board, head)
    traits[Trait.CORNERED.value] = count_exits(board, head) <= 1


@inlined
def _compare(judge: Record) -> None:
    """Set `lead` and `phase` from both sides' traits."""
    room = _both(judge, Trait.CELLS.value) + 4
    span = math.sqrt(room)
    for trait in range(TRAITS):
        judge.lead[trait] = (judge.traits[ME, trait] - judge.traits[RIVAL, trait]) / span

    met = 1.0 if judge.territory.met else 0.0
    front, distance = _both(judge, Trait.FRONT.value), judge.territory.distance
    cramped, clutter = 10 / (span + 5), 4 * _both(judge, Trait.NARROWS.value) / room
    phase = judge.phase
    phase[Phase.APART.value] = 1 - met
    phase[Phase.APART_CRAMPED.value] = (1 - met) * cramped
    phase[Phase.APART_CLUTTER.value] = (1 - met) * clutter
    phase[Phase.MET.value] = met
    phase[Phase.CRAMPED.value] = met * cramped
    phase[Phase.CLUTTER.value] = met * clutter
    phase[Phase.FRONT.value] = met * front / (front + span)
    phase[Phase.SHORT_FRONT.value] = met * 4 / (front + 4)
    phase[Phase.DISTANCE.value] = met * 2 * distance / (distance + span)
    phase[Phase.CLOSE.value] = met * 2 / (distance + 2)


@inlined
def _both(judge: Record, trait: int) -> float:
    return float(judge.traits[ME, trait] + judge.traits[RIVAL, trait])
