"""Games of one kind, side by side in arrays. Each interface is a thin layer on this."""

import copy
import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete

from gizmocade.core.scrambling import LARGEST_WORD
from gizmocade.envs.batch.arguments import ArgumentError, number_in, refusal
from gizmocade.envs.batch.records import Array

Results = tuple[Array, Array, Array, Array]
"""Observations, rewards, and whether each row's episode has terminated or been truncated."""

ROW_COUNTS, THREAD_COUNTS, STEP_LIMITS = range(1, 2**20 + 1), range(1, 257), range(1, 10**6 + 1)
STATE_VERSION = 2
"""Users keep pickled states. To change what one holds, add one, and upgrade the earlier ones."""


@dataclass(frozen=True)
class SavedState:
    """All that decides how some games go on. It can be pickled, and restored again and again."""

    setup: tuple[Any, ...] = field(repr=False)
    records: Array = field(repr=False)
    log: Array = field(repr=False)
    rest: Any = field(repr=False)
    version: int = field(default=1, repr=False)  # which a pickle of the first does not hold


class Games(ABC):
    """A *row* is an agent's seat, and a game has `seats` of them next to each other."""

    observation_space: Box
    action_space: "Discrete[np.int64]"
    setup: object
    """Equal for two batches of the same size that can take each other's states."""
    records: Array
    """One for each game, with the `COMMON_FIELDS`."""
    log: Array
    """For each game, what was played in each step of its episode."""

    def __init__(self, rows: int, threads: int, seats: int = 1) -> None:
        self.rows, self.seats = number_in(rows, ROW_COUNTS, "num_envs"), seats
        if rows % seats:
            raise refusal("num_envs", f"a multiple of {seats}, since each game has {seats}", rows)
        self.count = self.rows // seats
        threads = min(number_in(threads, THREAD_COUNTS, "threads"), self.count)
        self._shares = list(pairwise(self.count * n // threads for n in range(threads + 1)))
        self._pool: ThreadPoolExecutor | None = None
        self._started = False

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_pool": None}

    def reset(self, seeds: Sequence[int | None] | None = None, rows: Array | None = None) -> Array:
        """Start new episodes in some rows or in all, and observe every row.

        A game that is given no seed goes on with its stream of chance.
        """
        chosen = np.ones(self.count, np.bool_)
        if not self._started:
            self.records["stream"] = np.random.default_rng().integers(LARGEST_WORD, size=self.count)
        elif rows is not None:
            chosen = np.asarray(rows.reshape(self.count, self.seats).any(axis=1))
        for game, seed in enumerate(seeds or ()):
            if seed is not None and chosen[game]:
                self.records["stream"][game], self.records["draws"][game] = seed & LARGEST_WORD, 0
        self._started = True
        observations = self._new_observations()
        self._reset(chosen, observations)
        return observations

    def step(self, actions: Array) -> Results:
        """Play checked actions. A game that was over ignores them, and starts again."""
        self._need_start()
        rows = self.rows
        flags = np.zeros(rows, np.bool_), np.zeros(rows, np.bool_)
        results = self._new_observations(), np.zeros(rows, np.float32), *flags
        self._step(actions, results)
        return results

    def save_state(self, row: int | None = None) -> SavedState:
        """The state of one row's game, or of them all."""
        self._need_start()
        games = self._games_in(row)
        records, rest = self.records[games].copy(), copy.deepcopy(self._rest(games))
        log = self.log[games, : records["steps"].max()].copy()
        return SavedState(self._identity(games), records, log, rest, STATE_VERSION)

    def restore_state(self, state: SavedState, row: int | None = None) -> Array:
        """Returns the observations of every row."""
        if not isinstance(state, SavedState):
            raise refusal("a state", "what save_state returned", state)
        games = self._games_in(row)
        if state.version > STATE_VERSION:
            raise ArgumentError("that state needs a newer Gizmocade")
        if state.version == 1:
            state = self._upgraded(state)
        if state.setup != self._identity(games) or state.records.dtype != self.records.dtype:
            raise ArgumentError(
                "that state is of another number of rows, or of an environment that was made "
                "with other arguments"
            )
        self.records[games], self.log[games, : state.log.shape[1]] = state.records, state.log
        self._restore_rest(games, copy.deepcopy(state.rest))
        self._started = True
        return self.reset(rows=np.zeros(self.rows, np.bool_))

    def save_replay(self, path: str | os.PathLike[str], row: int = 0) -> None:
        if not isinstance(path, str | os.PathLike):
            raise refusal("a replay's path", "text or a Path", path)
        self._write_replay(self._game_in(row), Path(path))

    @abstractmethod
    def facts(self) -> dict[str, Array]:
        """For `info`: new arrays, with a number for each row."""

    def labels(self) -> dict[str, str]:
        """For `info` too, but only of the first game: in a vector, text would slow every step."""
        return {}

    def picture(self, row: int = 0) -> Array:
        """Rows of RGB pixels."""
        return self._paint(self._game_in(row))

    def game(self, row: int = 0) -> Any:
        """A copy of a row's game, as the game's own Python API has it."""
        return self._copy_of(self._game_in(row))

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown()
        self._pool = None

    def _spread(self, kernel: Callable[..., object], *arguments: object) -> None:
        """Call a kernel on each thread, with the first and the end of its share of the games."""
        mine, *others = self._shares
        if not others:
            kernel(*mine, *arguments)
            return
        pool = self._pool = self._pool or ThreadPoolExecutor(len(others))
        jobs = [pool.submit(kernel, *share, *arguments) for share in others]
        try:
            kernel(*mine, *arguments)
        finally:
            for job in jobs:
                job.result()

    def _identity(self, games: slice) -> tuple[Any, ...]:
        return type(self).__name__, games.stop - games.start, self.seats, self.setup

    def _upgraded(self, state: SavedState) -> SavedState:
        """A state of version 1 as it would be saved now. Another game's is left as it is."""
        return state

    def _new_observations(self) -> Array:
        space = self.observation_space
        return np.empty((self.rows, *space.shape), space.dtype)

    def _need_start(self) -> None:
        if not self._started:
            raise ResetNeeded("no episode has begun; call reset first")

    def _game_in(self, row: int) -> int:
        self._need_start()
        return number_in(row, range(self.rows), "the row") // self.seats

    def _games_in(self, row: int | None) -> slice:
        if row is None:
            return slice(0, self.count)
        game = self._game_in(row)
        return slice(game, game + 1)

    @abstractmethod
    def _reset(self, chosen: Array, observations: Array) -> None:
        """Start the chosen games again, and observe them all."""

    @abstractmethod
    def _step(self, actions: Array, results: Results) -> None:
        """Fill in the results, of which all but the observations start as zeros."""

    @abstractmethod
    def _rest(self, games: slice) -> Any:
        """The state that is neither in the records nor in the log."""

    @abstractmethod
    def _restore_rest(self, games: slice, rest: Any) -> None: ...

    @abstractmethod
    def _write_replay(self, game: int, path: Path) -> None: ...

    @abstractmethod
    def _paint(self, game: int) -> Array: ...

    @abstractmethod
    def _copy_of(self, game: int) -> Any: ...
