"""Whoever chooses a bike's way, other than a person. A player lasts for one round."""

import math
import random
import time
from collections.abc import Sequence
from functools import cache, cached_property, partial
from typing import TYPE_CHECKING, Protocol

from gizmocade import jit
from gizmocade.lightbike.bot import KERNELS, Level
from gizmocade.lightbike.bot.levels import UNLIMITED
from gizmocade.lightbike.compass import Cell
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.players.fallback_bot import Surroundings, sensible_move
from gizmocade.lightbike.players.protocol import FIRST_MOVE_SECONDS, ForfeitError, PositionWriter
from gizmocade.lightbike.players.straightening import Straightener

if TYPE_CHECKING:
    from gizmocade.lightbike.bot.engine import Choice

LIVE_SECONDS = 0.010  # a move; more would keep a core busy, for no gain against a person

# Never missing a turn would by itself beat a beginner, so the easy level tires: each move adds
# this much to its chance of taking any free cell, dead ends included.
_TIRING = 1 / 12_000


@cache
def load_engine() -> None:
    jit.load(KERNELS)


class Player(Protocol):
    """The referee asks a player directly, and a live match asks it through a `Pilot`."""

    def route(self, position: Map, due: float = math.inf) -> Sequence[Cell]:
        """The cells for the first start to ride through next, or none if it is trapped.

        The bike moves in `due` seconds, with or without them. May raise ForfeitError.
        """

    def close(self, *, wait: bool = True) -> str:
        """Release whatever it holds, and return its log. Another thread may be in `route`."""
        return ""

    def turn_logs(self) -> Sequence[str]:
        """What it wrote to its log for each position that it was given."""
        return ()


class LevelPlayer(Player):
    """A level of the search engine. Making the first one loads that, and may compile it."""

    def __init__(self, level: Level, seed: int, seconds: float) -> None:
        from gizmocade.lightbike.bot.engine import Engine

        load_engine()
        self.engine = Engine(level, seed)
        self._seconds = seconds

    def choose(self, position: Map, seconds: float, work: int = UNLIMITED) -> "Choice":
        import numpy as np

        blocked = np.frombuffer(position.walls, np.uint8).reshape(position.height, position.width)
        return self.engine.choose(blocked, position.starts[0], position.starts[1:], seconds, work)

    def route(self, position: Map, due: float = math.inf) -> Sequence[Cell]:
        return self.choose(position, min(due, self._seconds)).line


class LiveLevelPlayer(Player):
    """A level as people meet it: it rides in straight lines, and the easy one tires.

    With a `seed` and a limit on `work`, in positions judged, it rides the same on every computer.
    """

    def __init__(self, level: Level, seed: int | None = None, work: int | None = None) -> None:
        self._level, self._work = level, work
        self._random = random.Random(seed)
        self._moves = 0
        self._straightener = Straightener()

    @cached_property
    def _search(self) -> LevelPlayer:
        """Made by the first route, so on the pilot's thread and not in a frame."""
        return LevelPlayer(self._level, self._random.getrandbits(32), LIVE_SECONDS)

    def route(self, position: Map, due: float = math.inf) -> Sequence[Cell]:
        me, *rivals = position.starts
        self._moves += 1
        if self._level is Level.EASY and self._random.random() < self._moves * _TIRING:
            ways = Surroundings(position, me, 1).exits(me)
            return [self._random.choice(ways).step(me)] if ways else []
        # The rivals may all be thinking too, but a slow pace leaves time for each to have its own.
        share = min(LIVE_SECONDS, max(min(due, LIVE_SECONDS), due / 2) / len(rivals))
        search, seconds = self._search, FIRST_MOVE_SECONDS if self._work else share
        deadline = time.perf_counter() + seconds
        _, line, odds = search.choose(position, seconds, self._work or UNLIMITED)
        ahead = self._straightener.straight_on(position)
        if ahead and odds is not None:  # once alone, its route must be followed to the cell
            return [ahead]
        if len(line) == 1 and time.perf_counter() >= deadline:
            # The time went on waiting for a core, so this is a guess, and may be a dead end.
            return [sensible_move(position).step(me)]
        return line


class ProgramPlayer(Player):
    """An outside bot, which forfeits if it takes over `seconds` for a move.

    A `live` round does not wait, so there a late move is its own punishment, and only silence
    forfeits. Otherwise the program starts at its first move, so that two do not share a core.
    """

    def __init__(
        self, words: Sequence[str], seconds: float, folder: str | None = None, *, live: bool = False
    ) -> None:
        from gizmocade.lightbike.players.process import BotProcess  # loads psutil

        self._start = partial(BotProcess, words, seconds, folder)
        self._seconds, self._live = seconds, live
        self._positions = PositionWriter()
        self._bot = self._start() if live else None

    def route(self, position: Map, due: float = math.inf) -> Sequence[Cell]:
        lenient = self._live or self._bot is None
        bot = self._bot = self._bot or self._start()
        bot.ask(self._positions.text_of(position))
        try:
            heading = bot.answer(max(self._seconds, FIRST_MOVE_SECONDS * lenient))
        except (ForfeitError, KeyboardInterrupt):
            bot.close(wait=False)
            raise
        return [heading.step(position.starts[0])]

    def close(self, *, wait: bool = True) -> str:
        return self._bot.close(wait=wait) if self._bot else ""

    def turn_logs(self) -> Sequence[str]:
        return self._bot.log.turns if self._bot else ()
