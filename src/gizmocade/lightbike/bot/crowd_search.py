"""The fight for ground among three or four bikes."""

import math
import time
from functools import partial

import numpy as np
from numpy.typing import NDArray

from gizmocade.lightbike.bot.duel_search import DuelSearch
from gizmocade.lightbike.bot.kernels.board import ME, NOWHERE
from gizmocade.lightbike.bot.kernels.budget import GRACE
from gizmocade.lightbike.bot.kernels.crowd_evaluation import BIKES, ground_of
from gizmocade.lightbike.bot.kernels.crowd_search import CROWD, MAX_TURNS, deepen_crowd
from gizmocade.lightbike.bot.position import new_record

DOUBT = 2.5
"""The lead that is worth one unit of log-odds, in sides of a square as large as the free cells."""


class CrowdSearch:
    """Searches the position on a duel's board, with that duel's judge and budget."""

    def __init__(self, duel: DuelSearch) -> None:
        self._duel, self._board = duel, duel.board
        self._crowd = new_record(CROWD)

    def forget(self) -> None:
        self._crowd["habits"].fill(0)

    def fight(
        self, rivals: list[int], threats: list[int], deadline: int, work: int
    ) -> tuple[NDArray[np.int32], float]:
        """The line to ride, and rough log-odds. `threats` are the last of the `rivals`."""
        record, crowd, me = self._duel.record, self._crowd, int(self._board["heads"][ME])
        first_by = max(deadline, time.perf_counter_ns() + GRACE)
        rival, *others = threats[: BIKES - 1]
        grounds = self._grounds([me, *rivals][:BIKES], first_by)
        bystanders = [other for other in others if self._may_meet(me, other, first_by)]
        bystanders.sort(key=lambda other: -grounds.get(other, 0))
        crowd["heads"][0] = _padded([me, rival, *bystanders])
        self._duel.think(partial(deepen_crowd, record, crowd), MAX_TURNS, deadline, work)
        return self._line(me), self._odds(list(grounds.values()))

    def _grounds(self, heads: list[int], deadline: int) -> dict[int, float]:
        """Each bike's ground by its cell, in order, for as many as there is time."""
        padded, judge = _padded(heads), self._duel.record["judge"]
        return {
            head: ground_of(self._board, judge, padded, bike, 0)
            for bike, head in enumerate(heads)
            if time.perf_counter_ns() + self._duel.stride < deadline
        }

    def _may_meet(self, me: int, other: int, deadline: int) -> bool:
        self._board["heads"][ME] = me
        late = time.perf_counter_ns() + self._duel.stride >= deadline
        return late or bool(self._duel.threats([other], deadline))

    def _line(self, cell: int) -> NDArray[np.int32]:
        """Our habits from a cell on, for as far as the search looked and they hit nothing."""
        habits, steps, free = self._crowd["habits"][ME], self._board["steps"], self._board["free"]
        line: list[int] = []
        for _ in range(max(1, self._crowd["turns"])):
            cell += int(steps[habits[cell]])
            if cell in line or not free[cell >> 6] >> (cell & 63) & 1:
                break
            line.append(cell)
        return np.array(line, np.int32)

    def _odds(self, grounds: list[float]) -> float:
        doubt = DOUBT * math.sqrt(self._board["room"])
        against = sum(math.exp((theirs - grounds[ME]) / doubt) for theirs in grounds[1:])
        return -math.log(against or 1)


def _padded(heads: list[int]) -> NDArray[np.int64]:
    return np.array(heads + [NOWHERE] * (BIKES - len(heads)), np.int64)
