"""Automatic pinball players, who see the balls and press keys. They judge the tables."""

import random
from collections import Counter
from itertools import product
from typing import NamedTuple

from gizmocade.gizmoball import Board, Game, Gizmo
from scripts.gallery.sheet import LEFT, RIGHT, SPACE

KEYS = LEFT, RIGHT
Balls = list[list[float]]
"""A row of x, y, vx and vy for each."""


class Idler:
    """Launches the ball and never flips."""

    def __init__(self, board: Board, chance: random.Random) -> None:
        pass

    def holds(self, key: int, time: float, balls: Balls) -> bool:
        return False


class Masher(Idler):
    """Hammers both keys, about three times a second, without looking."""

    def __init__(self, board: Board, chance: random.Random) -> None:
        self._period = {key: chance.uniform(0.25, 0.4) for key in KEYS}

    def holds(self, key: int, time: float, balls: Balls) -> bool:
        return time / self._period[key] % 1 < 0.5


class Timer(Idler):
    """Flips when it expects a ball on the middle of a flipper, but is a little early or late."""

    FORESIGHT = 0.08  # s
    ERROR = 0.035  # s, the standard deviation
    HOLD = 0.15  # s

    def __init__(self, board: Board, chance: random.Random) -> None:
        self._chance = chance
        self._due = dict.fromkeys(KEYS, -1.0)
        wires = [wire for wire in board.key_connections if wire.down]
        self._flippers = {
            key: [board.gizmos[wire.consumer] for wire in wires if wire.code == key] for key in KEYS
        }

    def holds(self, key: int, time: float, balls: Balls) -> bool:
        if time > self._due[key] + 2 * self.HOLD:
            for ball, flipper in product(balls, self._flippers[key]):
                if self._expects(ball, flipper, key):
                    self._due[key] = time + self._chance.gauss(self.FORESIGHT, self.ERROR)
                    break
        return 0 <= time - self._due[key] < self.HOLD

    def _expects(self, ball: list[float], flipper: Gizmo, key: int) -> bool:
        x, y, vx, vy = ball
        if y + vy * self.FORESIGHT < flipper.y + 0.6 or y > flipper.y + 1.5:
            return False
        across = x + vx * self.FORESIGHT - flipper.x
        along = across if key == LEFT else flipper.width - across
        worth_waiting_for = 0.9 if abs(vx) > 1 else 0
        return worth_waiting_for < along < 2.4


class Result(NamedTuple):
    score: int
    seconds: float
    over: bool
    hits: Counter[str]
    """How often each gizmo was hit."""


def play(board: Board, kind: type[Idler], seed: int, limit: float) -> Result:
    """Play until the game is over or `limit` seconds have passed."""
    game, player = Game(board), kind(board, random.Random(seed))
    struck: list[int] = []
    run = game.simulation
    while not game.session.over and run.time < limit:
        game.press(SPACE)
        game.release(SPACE)
        for _ in range(30):
            work_flippers(game, player)
            if (events := game.tick()) and len(events.hits):
                struck += events.hits["gizmo"].tolist()
    hits = Counter(run.gizmo_names[gizmo] for gizmo in struck)
    return Result(run.score, run.time, run.game_over, hits)


def work_flippers(game: Game, player: Idler) -> None:
    run = game.simulation
    time, balls = run.time, run.balls.tolist()
    for key in KEYS:
        if (down := player.holds(key, time, balls)) != (key in game.held_keys):
            (game.press if down else game.release)(key)
