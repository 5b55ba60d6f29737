"""A batch of games of Dancing Arrows."""

from abc import abstractmethod
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete

from gizmocade.arrows import Board, Ending, Grid, Puzzle, Rules, Spin, Start
from gizmocade.arrows.rules.grid import LARGEST, SMALLEST, members
from gizmocade.arrows.session.record import Record
from gizmocade.arrows.session.replay_file import save_replay
from gizmocade.arrows.session.state import Session
from gizmocade.envs.arrows import kernels
from gizmocade.envs.arrows.picture import paint
from gizmocade.envs.arrows.records import GAME, MOST_CELLS, MOVES, STAY, grid_record
from gizmocade.envs.batch.arguments import number_in, one_of
from gizmocade.envs.batch.compiling import draw
from gizmocade.envs.batch.games import STEP_LIMITS, Games, Results
from gizmocade.envs.batch.records import Array

PLANES = 8
"""The player, the arrows by heading, and the stars by their lives."""


def puzzles(
    rows: int,
    threads: int,
    size: int | str = 5,
    start: str = Start.CENTER,
    spin: str = Spin.CLOCKWISE,
    max_steps: int = 1000,
) -> "Puzzles":
    if not isinstance(size, str):
        size = str(number_in(size, range(SMALLEST, LARGEST + 1), "size"))
    grid = Grid.parse(size)
    start, spin = one_of(start, list(Start), "start"), one_of(spin, list(Spin), "spin")
    kind = CompiledPuzzles if grid.width * grid.height <= MOST_CELLS else LargePuzzles
    rules = Rules(grid, Start(start), Spin(spin))
    return kind(rows, threads, rules, number_in(max_steps, STEP_LIMITS, "max_steps"))


class Puzzles(Games):
    """Each episode is a new game with an ID of its own."""

    def __init__(self, rows: int, threads: int, rules: Rules, max_steps: int) -> None:
        super().__init__(rows, threads)
        self.rules, self.setup = rules, (rules, max_steps)
        self.observation_space = Box(0, 1, (PLANES, rules.grid.height, rules.grid.width), np.uint8)
        self.action_space = Discrete(len(MOVES))
        self.records = np.zeros(rows, GAME)
        self.log = np.zeros((rows, max_steps), np.uint8)

    @abstractmethod
    def _copy_of(self, game: int) -> Session: ...

    def _puzzle(self, game: int) -> Puzzle:
        return Puzzle(self.rules, str(self.records["_seed"][game]), quick=True)

    def _write_replay(self, game: int, path: Path) -> None:
        session = self._copy_of(game)
        board, steps = session.board, session.ticks
        letters = "".join(MOVES[action][0] for action in self.log[game, :steps])
        record = Record(session.puzzle.id, letters, steps, False, "", board.round, board.score)
        save_replay(record, path)

    def _paint(self, game: int) -> Array:
        return paint(self._copy_of(game).board)


class CompiledPuzzles(Puzzles):
    """On a grid whose cells fit a machine word."""

    def __init__(self, rows: int, threads: int, rules: Rules, max_steps: int) -> None:
        super().__init__(rows, threads, rules, max_steps)
        self._tables = grid_record(rules), self.records

    def _reset(self, chosen: Array, observations: Array) -> None:
        kernels.reset(*self._tables, chosen, observations.reshape(self.rows, -1))

    def _step(self, actions: Array, results: Results) -> None:
        seen = results[0].reshape(self.rows, -1)
        self._spread(kernels.step, *self._tables, self.log, actions, seen, *results[1:])

    def _rest(self) -> None:
        """The records hold everything."""

    def _restore_rest(self, rest: None) -> None:
        """The records hold everything."""

    def _copy_of(self, game: int) -> Session:
        state = {name: self.records[name][game].tolist() for name in GAME.names or ()}
        pawns = state["player"], tuple(state["arrows"]), tuple(state["stars"])
        number, ending = state["steps"] + (not state["hit"]), Ending.HIT if state["hit"] else None
        board = Board(self.rules.grid, *pawns, number, state["score"], ending)
        return Session(self._puzzle(game), board, state["steps"])


class LargePuzzles(Puzzles):
    """On any grid, as plain sessions."""

    def __init__(self, rows: int, threads: int, rules: Rules, max_steps: int) -> None:
        super().__init__(rows, threads, rules, max_steps)
        self._sessions: dict[int, Session] = {}

    def _reset(self, chosen: Array, observations: Array) -> None:
        for game in np.flatnonzero(chosen).tolist():
            self._start(game)
        self._observe(observations)

    def _step(self, actions: Array, results: Results) -> None:
        seen, rewards, terminated, truncated = results
        for game, action in enumerate(actions.tolist()):
            state, session = self.records[game], self._sessions[game]
            if state["over"]:
                self._start(game)
                continue
            before = session.board
            action = action if MOVES[action] in before.moves else STAY
            self.log[game, session.ticks] = action
            session.step([MOVES[action]])
            rewards[game], terminated[game] = session.board.score - before.score, session.over
            truncated[game] = session.ticks == self.log.shape[1] and not session.over
            state["steps"], state["over"] = session.ticks, terminated[game] or truncated[game]
        self._observe(seen)

    def _start(self, game: int) -> None:
        state = self.records[game]
        state["_seed"], state["steps"], state["over"] = draw(state), 0, False
        self._sessions[game] = Session.start(self._puzzle(game))

    def _observe(self, observations: Array) -> None:
        observations.fill(0)
        for game, planes in enumerate(observations.reshape(self.rows, PLANES, -1)):
            board = self._sessions[game].board
            planes[0, board.player_cell] = 1
            for plane, cells in enumerate((*board.arrow_cells, *board.star_cells), 1):
                for cell in members(cells):
                    planes[plane, cell] = 1

    def _rest(self) -> dict[int, Session]:
        return self._sessions

    def _restore_rest(self, rest: Any) -> None:
        self._sessions = rest

    def _copy_of(self, game: int) -> Session:
        return self._sessions[game].copy()
