"""Automatic pinball players, who see the balls and press keys. They judge the tables."""

import random
from collections import Counter
from typing import NamedTuple

from gizmocade.gizmoball import Board, Gizmo, Simulation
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
        if time > self._due[key] + 2 * self.HOLD and any(
            self._expects(ball, flipper, key) for ball in balls for flipper in self._flippers[key]
        ):
            self._due[key] = time + self._chance.gauss(self.FORESIGHT, self.ERROR)
        return 0 <= time - self._due[key] < self.HOLD

    def _expects(self, ball: list[float], flipper: Gizmo, key: int) -> bool:
        x, y, vx, vy = ball
        if y + vy * self.FORESIGHT < flipper.y + 0.6 or y > flipper.y + 1.5:
            return False
        across = x + vx * self.FORESIGHT - flipper.x
        along = across if key == LEFT else flipper.width - across
        worth_waiting_for = 0.9 if abs(vx) > 1 else 0
        return worth_waiting_for < along < 2.4


class Game(NamedTuple):
    score: int
    seconds: float
    over: bool
    hits: Counter[str]
    """How often each gizmo was hit."""


def play(board: Board, kind: type[Idler], seed: int, limit: float) -> Game:
    """Play until the game is over or `limit` seconds have passed."""
    run, player, hits = Simulation(board), kind(board, random.Random(seed)), Counter[str]()
    while not run.game_over and run.time < limit:
        run.tap(SPACE)
        for _ in range(30):
            balls = run.balls.tolist()
            for key in KEYS:
                (run.press if player.holds(key, run.time, balls) else run.release)(key)
            before = run.hit_count
            run.step()
            if run.hit_count > before:
                hits.update(hit.gizmo for hit in run.hits)
    return Game(run.score, run.time, run.game_over, hits)
