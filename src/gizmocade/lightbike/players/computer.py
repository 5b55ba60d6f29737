"""The search engine, given positions as maps. Importing this loads it, and may compile it.

Run as a program, with a level and the seconds for a move, it plays through the protocol.
"""

import random
import sys

import numpy as np

from gizmocade import jit
from gizmocade.lightbike.bot import KERNELS, Level
from gizmocade.lightbike.bot.engine import Choice, Engine
from gizmocade.lightbike.bot.levels import UNLIMITED
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.players.protocol import ANSWERS, read_positions

jit.load(KERNELS)

_FIRST_SEARCH = 0.25  # seconds; loading has had the rest of the first move's time
_HANDLING = 40e-9  # seconds a cell, for two processes to read and write a position


class Computer:
    def __init__(self, level: Level, seed: int) -> None:
        self._level, self._seed = level, seed
        self._engine = Engine(level, seed)
        self._shape: tuple[int, int] | None = None

    def choose(self, position: Map, seconds: float, work: int = UNLIMITED) -> Choice:
        shape = position.height, position.width
        if self._shape not in (None, shape):
            self._engine = Engine(self._level, self._seed)
        self._shape = shape
        blocked = np.frombuffer(position.walls, np.uint8).reshape(shape)
        me, *rivals = position.starts
        return self._engine.choose(blocked, me, rivals, seconds, work)


def _serve(level: Level, seconds: float) -> None:
    computer = Computer(level, random.SystemRandom().getrandbits(32))
    allowed = min(seconds, _FIRST_SEARCH)
    for position in read_positions(sys.stdin.buffer):
        choice = computer.choose(position, allowed - _HANDLING * len(position.walls))
        allowed = seconds
        sys.stdout.buffer.write(ANSWERS[choice.heading])
        sys.stdout.buffer.flush()


if __name__ == "__main__":
    _serve(Level(sys.argv[1]), float(sys.argv[2]))
