"""One game on a board, from the first serve to its place among the high scores."""

import math

from gizmocade.core.storage import Store
from gizmocade.desktop.gizmoball.play import sounds
from gizmocade.desktop.gizmoball.render.moving_layer import MovingLayer
from gizmocade.desktop.shell.sound import Speaker
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.physics.simulation import Simulation
from gizmocade.gizmoball.session.scores import ranking_of

EFFORT = 100_000  # events in one go, so that even a single tick cannot freeze the window
NUDGE_SECONDS = 0.75  # between nudges, or they would keep a ball in the air for ever
SHAKE_SECONDS = 0.25


class Game:
    def __init__(self, board: Board, store: Store, speaker: Speaker) -> None:
        self.simulation = Simulation(board)
        self.moving = MovingLayer(board, self.simulation)
        self.slowed = False
        """Whether any of it was played in slow motion or by steps, which makes it practice."""
        self.cut_short = False
        """Whether the last tick had more work than fits."""
        self.ended_at: float | None = None
        self.place = 0
        """Among the high scores, from 1, once it has ended."""
        self._nudged_at = -math.inf
        self._board = board
        self._store = store
        self._speaker = speaker
        self._sounds = sounds.Sounds(speaker)

    @property
    def over(self) -> bool:
        return self.ended_at is not None

    @property
    def shake(self) -> float:
        """How far a nudge has the table to one side, in L."""
        since = min(1, (self.simulation.time - self._nudged_at) / SHAKE_SECONDS)
        return 0.15 * math.sin(since * 12) * (1 - since)

    def tick(self, pace: float) -> None:
        """`pace` is game seconds for each real one, and 0 for a single step."""
        self.slowed |= pace < 1 and not self.over
        self.cut_short = not self.simulation.step(effort=EFFORT)
        self.moving.record()
        self._sounds.hear(self.moving.history, pace)
        if self.simulation.game_over and not self.over:
            self._end()

    def nudge(self) -> None:
        if self.simulation.time - self._nudged_at >= NUDGE_SECONDS:
            self._nudged_at = self.simulation.time
            self.simulation.nudge()
            self._speaker.play(sounds.NUDGE)

    def _end(self) -> None:
        self.ended_at = self.simulation.time
        if not self.slowed:
            detail = {"seconds": round(self.ended_at, 2)}
            ranking = ranking_of(self._board)
            self.place = self._store.add_score(ranking, self.simulation.score, detail)
        self._speaker.play(sounds.NEW_RECORD if self.place == 1 else sounds.GAME_OVER)
