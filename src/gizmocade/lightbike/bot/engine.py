"""One computer player for one game."""

import math
import random
import time
from collections.abc import Sequence
from typing import Any, NamedTuple

from numpy.typing import NDArray

from gizmocade.lightbike.bot.crowd_search import CrowdSearch
from gizmocade.lightbike.bot.duel_search import DuelSearch
from gizmocade.lightbike.bot.levels import UNLIMITED, Level
from gizmocade.lightbike.bot.planner import Planner
from gizmocade.lightbike.bot.position import BitLayout
from gizmocade.lightbike.compass import Cell, Heading

Grid = NDArray[Any]
"""Indexed by `[y, x]`, and not zero where a cell is blocked."""

MAX_LINE = 32
WRAP_UP = 200_000
"""Nanoseconds kept back for handing over the answer."""


class Choice(NamedTuple):
    heading: Heading
    line: tuple[Cell, ...]
    """The free cells that it expects to ride through, next one first. Empty if it is trapped."""
    odds: float | None = None
    """The log-odds that it wins, if it searched. Among several rivals they are rough."""


class Engine:
    """Chooses the moves of one bike. It thinks without the GIL, on one thread at a time."""

    def __init__(self, level: Level = Level.CHAMPION, seed: int = 0) -> None:
        self._style = level.style
        self._random = random.Random(seed)
        self._duel = DuelSearch(self._style.turns)
        self._crowd = CrowdSearch(self._duel)
        self._planner = Planner(self._random.getrandbits(60))
        self._layout: BitLayout | None = None
        self._previous: Cell | None = None
        self.planned_steps = 0
        """The length of the route behind its last choice, if no rival could reach that route."""

    def choose(
        self, blocked: Grid, me: Cell, rivals: Sequence[Cell], seconds: float, work: int = UNLIMITED
    ) -> Choice:
        """Decide within `seconds`, given the cells of the living bikes.

        A limit on `work`, in positions judged, makes the choice independent of the clock.
        """
        deadline = _deadline(seconds)
        layout = self._set_up(blocked, me, rivals)
        previous, self._previous, self.planned_steps = self._previous, me, 0
        ways = _ways(blocked, me, rivals)
        if not ways:
            return Choice(Heading.UP, ())
        if self._random.random() < self._style.attention:
            heads = layout.numbers(sorted(rivals, key=lambda rival: math.dist(me, rival)))
            if not (threats := self._duel.threats(heads, deadline)):
                numbers, odds = self._plan(deadline, work), None
            elif len(heads) > 1 and self._style.minds_crowds:
                numbers, odds = self._crowd.fight(heads, threats, deadline, work)
            else:
                numbers, odds = self._duel.fight(threats, deadline, work)
            if line := layout.cells(numbers[:MAX_LINE]):
                return Choice(Heading.between(me, line[0]), line, odds)
        # Straight on if possible, like any rider who is not paying attention or has no time.
        straight = [way for way in ways if way.opposite.step(me) == previous]
        heading = self._random.choice(straight or ways)
        return Choice(heading, (heading.step(me),))

    def route(
        self, blocked: Grid, me: Cell, seconds: float, work: int = UNLIMITED
    ) -> tuple[Cell, ...]:
        """All the cells that it would ride through if it had the arena to itself."""
        deadline = _deadline(seconds)
        return self._set_up(blocked, me, ()).cells(self._plan(deadline, work))

    def switch_game(self, seed: int, previous: Cell | None, plan: NDArray[Any] | None) -> None:
        """Forget every search, to move in another game of the same size with the same memory.

        `previous` is the cell that the bike has come from, and `plan` that game's `kept_plan`.
        """
        self._random.seed(seed)
        self._previous = previous
        self._duel.forget()
        self._crowd.forget()
        self._planner.resume(self._random.getrandbits(60), plan)

    def kept_plan(self) -> NDArray[Any] | None:
        """A copy of the route that it is following, if it has one."""
        return self._planner.kept()

    def _set_up(self, blocked: Grid, me: Cell, rivals: Sequence[Cell]) -> BitLayout:
        board = self._duel.board
        if self._layout is None:
            self._layout = BitLayout(*blocked.shape)
            self._layout.prepare(board)
        if blocked.shape != self._layout.shape:
            raise ValueError("an engine plays in one arena")
        if not all(_is_inside(blocked, cell) for cell in (me, *rivals)):
            raise ValueError("a bike is outside the arena")
        self._layout.fill(board, blocked, (me, *rivals))
        return self._layout

    def _plan(self, deadline: int, work: int) -> NDArray[Any]:
        route = self._planner.plan(self._duel.board, deadline, min(work, self._style.polish))
        self.planned_steps = len(route)
        return route


def _is_inside(blocked: Grid, cell: Cell) -> bool:
    return bool(0 <= cell[1] < blocked.shape[0] and 0 <= cell[0] < blocked.shape[1])


def _ways(blocked: Grid, me: Cell, rivals: Sequence[Cell]) -> list[Heading]:
    """The headings that lead to a free cell."""

    def is_free(cell: Cell) -> bool:
        return _is_inside(blocked, cell) and not blocked[cell[1], cell[0]] and cell not in rivals

    return [heading for heading in Heading if is_free(heading.step(me))]


def _deadline(seconds: float) -> int:
    return time.perf_counter_ns() + int(seconds * 1e9) - WRAP_UP
