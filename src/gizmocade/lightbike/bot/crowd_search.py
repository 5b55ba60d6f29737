"""The fight for ground among three or four bikes."""

from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gizmocade.lightbike.bot.duel_search import DuelSearch
from gizmocade.lightbike.bot.kernels.board import ME, NOWHERE
from gizmocade.lightbike.bot.kernels.claims import BIKES
from gizmocade.lightbike.bot.kernels.crowd_search import CROWD, MAX_TURNS, deepen_crowd
from gizmocade.lightbike.bot.kernels.forecast import WEIGHTS
from gizmocade.lightbike.bot.position import new_record, read_weights

WEIGHTS_FILE = Path(__file__).with_name("crowd_weights.json")


class CrowdSearch:
    """Searches the position on a duel's board, with that duel's judge and budget."""

    def __init__(self, duel: DuelSearch) -> None:
        self._duel, self._board = duel, duel.board
        self._crowd = new_record(CROWD)
        self._crowd["forecast"]["weights"] = read_weights(WEIGHTS_FILE, WEIGHTS)

    def forget(self) -> None:
        self._crowd["habits"].fill(0)

    def fight(
        self, rivals: list[int], threats: list[int], deadline: int, work: int
    ) -> tuple[NDArray[np.int32], float]:
        """The line to ride, and rough log-odds. `threats` are the last of the `rivals`.

        Any bike after the fourth is taken for a wall.
        """
        crowd, me = self._crowd, int(self._board["heads"][ME])
        crowd["heads"][0] = [me, *threats, *rivals[: -len(threats)], NOWHERE][:BIKES]
        self._duel.think(partial(deepen_crowd, self._duel.record, crowd), MAX_TURNS, deadline, work)
        return self._line(me), float(crowd["odds"])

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
