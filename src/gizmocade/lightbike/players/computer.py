"""The search engine as a program: given a level and the seconds for a move, it plays a game."""

import random
import sys
from itertools import groupby

from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.players.player import LevelPlayer, load_engine
from gizmocade.lightbike.players.protocol import ANSWERS, read_positions

_FIRST_SEARCH = 0.1  # seconds; loading has had the rest of the first move's time
_HANDLING = 40e-9  # seconds a cell, for two processes to read and write a position


def main(level: Level, seconds: float) -> None:
    load_engine()
    allowed = min(seconds, _FIRST_SEARCH)
    for _, game in groupby(read_positions(sys.stdin.buffer), lambda at: (at.width, at.height)):
        player = LevelPlayer(level, random.SystemRandom().getrandbits(32), seconds)  # for one size
        for position in game:
            choice = player.choose(position, allowed - _HANDLING * len(position.walls))
            allowed = seconds
            sys.stdout.buffer.write(ANSWERS[choice.heading])
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main(Level(sys.argv[1]), float(sys.argv[2]))
