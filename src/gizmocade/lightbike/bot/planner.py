"""The endgame: filling as much as possible of the room that is ours alone."""

import numpy as np
from numpy.typing import NDArray

from gizmocade.lightbike.bot.kernels.budget import BUDGET, grant
from gizmocade.lightbike.bot.kernels.machine import Record
from gizmocade.lightbike.bot.kernels.route import ROUTE, draft, follow
from gizmocade.lightbike.bot.kernels.worm import WORM, improve
from gizmocade.lightbike.bot.position import new_record


class Planner:
    """Keeps one route from move to move, and only ever makes it longer."""

    def __init__(self, seed: int) -> None:
        self._route, self._worm = new_record(ROUTE), new_record(WORM)
        self._budget = new_record(BUDGET)
        self._worm["dice"] = seed
        self._worm["tune"] = 8, 16, 200, 1

    def plan(self, board: Record, chambers: Record, deadline: int, work: int) -> NDArray[np.int32]:
        """The cells to ride through, given the chambers that lie ahead of the bike."""
        route = self._route
        if not follow(board, route):
            draft(board, route, chambers["goal"])
        grant(self._budget, deadline, work)
        improve(route, self._worm, self._budget, chambers["longest"])
        cells: NDArray[np.int32] = route["cells"][1 : route["length"]]
        return cells
