"""A batch of games of Dancing Arrows."""

from dataclasses import replace
from pathlib import Path

import numpy as np
from gymnasium.spaces import Box, Discrete

from gizmocade.arrows import Board, Ending, Grid, Puzzle, Rules, Spin, Start
from gizmocade.arrows.rules.grid import LARGEST, SMALLEST
from gizmocade.arrows.session.record import Record
from gizmocade.arrows.session.replay_file import save_replay
from gizmocade.arrows.session.state import Session
from gizmocade.envs.arrows import kernels
from gizmocade.envs.arrows.picture import paint
from gizmocade.envs.arrows.records import MOVES, game_type, grid_record, pack, unpacked, words_for
from gizmocade.envs.batch.arguments import number_in, one_of, refusal
from gizmocade.envs.batch.games import STEP_LIMITS, Games, Results, SavedState
from gizmocade.envs.batch.records import Array

PLANES = 8
"""The player, the arrows by heading, and the stars by their lives."""


class Puzzles(Games):
    """Each episode is a new game with an ID of its own."""

    def __init__(
        self,
        rows: int,
        threads: int,
        *,
        size: int | str = 5,
        start: str = Start.CENTER,
        spin: str = Spin.CLOCKWISE,
        max_steps: int = 1000,
    ) -> None:
        super().__init__(rows, threads)
        if isinstance(size, list | tuple):
            raise refusal("size", 'one number, or text such as "9x7"', size)
        if not isinstance(size, str):
            size = str(number_in(size, range(SMALLEST, LARGEST + 1), "size"))
        grid, max_steps = Grid.parse(size), number_in(max_steps, STEP_LIMITS, "max_steps")
        start, spin = one_of(start, list(Start), "start"), one_of(spin, list(Spin), "spin")
        self.rules = rules = Rules(grid, Start(start), Spin(spin))
        self.setup = rules, max_steps
        self.observation_space = Box(0, 1, (PLANES, grid.height, grid.width), np.uint8)
        self.action_space = Discrete(len(MOVES))
        self.records = np.zeros(rows, game_type(words := words_for(grid)))
        self.log = np.zeros((rows, max_steps), np.uint8)
        self._tables = (0,) * words, grid_record(rules), self.records
        self._labelled = -1, ""  # a seed and its ID, which takes longer to write than a step

    def facts(self) -> dict[str, Array]:
        return {"score": self.records["score"].copy(), "seed": self.records["_seed"].copy()}

    def labels(self) -> dict[str, str]:
        if (seed := self.records["_seed"].item(0)) != self._labelled[0]:
            self._labelled = seed, self._puzzle(0).id
        return {"id": self._labelled[1]}

    def _reset(self, chosen: Array, observations: Array) -> None:
        kernels.reset(*self._tables, chosen, observations.reshape(self.rows, -1))

    def _step(self, actions: Array, results: Results) -> None:
        seen = results[0].reshape(self.rows, -1)
        self._spread(kernels.step, *self._tables, self.log, actions, seen, *results[1:])

    def _rest(self, games: slice) -> None:
        """The records hold everything."""

    def _restore_rest(self, games: slice, rest: None) -> None:
        """The records hold everything."""

    def _upgraded(self, state: SavedState) -> SavedState:
        """Version 1 kept a game as a session if its grid's cells did not fit in a word."""
        kind, *setup = state.setup
        if kind not in ("CompiledPuzzles", "LargePuzzles"):
            return state
        records = _records_of(state.rest, state.records) if state.rest else state.records
        return replace(state, setup=(type(self).__name__, *setup), records=records, rest=None)

    def _puzzle(self, game: int) -> Puzzle:
        return Puzzle(self.rules, str(self.records["_seed"][game]), quick=True)

    def _copy_of(self, game: int) -> Session:
        state = self.records[game]
        player, steps, score, hit = (int(state[n]) for n in ("player", "steps", "score", "hit"))
        pawns = player, unpacked(state["arrows"]), unpacked(state["stars"])
        number, ending = steps + (not hit), Ending.HIT if hit else None
        board = Board(self.rules.grid, *pawns, number, score, ending)
        return Session(self._puzzle(game), board, steps)

    def _write_replay(self, game: int, path: Path) -> None:
        session = self._copy_of(game)
        board, steps = session.board, session.ticks
        letters = "".join(MOVES[action][0] for action in self.log[game, :steps])
        record = Record(session.puzzle.id, letters, steps, False, "", board.round, board.score)
        save_replay(record, path)

    def _paint(self, game: int) -> Array:
        return paint(self._copy_of(game).board)


def _records_of(sessions: dict[int, Session], old: Array) -> Array:
    words = words_for(sessions[0].board.grid)
    records = np.zeros(len(old), game_type(words))
    for name in ("stream", "draws", "steps", "over", "_seed"):
        records[name] = old[name]
    for game, session in sessions.items():
        board, state = session.board, records[game]
        state["player"], state["score"], state["hit"] = board.player_cell, board.score, board.lost
        pack(board.arrow_cells, words, state["arrows"])
        pack(board.star_cells, words, state["stars"])
    return records
