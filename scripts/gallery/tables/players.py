"""Automatic players that jump in time from one decision to the next."""

import heapq
import math
import random
from collections import Counter
from typing import NamedTuple

from gizmocade.gizmoball import Board, Simulation
from gizmocade.gizmoball.model.pinball.free_kinds import FLIPPER
from scripts.gallery.sheet import LEFT, RIGHT, SPACE
from scripts.gallery.tables.plan import LANE

TICK = 1 / 60
TIMING_ERROR = 0.025
"""The standard deviation of a flip's time, in seconds."""
HOLD = 0.15
"""How long a flipper's key stays down."""
CRADLE = 1.5
"""How long it stays down to catch a ball."""
PATIENCE = 60
"""A player gives up after this many seconds without a point."""
FORESIGHT = 1.2
"""How far the aimer follows a shot, in seconds."""


class Result(NamedTuple):
    score: int
    seconds: float
    over: bool
    events: Counter[tuple[str | None, str]]
    """How often each part, or None for the game, fired each event."""
    longest_lull: float
    """The most seconds without a point, which a stuck ball would make long."""


class Onlooker:
    """Launches with a random strength, and never flips."""

    def __init__(self, board: Board, seed: int) -> None:
        self.run, self._chance = Simulation(board), random.Random(seed)
        self._right = board.width - LANE
        self._presses: list[tuple[float, int, bool]] = []
        self._free_at = dict.fromkeys((LEFT, RIGHT, SPACE), 0.0)
        wired = ((board.wired(wire.consumer), wire.code) for wire in board.key_connections)
        self._bats = [(part.figures[0], key) for part, key in wired if part.kind is FLIPPER]

    def play(self, limit: float) -> Result:
        """Play until the game is over, the ball is stuck, or `limit` seconds have passed."""
        run, events = self.run, Counter[tuple[str | None, str]]()
        heard = score = 0
        scored_at = listened_at = lull = 0.0
        while not run.game_over and run.time < limit and lull < PATIENCE:
            now, balls = run.time, run.balls.tolist()
            if any(x > self._right and y > 37 and abs(vy) < 1 for x, y, _, vy in balls):
                self._hold(SPACE, now + 0.5, self._chance.uniform(0.5, 1.1))
            self._wait(now + self._decide(balls))
            if run.score != score:
                score, scored_at = run.score, now
            lull = max(lull, now - scored_at)
            if now > listened_at + 2 or run.game_over:
                events.update(fired[1:] for fired in run.pinball.fired(heard))
                heard, listened_at = run.pinball.fired_count, now
        return Result(run.score, run.time, run.game_over, events, lull)

    def _decide(self, balls: list[list[float]]) -> float:
        """Plan any flips, and return the seconds until the next look."""
        return 0.2

    def _hold(self, key: int, start: float, seconds: float) -> None:
        if self.run.time >= self._free_at[key]:
            heapq.heappush(self._presses, (start, key, True))
            heapq.heappush(self._presses, (start + seconds, key, False))
            self._free_at[key] = start + seconds

    def _wait(self, until: float) -> None:
        while self._presses and self._presses[0][0] <= until:
            time, key, down = heapq.heappop(self._presses)
            self.run.run_until(max(time, 0))
            (self.run.press if down else self.run.release)(key)
        self.run.run_until(until)

    @staticmethod
    def _gap(bat, x: float, y: float) -> float:
        return math.hypot(x - (bat.x1 + bat.x2) / 2, y - (bat.y1 + bat.y2) / 2)


class Flailer(Onlooker):
    """Hammers both keys about three times a second, without looking."""

    def _decide(self, balls: list[list[float]]) -> float:
        for key in LEFT, RIGHT:
            self._hold(key, self.run.time + self._chance.uniform(0, 0.12), 0.1)
        return self._chance.uniform(0.25, 0.4)


class Aimer(Onlooker):
    """Tries each moment to flip on a copy of the game, picks the best, and then mistimes it."""

    def _decide(self, balls: list[list[float]]) -> float:
        wait = 0.25
        for bat, key in self._bats:
            for x, y, vx, vy in balls:
                gap = self._gap(bat, x, y) - 3
                wait = min(wait, max(gap / (math.hypot(vx, vy) + 15), 2 * TICK))
                coming = gap < 1 and vy > -5 and y < bat.y2 + 0.5
                if coming and self.run.time >= self._free_at[key]:
                    (self._catch if len(balls) == 1 else self._aim)(bat, key)
        return wait

    def _catch(self, bat, key: int) -> None:
        """Cradle the ball if holding the flipper up would stop it, and otherwise aim now."""
        trial = self.run.copy()
        trial.press(key)
        trial.run(CRADLE)
        resting = any(
            self._gap(bat, x, y) < 2.5 and math.hypot(vx, vy) < 3
            for x, y, vx, vy in trial.balls.tolist()
        )
        if resting and self.run.time > self._free_at[key] + 1:
            self._hold(key, self.run.time, CRADLE)
        else:
            self._aim(bat, key)

    def _aim(self, bat, key: int) -> None:
        scout, worth = self.run.copy(), []
        for _ in range(60):
            gap = min((self._gap(bat, x, y) for x, y, *_ in scout.balls.tolist()), default=9)
            if gap > 4.2:
                break
            worth.append(self._worth(scout, bat, key) if gap < 2.6 else 0.0)
            scout.step()
        if not any(worth):
            return
        spread = [math.exp(-((n * TICK / TIMING_ERROR) ** 2) / 2) for n in range(len(worth))]
        ticks = range(len(worth))
        best = max(ticks, key=lambda t: sum(w * spread[abs(t - n)] for n, w in enumerate(worth)))
        delay = max(0.0, self._chance.gauss(best * TICK, TIMING_ERROR))
        self._hold(key, self.run.time + delay, HOLD)

    def _worth(self, run: Simulation, bat, key: int) -> float:
        """Nothing for a miss, 1 for a ball sent away, and up to 3 for one that scores well."""
        shot = run.copy()
        shot.press(key)
        shot.step(4)
        speeds = (vy for x, y, _, vy in shot.balls.tolist() if self._gap(bat, x, y) < 7)
        if min(speeds, default=0) > -18:
            return 0.0
        shot.run(FORESIGHT)
        return 1 + 2 * min((shot.score - run.score) / 20_000, 1) ** 0.5
