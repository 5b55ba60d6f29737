"""The fight for ground, while a rival can still reach ours."""

import secrets
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from gizmocade.lightbike.bot.kernels.board import RIVAL
from gizmocade.lightbike.bot.kernels.budget import GRACE, grant
from gizmocade.lightbike.bot.kernels.evaluation import WEIGHTS
from gizmocade.lightbike.bot.kernels.rivals import can_meet, leave_to
from gizmocade.lightbike.bot.kernels.search import DUEL, MAX_PLIES, POINTS, deepen, expected_line
from gizmocade.lightbike.bot.position import new_record, read_weights

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
SCANS_PER_POSITION = 3
"""Judging a position takes about this many times as long as finding whether the bikes can meet."""


class DuelSearch:
    """Searches the position on its `board`, and remembers what it found from move to move."""

    def __init__(self, max_turns: int) -> None:
        self._max_turns = max_turns
        self._line = np.zeros(MAX_PLIES // 2, np.int32)
        self.record = new_record(DUEL)
        self.record["judge"]["weights"] = read_weights(WEIGHTS_FILE, WEIGHTS)
        self.record["table"]["key"] = 0  # so that no move waits for the system to supply the pages
        self._scan = 0  # nanoseconds that the last look over the whole board took
        self.board = self.record["board"]

    def forget(self) -> None:
        """Under a new key no entry of the table matches, which is far quicker than clearing it."""
        self.board["key"] = secrets.randbits(63)
        self.record["habits"].fill(0)

    def threats(self, rivals: list[int], deadline: int) -> list[int]:
        """The rivals from the first one that can meet us on, or may for all that time can tell."""
        deadline = max(deadline, time.perf_counter_ns() + GRACE)
        for index, rival in enumerate(rivals):
            started = time.perf_counter_ns()
            if index > 0 and started + self._scan >= deadline:
                return rivals[index:]
            met = can_meet(self.board, self.record["judge"], rival)
            self._scan = time.perf_counter_ns() - started
            if met:
                return rivals[index:]
        return []

    def fight(self, rivals: list[int], deadline: int, work: int) -> tuple[NDArray[np.int32], float]:
        """The line to ride against the first rival, out of the others' way, and its log-odds."""
        duel = self.record
        self.board["heads"][RIVAL] = rivals[0]
        if len(rivals) > 1:
            leave_to(self.board, duel["judge"]["territory"], np.array(rivals[1:], np.int64))
        self.think(partial(deepen, duel), self._max_turns, deadline, work)
        return self._line[: expected_line(duel, self._line)], float(duel["score"] / POINTS)

    def think(
        self, look: Callable[[int, int], None], max_turns: int, deadline: int, work: int
    ) -> None:
        """Have a search `look` from one number of turns ahead to another, within the budget."""
        budget, stride = self.record["budget"], SCANS_PER_POSITION * self._scan
        grant(budget, max(deadline, time.perf_counter_ns() + GRACE), work, stride)
        look(1, 1)
        grant(budget, deadline, budget["work"], budget["stride"])
        look(2, max_turns)
