"""The ground that a move keeps from all the rivals together."""

import numpy as np

from gizmocade.lightbike.bot.kernels.board import ME, RIVAL, add_exits, clear, flip, toggle
from gizmocade.lightbike.bot.kernels.chambers import explore
from gizmocade.lightbike.bot.kernels.intrinsics import Record, kernel
from gizmocade.lightbike.bot.kernels.territory import find_front, flood, single_out, start_flood


@kernel
def ground_after(board: Record, judge: Record, cell: int, rivals: np.ndarray) -> tuple[int, float]:
    """The longest ride and the usable cells of the territory that we would have from a cell."""
    territory, chambers = judge.territory, judge.chambers
    toggle(board, cell)
    start_flood(board, territory)
    for side in range(2):
        clear(board, territory.waves[0, side])
    flip(territory.waves[0, ME], cell)  # the rivals move at the same time
    for rival in rivals:
        add_exits(board, territory.waves[0, RIVAL], rival)
    flood(board, territory)
    flip(territory.first[ME], cell)
    single_out(board, territory, ME)
    find_front(board, territory)
    explore(board, chambers, territory.own, territory.front, cell)
    toggle(board, cell)
    return chambers.longest, max(chambers.quiet, chambers.contested) / 4
