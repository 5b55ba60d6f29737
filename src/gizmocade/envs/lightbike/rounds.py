"""A batch of Light Bike rounds."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Discrete

from gizmocade.envs.batch.arguments import (
    ArgumentError,
    checked_actions,
    number_in,
    one_of,
    refusal,
)
from gizmocade.envs.batch.games import STEP_LIMITS, Games, Results, SavedState
from gizmocade.envs.batch.records import Array
from gizmocade.envs.lightbike import kernels
from gizmocade.envs.lightbike.maps import MapPool
from gizmocade.envs.lightbike.observations import (
    HEADINGS,
    OBSERVATIONS,
    RIVAL,
    TURNS,
    VIEW,
    Policy,
)
from gizmocade.envs.lightbike.opponent import OPPONENT, LevelOpponent
from gizmocade.envs.lightbike.picture import paint
from gizmocade.lightbike.bike import TOWARDS
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.compass import Cell
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.rules import Input, Round
from gizmocade.lightbike.session.replay import Replay, RoundTimeline, record
from gizmocade.lightbike.session.replay_file import save_replay
from gizmocade.lightbike.session.session import Session

RANDOM, SELF = "random", "self"
OPPONENTS = (RANDOM, *Level, SELF)

MapSource = str | os.PathLike[str] | Map


class Rounds(Games):
    """Each episode draws a map and a seat. With `self`, agents ride every bike."""

    def __init__(
        self,
        rows: int,
        threads: int,
        players: int,
        *,
        map: MapSource | Sequence[MapSource] = "pocket",
        opponent: str | Policy = RANDOM,
        observation: str = "view",
        seat: int | None = None,
        max_steps: int = STEP_LIMITS[-1],
    ) -> None:
        if not (callable(opponent) or (isinstance(opponent, str) and opponent in OPPONENTS)):
            raise refusal("opponent", f"one of {', '.join(OPPONENTS)} or a function", opponent)
        self._policy = opponent if callable(opponent) else None
        rival = "opponent" if callable(opponent) else opponent
        super().__init__(rows, threads, players if rival == SELF else 1)
        self.names = [f"player_{n}" for n in range(players)] if rival == SELF else ["agent", rival]
        sees_grid = one_of(observation, OBSERVATIONS, "observation") == "grid"
        seat = kernels.AT_RANDOM if seat is None else number_in(seat, range(players), "seat")
        max_steps = number_in(max_steps, STEP_LIMITS, "max_steps")
        self._maps = maps = MapPool(map, players)
        self._level = LevelOpponent(Level(rival), maps) if rival in list(Level) else None
        self.setup = maps.sources, players, rival, observation, seat, max_steps
        self.grid_shape = maps.height, maps.width
        shape = self.grid_shape if sees_grid else (VIEW, VIEW)
        self.observation_space = Box(0, RIVAL, shape, np.uint8)
        self.action_space = Discrete(len(TURNS))

        strides = [heading.dy * maps.pitch + heading.dx for heading in HEADINGS]
        setup = players, self.seats, seat, max_steps, maps.pitch, strides, sees_grid
        self._setups = np.array([setup], kernels.SETUP)
        self.records = np.zeros(self.count, kernels.ROUND)
        self._cells = np.zeros((self.count, maps.cells.shape[1]), np.uint8)
        self._facts = np.zeros((2, self.rows), np.uint8)
        self._plans = np.full(self.count, None)
        own = self.records, self._cells, self._facts
        self._tables = self._setups, maps.spans, maps.cells, maps.starts, *own
        longest = min(max_steps, maps.height * maps.width // 2 + 1)  # two cells a step
        self.log = np.zeros((self.count, longest), np.uint8)
        self._headings = np.full(self.count, kernels.AT_RANDOM, np.int64)

    def facts(self) -> dict[str, Array]:
        facts = self._facts.copy()
        return {"seat": facts[kernels.SEAT], "crash": facts[kernels.CRASH]}

    def labels(self) -> dict[str, str]:
        return {"map": self._maps.name_of(int(self.records["map"][0]))}

    def board(self, game: int) -> tuple[Array, dict[int, Cell]]:
        """A game's cells, and where each bike that is riding is."""
        self._need_start()
        state = self.records[game]
        heads = enumerate(state["heads"].tolist())
        riding = {n: self._maps.cell_at(head) for n, head in heads if state["riding"] >> n & 1}
        return self._maps.without_border(self._cells[game]), riding

    def _reset(self, chosen: Array, observations: Array) -> None:
        self._lay_out_maps(chosen)
        kernels.reset(*self._tables, chosen, observations)

    def _step(self, actions: Array, results: Results) -> None:
        if self._policy:
            self._ask_policy(self._policy)
        elif self._level:
            self._spread(self._level.choose, self.records, self._cells, self._plans, self._headings)
        self._lay_out_maps()
        self._spread(kernels.step, *self._tables, self.log, actions, self._headings, *results)

    def _lay_out_maps(self, starting: Array | None = None) -> None:
        """Those that some games are about to draw: by default, the games that are over."""
        if not self._maps.is_laid_out:
            twins = self.records[self.records["over"] if starting is None else starting]
            kernels.draw_maps(self._maps.spans, twins)
            self._maps.lay_out(twins["map"])

    def _ask_policy(self, policy: Policy) -> None:
        seen = self._new_observations()
        kernels.look(self._setups, self.records, self._cells, OPPONENT, seen)
        actions = checked_actions(policy(seen), (self.rows,), len(TURNS), "the opponent's")
        self._headings[:] = self.records["headings"][:, OPPONENT] + np.take(TURNS, actions) & 3

    def _rest(self, games: slice) -> tuple[Array, ...]:
        return self._cells[games], self._facts[:, self._rows_of(games)], self._plans[games]

    def _restore_rest(self, games: slice, rest: Any) -> None:
        self._cells[games], self._facts[:, self._rows_of(games)], self._plans[games] = rest

    def _upgraded(self, state: SavedState) -> SavedState:
        """In version 1 every bike had its own seat, and a round had no limit on its steps."""
        kind, rows, seats, setup = state.setup
        if kind != type(self).__name__:
            return state
        if any(isinstance(source, str) for source in self._maps.sources):
            names = [arena.name for arena in setup[0]]
            raise ArgumentError(f"that state is of fixed maps; restore it with map={names}")
        seat = 0 if self._setups["first_seat"][0] == 0 else kernels.AT_RANDOM
        facts = np.zeros((2, rows), np.uint8)
        facts[kernels.SEAT] = np.arange(rows) % seats
        games, setup = rows // seats, (*setup, seat, STEP_LIMITS[-1])
        rest = state.rest, facts, np.full(games, None)
        return replace(state, setup=(kind, games, seats, setup), rest=rest)

    def _rows_of(self, games: slice) -> slice:
        return slice(games.start * self.seats, games.stop * self.seats)

    def _timeline(self, game: int) -> RoundTimeline:
        state, seat = self.records[game], self._facts[kernels.SEAT, game * self.seats]
        timeline = record(Session(self._maps.first_round(int(state["map"]), int(seat))))
        for headings in self.log[game, : state["steps"]].tolist():
            timeline.play(_logged_inputs(timeline.session.round, headings))
        return timeline

    def _copy_of(self, game: int) -> Round:
        return self._timeline(game).session.round

    def _write_replay(self, game: int, path: Path) -> None:
        save_replay(Replay.of(self._timeline(game), self.names), path)

    def _paint(self, game: int) -> Array:
        cells, heads = self.board(game)
        return paint(cells, heads.values())


def _logged_inputs(game: Round, headings: int) -> list[Input]:
    """The inputs of a step in the log, which has two bits for each bike's heading."""
    return [
        Input(player, TOWARDS[heading])
        for player, bike in enumerate(game.bikes)
        if bike.alive and (heading := HEADINGS[headings >> 2 * player & 3]) is not bike.heading
    ]
