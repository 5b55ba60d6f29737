"""The endgame: filling as much as possible of the room that is ours alone."""

import math
import time

import numpy as np
from numpy.typing import NDArray

from gizmocade.lightbike.bot.kernels.board import CELLS
from gizmocade.lightbike.bot.kernels.budget import BUDGET, GRACE, grant
from gizmocade.lightbike.bot.kernels.chambers import CHAMBERS
from gizmocade.lightbike.bot.kernels.intrinsics import Record
from gizmocade.lightbike.bot.kernels.route import ROUTE, draft, follow
from gizmocade.lightbike.bot.kernels.route_improver import STRETCH, improve
from gizmocade.lightbike.bot.position import new_record

TRIAL_SHARE = 8
"""A fresh draft is polished with this small a part of what is left of the budget."""
DRAFT_NANOSECONDS = 50
"""A generous guess at what a draft takes, for each free cell."""


class Planner:
    """Keeps one route from move to move, and only ever exchanges it for a longer one."""

    def __init__(self, seed: int) -> None:
        self._route, self._trial = new_record(ROUTE), new_record(ROUTE)
        self._chambers, self._stretch = new_record(CHAMBERS), new_record(STRETCH)
        self._budget = new_record(BUDGET)
        self._stretch["dice"] = seed

    def plan(self, board: Record, deadline: int, work: int) -> NDArray[np.int32]:
        """The cells to ride through: none if the bike is trapped, or there is no time to plan."""
        follow(board, self._route)
        drafts_by, cost = float(deadline), DRAFT_NANOSECONDS * board["room"]
        if self._route["length"] <= 1:
            # Where all four drafts are cheap, a wait for the core must not cut them short.
            cheap = 4 * cost <= GRACE
            drafts_by = math.inf if cheap else max(deadline, time.perf_counter_ns() + GRACE)
        bound = 0
        for direction in range(4):
            if time.perf_counter_ns() + cost >= drafts_by:
                bound = CELLS
                break
            bound = max(bound, self._try_draft(board, direction, deadline, work))
        self._polish(self._route, bound, deadline, work)
        cells: NDArray[np.int32] = self._route["cells"][1 : max(self._route["length"], 1)]
        return cells

    def kept(self) -> NDArray[np.int32] | None:
        length = self._route["length"]
        return self._route["cells"][:length].copy() if length else None

    def resume(self, seed: int, kept: NDArray[np.int32] | None) -> None:
        self._stretch["dice"], self._route["length"] = seed, 0 if kept is None else len(kept)
        if kept is not None:
            self._route["cells"][: len(kept)] = kept

    def _try_draft(self, board: Record, direction: int, deadline: int, work: int) -> int:
        """Give a fresh route a chance, as polishing cannot undo every bad choice.

        Returns a bound on the steps of all routes that set off in this direction.
        """
        bound = draft(board, self._chambers, self._trial, direction, self._route["length"])
        if self._trial["length"] > 1:
            now = time.perf_counter_ns()
            share = now + (deadline - now) // TRIAL_SHARE
            self._polish(self._trial, bound, share, work // TRIAL_SHARE)
        if self._trial["length"] > self._route["length"]:
            self._route, self._trial = self._trial, self._route
        return bound

    def _polish(self, route: Record, bound: int, deadline: int, work: int) -> None:
        grant(self._budget, deadline, work, 0)
        improve(route, self._stretch, self._budget, bound)
