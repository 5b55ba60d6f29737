"""How good a position of three or four bikes is, in cells.

Winning a duel is not enough here, since a bike that kept out of it may have more ground than
either side. So a position is worth our own ground, less only a part of the rivals'.
"""

import numpy as np

from gizmocade.lightbike.bot.kernels.board import (
    ME,
    NOWHERE,
    RIVAL,
    add_exits,
    beside,
    clear,
    steps_between,
)
from gizmocade.lightbike.bot.kernels.evaluation import Trait, describe_chambers, describe_ground
from gizmocade.lightbike.bot.kernels.intrinsics import (
    LANES,
    Record,
    Words,
    inlined,
    kernel,
    load,
    plain,
    store,
)
from gizmocade.lightbike.bot.kernels.territory import flood, start_flood

BIKES = 4
"""In this order: ME, the RIVAL that we are fighting, and the bystanders, the stronger first."""
BYSTANDER = 2
HEAD_START = 3
"""Steps. The search seldom moves a bystander, which would otherwise lose every race."""

# All found by trial, against the hard level.
SHARES = (1.0, -0.4, -0.2)  # what each bike's ground counts for
USABLE, STAKE, FIRM, RIM = 0.85, 0.35, 0.2, -0.2  # what each trait of it does
WALLED_IN = (
    0.06  # added to USABLE: ground that nobody can enter is filled more neatly, and at leisure
)
KEEPING_AWAY = 0.4  # for each step from the rival


@inlined
def evaluate_crowd(board: Record, judge: Record, heads: np.ndarray) -> float:
    """A bike that is out of the fight is NOWHERE."""
    cells = 0.0
    for bike in range(len(SHARES)):
        if heads[bike] != NOWHERE:
            cells += SHARES[bike] * ground_of(board, judge, heads, bike, plain(HEAD_START))
    if heads[RIVAL] != NOWHERE:
        cells += KEEPING_AWAY * steps_between(board, heads[ME], heads[RIVAL])
    return cells


@kernel
def ground_of(board: Record, judge: Record, heads: np.ndarray, bike: int, head_start: int) -> float:
    """About how many cells a bike can count on, against all the others."""
    territory, traits = judge.territory, judge.traits[ME]
    board.heads[ME] = board.heads[RIVAL] = heads[bike]
    start_flood(board, territory)
    for side in range(2):
        wave = territory.waves[0, side]
        clear(board, wave)
        for other in range(BIKES - 1, -1, -1):
            if (other == bike) == (side == ME) and heads[other] != NOWHERE:
                add_exits(board, wave, heads[other])
            for _ in range(head_start if other == BYSTANDER else 0):
                _widen(board, wave, territory.hopes)
    flood(board, territory)
    describe_ground(board, judge, plain(ME))
    describe_chambers(board, judge, plain(ME))
    return float(
        (USABLE + WALLED_IN * (traits[Trait.FRONT.value] == 0)) * traits[Trait.USABLE.value]
        + STAKE * traits[Trait.USABLE_STAKE.value]
        + FIRM * traits[Trait.FIRM.value]
        + RIM * traits[Trait.RIM.value]
    )


@inlined
def _widen(board: Record, wave: Words, spare: Words) -> None:
    for index in range(board.first, board.last, LANES):
        reached = beside(wave, index, board.pitch) & load(board.free, index)
        store(spare, index, load(wave, index) | reached)
    for index in range(board.first, board.last, LANES):
        store(wave, index, load(spare, index))
