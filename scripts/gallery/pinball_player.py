"""An automatic player for tables with free flippers and a plunger, and a survey of their shots."""

import random
from collections import Counter
from typing import NamedTuple

from gizmocade.gizmoball import Board, Simulation
from gizmocade.gizmoball.model.pinball.free_kinds import FLIPPER, PLUNGER
from gizmocade.gizmoball.model.pinball.part import Part

STILL_SPEED = 0.3  # L/s


class Outcome(NamedTuple):
    score: int
    seconds: float
    over: bool
    events: Counter[tuple[str | None, str]]
    """How often each part, or None for the game, fired each event."""
    longest_still: float
    """The most seconds for which no ball moved."""


class PinballPlayer:
    """Launches with any strength, and flips when a ball is some way along a flipper."""

    def __init__(self, board: Board, seed: int) -> None:
        self._chance = random.Random(seed)
        keyed = {board.wired(wire.consumer): wire.code for wire in board.key_connections}
        self._keys = {part: code for part, code in keyed.items() if part.kind in (FLIPPER, PLUNGER)}
        self._until = dict.fromkeys(self._keys, 0.0)
        self._aim = 0.6

    def holds(self, run: Simulation) -> set[int]:
        """The keys to have down for the next tick."""
        now, balls = run.time, run.balls.tolist()
        for part, until in self._until.items():
            assert isinstance(part, Part)
            if now > until + 0.12 and any(self._wants(part, *ball) for ball in balls):
                self._until[part] = now + (0.15 if part.kind is FLIPPER else self._pull(part))
                self._aim = self._chance.uniform(0.3, 0.95)
        return {code for part, code in self._keys.items() if now < self._until[part]}

    def _pull(self, plunger: Part) -> float:
        return plunger.own_parameters.get("pull_time", 1) * self._chance.uniform(0.8, 1.1)

    def _wants(self, part: Part, x: float, y: float, vx: float, vy: float) -> bool:
        if part.kind is PLUNGER:
            return part.distance(x, y) < 0.7 and abs(vy) < 1
        x, y = x + vx / 40, y + vy / 40
        (bat,) = part.figures
        along = (x - bat.x1) / (bat.x2 - bat.x1)
        return part.distance(x, y) < 0.9 and along > (self._aim if vy < 12 else 0.1)


def play_pinball(board: Board, seed: int, limit: float) -> Outcome:
    """Play until the game is over or `limit` seconds have passed."""
    run, player = Simulation(board), PinballPlayer(board, seed)
    events: Counter[tuple[str | None, str]] = Counter()
    moved_at = longest_still = 0.0
    while not run.game_over and run.time < limit:
        keys, heard = player.holds(run), run.pinball.fired_count
        for code in keys ^ run.held_keys:
            (run.press if code in keys else run.release)(code)
        run.step()
        events.update(fired[1:] for fired in run.pinball.fired(heard))
        if (abs(run.balls[:, 2:]) > STILL_SPEED).any():
            moved_at = run.time
        longest_still = max(longest_still, run.time - moved_at)
    return Outcome(run.score, run.time, run.game_over, events, longest_still)


def shots_from(run: Simulation, key: str, ticks: int, seconds: float) -> list[list[str]]:
    """For a flip at each of the next ticks, what the ball hits in the seconds after it."""
    run, shots = run.copy(), []
    for _ in range(ticks):
        shot = run.copy()
        shot.press(key)
        shots.append([hit.gizmo for hit in shot.stream(seconds)])
        run.step()
    return shots
