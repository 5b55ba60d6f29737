"""What chooses a pilot's route. A mind lasts for one round."""

import random
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.compass import Cell
from gizmocade.lightbike.contest.process import BotProcess
from gizmocade.lightbike.contest.protocol import FIRST_MOVE_SECONDS
from gizmocade.lightbike.contest.reflex import sensible_move
from gizmocade.lightbike.maps import Map

if TYPE_CHECKING:
    from gizmocade.lightbike.contest.computer import Computer

LONGEST_SEARCH = 0.010  # seconds; more would keep a core busy, for no gain against a person


class Mind(Protocol):
    def route(self, position: Map, seconds: float) -> Sequence[Cell]:
        """The cells for the first start to ride through next. May raise ForfeitError."""

    def close(self, *, wait: bool) -> None:
        """Release whatever it holds. Another thread may be in `route`."""


class LevelMind:
    def __init__(self, level: Level, engine_ready: Callable[[], bool]) -> None:
        self._level, self._engine_ready = level, engine_ready
        self._computer: Computer | None = None

    def route(self, position: Map, seconds: float) -> Sequence[Cell]:
        if self._computer is None:
            if not self._engine_ready():
                return [sensible_move(position).step(position.starts[0])]
            from gizmocade.lightbike.contest import computer

            # Rounds should differ. A replay holds the inputs, so it does not need the seed.
            self._computer = computer.Computer(self._level, random.SystemRandom().getrandbits(32))
        rivals = len(position.starts) - 1  # which may all be thinking too
        return self._computer.choose(position, min(seconds, LONGEST_SEARCH) / rivals).line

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
