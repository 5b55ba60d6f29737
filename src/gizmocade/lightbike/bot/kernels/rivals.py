"""Reducing a position with any number of rivals to a duel, or to a ride alone."""

import numpy as np

from gizmocade.lightbike.bot.kernels.board import ME, RIVAL, add_exits, clear, has, set_free
from gizmocade.lightbike.bot.kernels.chambers import explore
from gizmocade.lightbike.bot.kernels.intrinsics import Record, entry
from gizmocade.lightbike.bot.kernels.territory import flood, start_flood


@entry
def can_meet(board: Record, judge: Record, rival: int) -> bool:
    """Whether a rival can reach a cell that we can."""
    front = judge.territory.front
    clear(board, front)
    add_exits(board, front, rival)
    explore(board, judge.chambers, board.free, front, board.heads[ME])
    return bool(judge.chambers.contested >= 0)


@entry
def leave_to(board: Record, territory: Record, others: np.ndarray) -> None:
    """Block the cells that other bikes reach no later than the duel's two, unless that traps us."""
    start_flood(board, territory)
    ours, theirs = territory.waves[0, ME], territory.waves[0, RIVAL]
    clear(board, theirs)
    add_exits(board, ours, board.heads[RIVAL])
    for other in others:
        add_exits(board, theirs, other)
    flood(board, territory)
    kept = territory.first[ME]
    for step in board.steps:
        if has(kept, board.heads[ME] + step):
            set_free(board, kept)
            return
