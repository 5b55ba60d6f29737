"""One computer player for one game."""

import json
import math
import random
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from gizmocade.lightbike.bot.kernels.board import ME, RIVAL
from gizmocade.lightbike.bot.kernels.budget import grant
from gizmocade.lightbike.bot.kernels.evaluation import WEIGHTS
from gizmocade.lightbike.bot.kernels.machine import Record
from gizmocade.lightbike.bot.kernels.rivals import can_meet, leave_to
from gizmocade.lightbike.bot.kernels.search import DUEL, POINTS, deepen, expected_line
from gizmocade.lightbike.bot.levels import UNLIMITED, Level
from gizmocade.lightbike.bot.planner import Planner
from gizmocade.lightbike.bot.position import Layout, new_record
from gizmocade.lightbike.compass import Cell, Heading

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
MAX_LINE = 32
WRAP_UP = 200_000
"""Nanoseconds kept back for handing over the answer."""


class Choice(NamedTuple):
    heading: Heading
    line: tuple[Cell, ...]
    """The free cells that it expects to ride through, next one first. Empty if it is trapped."""
    odds: float | None = None
    """The log-odds that it wins, if it searched a duel."""


class Engine:
    """Chooses the moves of one bike. It thinks without the GIL, on one thread at a time."""

    def __init__(self, level: Level = Level.CHAMPION, seed: int = 0) -> None:
        self._style = level.style
        self._random = random.Random(seed)
        self._planner = Planner(self._random.getrandbits(60))
        self._line = np.zeros(MAX_LINE, np.int32)
        self._layout: Layout | None = None
        self._previous: Cell | None = None
        self._odds: float | None = None
        self.planned_steps = 0
        """The length of the route behind its last choice, if no rival could reach that route."""
        self.duel = new_record(DUEL)
        self.duel["judge"]["weights"] = read_weights()
        self.duel["table"]["key"] = 0  # so that no move waits for the system to supply the pages
        self.duel["reduce"] = 5

    def choose(
        self,
        blocked: NDArray[Any],
        me: Cell,
        rivals: Sequence[Cell],
        seconds: float,
        work: int = UNLIMITED,
    ) -> Choice:
        """Decide within `seconds`, given `blocked[y, x]` and the cells of the living bikes.

        A limit on `work`, in positions judged, makes the choice the same on every machine.
        """
        deadline = _deadline(seconds)
        layout = self._set_up(blocked, me, rivals)
        self._odds, self.planned_steps = None, 0
        ways = _ways(blocked, me, rivals)
        if not ways:
            line: tuple[Cell, ...] = ()
        elif self._random.random() < self._style.attention:
            line = layout.cells(self._think(layout, me, rivals, deadline, work)[:MAX_LINE])
        else:
            line = (self._drift(me, ways).step(me),)
        self._previous = me
        if not line:
            return Choice(Heading.UP, line)
        return Choice(Heading.of(line[0][0] - me[0], line[0][1] - me[1]), line, self._odds)

    def route(
        self, blocked: NDArray[Any], me: Cell, seconds: float, work: int = UNLIMITED
    ) -> tuple[Cell, ...]:
        """All the cells that it would ride through if it had the arena to itself."""
        deadline = _deadline(seconds)
        layout = self._set_up(blocked, me, ())
        if not _ways(blocked, me, ()):
            return ()
        return layout.cells(self._think(layout, me, (), deadline, work))

    def _set_up(self, blocked: NDArray[Any], me: Cell, rivals: Sequence[Cell]) -> Layout:
        board = self.duel["board"]
        if self._layout is None:
            self._layout = Layout(*blocked.shape)
            self._layout.prepare(board)
        if blocked.shape != self._layout.shape:
            raise ValueError("an engine plays in one arena")
        if not all(_is_inside(blocked, cell) for cell in (me, *rivals)):
            raise ValueError("a bike is outside the arena")
        self._layout.fill(board, blocked, (me, *rivals))
        board["heads"][ME] = self._layout.number(me)
        return self._layout

    def _think(
        self, layout: Layout, me: Cell, rivals: Sequence[Cell], deadline: int, work: int
    ) -> NDArray[np.int32]:
        board, judge = self.duel["board"], self.duel["judge"]
        heads = layout.numbers(sorted(rivals, key=lambda rival: math.dist(me, rival)))
        for nearest in range(max(len(heads), 1)):
            if can_meet(board, judge, heads[nearest : nearest + 1]):
                return self._fight(heads[nearest:], deadline, work)
        work = min(work, self._style.polish)
        route = self._planner.plan(board, judge["chambers"], deadline, work)
        self.planned_steps = len(route)
        return route

    def _fight(self, rivals: NDArray[np.int64], deadline: int, work: int) -> NDArray[np.int32]:
        """Search the duel with the first of the rivals, keeping out of the others' way."""
        duel, board = self.duel, self.duel["board"]
        board["heads"][RIVAL] = rivals[0]
        if len(rivals) > 1:
            leave_to(board, duel["judge"]["territory"], rivals[1:])
        duel["contempt"] = POINTS * _contempt(board["room"])
        grant(duel["budget"], deadline, work)
        deepen(duel, self._style.turns)
        self._odds = float(duel["score"] / POINTS)
        return self._line[: expected_line(duel, self._line)]

    def _drift(self, me: Cell, ways: list[Heading]) -> Heading:
        """Straight on if possible, as a rider does who is not paying attention."""
        straight = [way for way in ways if way.opposite.step(me) == self._previous]
        return self._random.choice(straight or ways)


@cache
def read_weights(path: Path = WEIGHTS_FILE) -> Record:
    weights = new_record(WEIGHTS)
    for name, values in json.loads(path.read_text(encoding="utf-8")).items():
        weights[name] = values
    return weights


def _contempt(room: int) -> float:
    """In log-odds. The more room is left, the likelier that playing on will bring a win."""
    return 0.3


def _is_inside(blocked: NDArray[Any], cell: Cell) -> bool:
    return bool(0 <= cell[1] < blocked.shape[0] and 0 <= cell[0] < blocked.shape[1])


def _ways(blocked: NDArray[Any], me: Cell, rivals: Sequence[Cell]) -> list[Heading]:
    """The headings that lead to a free cell."""

    def is_free(cell: Cell) -> bool:
        return _is_inside(blocked, cell) and not blocked[cell[1], cell[0]] and cell not in rivals

    return [heading for heading in Heading if is_free(heading.step(me))]


def _deadline(seconds: float) -> int:
    return time.perf_counter_ns() + int(seconds * 1e9) - WRAP_UP
