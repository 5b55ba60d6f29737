"""The endgame: filling as much as possible of the room that is ours alone."""

import time

import numpy as np
from numpy.typing import NDArray

from gizmocade.lightbike.bot.kernels.budget import BUDGET, grant
from gizmocade.lightbike.bot.kernels.machine import Record
from gizmocade.lightbike.bot.kernels.route import ROUTE, draft, follow
from gizmocade.lightbike.bot.kernels.worm import WORM, improve
from gizmocade.lightbike.bot.position import new_record

TRIAL_SHARE = 8
"""A fresh draft is polished with this small a part of what is left of the budget."""


class Planner:
    """Keeps one route from move to move, and only ever exchanges it for a longer one."""

    def __init__(self, seed: int) -> None:
        self._route, self._trial = new_record(ROUTE), new_record(ROUTE)
        self._worm, self._budget = new_record(WORM), new_record(BUDGET)
        self._worm["dice"] = seed

    def plan(self, board: Record, chambers: Record, deadline: int, work: int) -> NDArray[np.int32]:
        """The cells to ride through, given the chambers that lie ahead of the bike."""
        bound = chambers["longest"]
        follow(board, self._route)
        if self._route["length"] <= bound:
            # Polishing cannot undo every bad choice, so fresh drafts get a chance too.
            bound = self._try_drafts(board, chambers, deadline, work)
            self._polish(self._route, bound, deadline, work)
        cells: NDArray[np.int32] = self._route["cells"][1 : self._route["length"]]
        return cells

    def _try_drafts(self, board: Record, chambers: Record, deadline: int, work: int) -> int:
        """Draft a route in each direction, time allowing. Returns the best of their bounds."""
        loose_bound, bounds, drafting = int(chambers["longest"]), [], 0
        for direction in range(4):
            started = time.perf_counter_ns()
            if self._route["length"] > 1 and started + 2 * drafting >= deadline:
                return loose_bound
            bounds.append(draft(board, chambers, self._trial, direction))
            drafted = time.perf_counter_ns()
            drafting = max(drafting, drafted - started)
            if bounds[-1] >= self._route["length"]:
                share = drafted + (deadline - drafted) // TRIAL_SHARE
                self._polish(self._trial, bounds[-1], share, work // TRIAL_SHARE)
            if self._trial["length"] > self._route["length"]:
                self._route, self._trial = self._trial, self._route
        return max(bounds)

    def _polish(self, route: Record, bound: int, deadline: int, work: int) -> None:
        grant(self._budget, deadline, work)
        improve(route, self._worm, self._budget, bound)
