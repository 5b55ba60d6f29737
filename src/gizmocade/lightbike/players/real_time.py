"""What chooses a pilot's route. A mind lasts for one round."""

import random
import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.bot.levels import UNLIMITED
from gizmocade.lightbike.compass import Cell
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.players.fallback_bot import Surroundings, sensible_move
from gizmocade.lightbike.players.process import BotProcess
from gizmocade.lightbike.players.protocol import FIRST_MOVE_SECONDS
from gizmocade.lightbike.players.straightening import Cruise

if TYPE_CHECKING:
    from gizmocade.lightbike.players.computer import Computer

LONGEST_SEARCH = 0.010  # seconds; more would keep a core busy, for no gain against a person

# Never missing a turn would by itself beat a beginner, so the easy level tires: each move adds
# this much to its chance of taking any free cell, dead ends included.
_TIRING = 1 / 12_000


class Mind(Protocol):
    def route(self, position: Map, seconds: float) -> Sequence[Cell]:
        """The cells for the first start to ride through next. May raise ForfeitError."""

    def close(self, *, wait: bool) -> None:
        """Release whatever it holds. Another thread may be in `route`."""


class LevelMind:
    """A level of the search engine, which its first route loads.

    With a `seed` and a limit on `work`, in positions judged, it rides the same on every machine.
    """

    def __init__(self, level: Level, seed: int | None = None, work: int | None = None) -> None:
        self._level, self._work = level, work
        self._random = random.Random(seed)
        self._computer: Computer | None = None
        self._moves = 0
        self._cruise = Cruise()

    def route(self, position: Map, seconds: float) -> Sequence[Cell]:
        me, *rivals = position.starts
        self._moves += 1
        if self._level is Level.EASY and self._random.random() < self._moves * _TIRING:
            ways = Surroundings(position, me, 1).exits(me)
            return [self._random.choice(ways).step(me)] if ways else []
        if self._computer is None:
            from gizmocade.lightbike.players import computer

            self._computer = computer.Computer(self._level, self._random.getrandbits(32))
        share = min(seconds, LONGEST_SEARCH) / len(rivals)  # they may all be thinking too
        seconds = FIRST_MOVE_SECONDS if self._work else share
        deadline = time.perf_counter() + seconds
        _, line, odds = self._computer.choose(position, seconds, self._work or UNLIMITED)
        ahead = self._cruise.straight_on(position)
        if ahead and odds is not None:  # once alone, its route must be followed to the cell
            return [ahead]
        if len(line) == 1 and time.perf_counter() >= deadline:
            # The time went on waiting for a core, so this is a guess, and may be a dead end.
            return [sensible_move(position).step(me)]
        return line

    def close(self, *, wait: bool) -> None:
        pass


class ProgramMind:
    """An outside bot. The protocol is for two, so it sees all but the nearest rival as walls."""

    def __init__(self, words: Sequence[str]) -> None:
        self._bot = BotProcess(words, LONGEST_SEARCH)

    def route(self, position: Map, seconds: float) -> Sequence[Cell]:
        duel = Map(position.width, position.height, position.walls, position.starts[:2])
        self._bot.ask(duel.text().encode())
        # The round does not wait, so a late move is its own punishment. Only silence forfeits.
        return [self._bot.answer(FIRST_MOVE_SECONDS).step(position.starts[0])]

    def close(self, *, wait: bool) -> None:
        self._bot.close(wait=wait)
