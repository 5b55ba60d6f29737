"""A batch of games on one board."""

import os
import warnings
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete

from gizmocade.envs.batch.arguments import ArgumentError, number_in, refusal
from gizmocade.envs.batch.games import STEP_LIMITS, Games, Results
from gizmocade.envs.batch.records import Array
from gizmocade.envs.gizmoball.kernels import records, stepping
from gizmocade.envs.gizmoball.kernels.observing import BALL_SIZE, LIMIT
from gizmocade.envs.gizmoball.keys import chords_of, key_codes, wires_of
from gizmocade.envs.gizmoball.picture import TablePainter
from gizmocade.envs.gizmoball.run import OpenSimulation
from gizmocade.gizmoball.api import BoardWarning
from gizmocade.gizmoball.boards import open_board
from gizmocade.gizmoball.fileformat.problems import first_few
from gizmocade.gizmoball.model.board import Board
from gizmocade.gizmoball.model.kinds import SPAWNER
from gizmocade.gizmoball.physics.memory import Memory
from gizmocade.gizmoball.physics.simulation import Simulation
from gizmocade.gizmoball.session.game import Game
from gizmocade.gizmoball.session.replay import lines_of
from gizmocade.gizmoball.session.replay_file import save_replay

_ONLY_OBSERVE = -1


class Tables(Games):
    """Games on one board. At each tick, an action's keys wait with a chance of `sticky`."""

    def __init__(
        self,
        rows: int,
        threads: int,
        *,
        board: str | os.PathLike[str] | Board = "supernova",
        keys: list[str | int] | None = None,
        ticks_per_step: int = 4,
        sticky: float = 0.0,
        balls: int = 2,
        max_steps: int = 9000,
    ) -> None:
        super().__init__(rows, threads)
        self.ticks = ticks = number_in(ticks_per_step, range(1, 61), "ticks_per_step")
        balls = number_in(balls, range(1, 1001), "balls")
        max_steps = number_in(max_steps, STEP_LIMITS, "max_steps")
        if not isinstance(sticky, int | float | np.floating) or not 0 <= sticky < 1:
            raise refusal("sticky", "a chance of at least 0 and less than 1", sticky)
        self._board = _opened(board)
        self._codes = codes = key_codes(self._board.table, keys)
        self.setup = lines_of(self._board), codes, ticks, sticky, balls, max_steps
        self._start = start = OpenSimulation(self._board)
        start.release_all()  # nobody is holding those that were down in a saved game
        start.finish_instant()
        _warn_if_unplayable(self._board.table, start)

        chords, shown = chords_of(len(codes)), np.array(start.lamps_and_targets, np.int64)
        self.held_by = [[codes[k] for k in chord if k != records.NO_KEY] for chord in chords]
        """The codes of each action's keys."""
        self.action_space = Discrete(len(chords))
        size = balls * BALL_SIZE + 2 * len(codes) + len(start.flipper_names) + len(shown) + 1
        self.observation_space = Box(-LIMIT, LIMIT, (size,), np.float32)

        origin = start.step_after(0)
        setup = ticks, sticky, origin, start.steps_per_tick, balls, len(codes), start.lives or 1
        self.records = np.zeros(rows, records.GAME)
        self.log = np.zeros((rows, max_steps), records.PLAYED)
        self._tables = np.array([setup], records.SETUP), chords, shown, self.records
        uneven = range(max_steps * ticks + 1 if origin % 1 else 0)  # saved between two ticks
        self._timing = wires_of(start, codes), np.array([*map(start.step_after, uneven)], float)
        self._keep([start.memory] * rows)  # until the first reset

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._keep(self._memories)  # which have new addresses

    def facts(self) -> dict[str, Array]:
        return {"score": self.records["score"].copy()}

    def _reset(self, chosen: Array, observations: Array) -> None:
        self._begin(chosen)
        stepping.look(*self._tables, self._worlds, observations)

    def _begin(self, chosen: Array) -> None:
        games = np.flatnonzero(chosen)
        for game in games.tolist():
            memory = self._memories[game] = self._start.memory.copy()
            self._worlds[game] = memory.handle
        if len(games):
            for field in ("steps", "over", "held", "stage"):
                self.records[field][games] = 0
            self.records["score"][games] = self._start.score

    def _step(self, actions: Array, results: Results) -> None:
        over, stages = self.records["over"], self.records["stage"]
        if np.count_nonzero(over):
            actions[over] = _ONLY_OBSERVE
            self._begin(over)
        arguments = *self._tables, self._worlds, *self._timing, self.log, actions, *results
        self._spread(stepping.step, *arguments)
        if np.count_nonzero(stages):
            self._spread(self._finish_paused, *arguments)

    def _finish_paused(self, first: int, end: int, *arguments: Any) -> None:
        stages = self.records["stage"]
        for game in (first + np.flatnonzero(stages[first:end])).tolist():
            while stages[game] != stepping.DONE:
                if self._memories[game].world["needs_room"]:
                    self._memories[game].make_room()
                stepping.step(game, game + 1, *arguments)

    def _rest(self, games: slice) -> list[Memory]:
        return self._memories[games]

    def _restore_rest(self, games: slice, rest: list[Memory]) -> None:
        self._memories[games], self._worlds[games] = rest, [memory.handle for memory in rest]

    def _keep(self, memories: list[Memory]) -> None:
        self._memories, self._worlds = memories, np.array([memory.handle for memory in memories])

    def _copy_of(self, game: int) -> Simulation:
        state = self.records[game]
        ticks, keys = int(state["steps"]) * self.ticks, self.held_by[state["held"]]
        return self._start.moved_on(self._memories[game], ticks, keys)

    def _write_replay(self, game: int, path: Path) -> None:
        live = Game(self._board)
        for action, delay in self.log[game, : self.records["steps"][game]].tolist():
            for tick in range(self.ticks):
                if tick == delay:
                    self._hold(live, self.held_by[action])
                live.tick()
                live.timeline.mark()
        save_replay(live.replay(), path)

    def _hold(self, live: Game, codes: list[int]) -> None:
        """Release and press keys until just these are down, in the kernel's order."""
        for code in sorted(live.held_keys.difference(codes), key=self._codes.index):
            live.release(code)
        for code in codes:
            live.press(code)

    @cached_property
    def _painter(self) -> TablePainter:
        return TablePainter(self._start)

    def _paint(self, game: int) -> Array:
        return self._painter.paint(self._copy_of(game))


def _warn_if_unplayable(table: Board, start: Simulation) -> None:
    if not len(start.balls) and not any(each.kind is SPAWNER for each in start.gizmos):
        warnings.warn("the board has no ball, so nothing will happen", BoardWarning, stacklevel=2)
    elif not table.key_connections:
        warnings.warn("the board has no keys for an agent to press", BoardWarning, stacklevel=2)


def _opened(given: object) -> Board:
    if isinstance(given, Board):
        return given.copy()
    if not isinstance(given, str | os.PathLike):
        raise refusal("board", "a bundled board's name, a file or a Board", given)
    reading = open_board(given)
    if reading.errors:
        raise ArgumentError(reading.errors[0].located(os.fspath(given)))
    if reading.warnings:
        warnings.warn(first_few(os.fspath(given), reading.warnings), BoardWarning, stacklevel=2)
    return reading.board
