"""The fight for ground among three or four bikes.

A duel's winner need not outlast the bikes that took no part in it. So each move is weighed by a
short duel on every front, and by the ground that it keeps from all the rivals together.
"""

import math

import numpy as np
from numpy.typing import NDArray

from gizmocade.lightbike.bot.duel_search import SCANS_PER_POSITION, DuelSearch
from gizmocade.lightbike.bot.kernels.board import ME, RIVAL, set_free
from gizmocade.lightbike.bot.kernels.budget import grant
from gizmocade.lightbike.bot.kernels.crowd import ground_after
from gizmocade.lightbike.bot.kernels.rivals import can_meet, leave_to
from gizmocade.lightbike.bot.kernels.search import INFINITY, POINTS, _search

TURNS = 2  # on each front; looking further did no better, as the third bikes do not stand still
GROUND = 0.045  # the merit of a cell of our own, where being sure of an even duel is 0.7
LONGEST_SHARE = 0.4  # of the ground, counted by the longest ride; the rest by usable cells
COLLISION = 20.0  # what a cell costs if a rival may enter it too, which only helps the others
SURE = 30.0  # log-odds


class CrowdSearch(DuelSearch):
    """With one rival, it is the duel search."""

    def threats(self, rivals: list[int], deadline: int) -> list[int]:
        """All the rivals if any can meet us, since even a parted one makes a draw a loss."""
        return rivals if super().threats(rivals, deadline) else []

    def fight(self, rivals: list[int], deadline: int, work: int) -> tuple[NDArray[np.int32], float]:
        """The next cell, and its log-odds on the front where they are worst."""
        if len(rivals) == 1:
            return super().fight(rivals, deadline, work)
        merits = self._ground_merits(rivals)
        worst: dict[int, float] = {}
        grant(self._duel["budget"], deadline, work, SCANS_PER_POSITION * self._scan)
        for rival in rivals:
            for cell, odds in self._front_odds(rival, rivals, list(merits)).items():
                # The log of a chance, so that the front that is going worst counts most.
                merits[cell] -= math.log1p(math.exp(-math.asinh(odds)))
                worst[cell] = min(worst.get(cell, odds), odds)
        best = max(merits, key=merits.__getitem__)
        return np.array([best], np.int32), worst.get(best, 0.0)

    def _ground_merits(self, rivals: list[int]) -> dict[int, float]:
        """For each cell that we can enter."""
        board, heads = self.board, np.array(rivals, np.int64)
        me, steps = int(board["heads"][ME]), board["steps"].tolist()
        risky = {rival + step for rival in rivals for step in steps}
        merits = {}
        for cell in (me + step for step in steps):
            if self._is_free(cell):
                longest, usable = ground_after(board, self._duel["judge"], cell, heads)
                ground = LONGEST_SHARE * longest + (1 - LONGEST_SHARE) * usable
                merits[cell] = GROUND * ground - COLLISION * (cell in risky)
        return merits

    def _front_odds(self, rival: int, rivals: list[int], cells: list[int]) -> dict[int, float]:
        """By cell. There are none if our territory does not border the rival's, or time is up."""
        board, judge, budget = self.board, self._duel["judge"], self._duel["budget"]
        if budget["spent"]:
            return {}
        free, board["heads"][RIVAL] = board["free"].copy(), rival
        others = np.array([each for each in rivals if each != rival], np.int64)
        leave_to(board, judge["territory"], others)
        cells = cells if can_meet(board, judge, rival) else []
        odds = {cell: self._odds_after(cell) for cell in cells}
        set_free(board, free)
        return {} if budget["spent"] else odds

    def _odds_after(self, cell: int) -> float:
        """Not a kernel: numba's cached code for this call of a recursive function crashed."""
        if not self._is_free(cell):  # a third bike is as near to it
            return -SURE
        heads = self.board["heads"]
        head, heads[ME] = heads[ME], cell
        score = -_search(self._duel, 2 * TURNS - 1, -INFINITY, INFINITY)
        heads[ME] = head
        return max(-SURE, min(score / POINTS, SURE))

    def _is_free(self, cell: int) -> bool:
        return bool(int(self.board["free"][cell // 64]) >> cell % 64 & 1)
