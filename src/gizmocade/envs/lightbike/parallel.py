"""Light Bike for two to four agents, as PettingZoo sees it."""

import copy
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Box, Discrete
from pettingzoo import ParallelEnv

from gizmocade.envs.batch.arguments import SEEDS, checked_actions, number_in, refusal
from gizmocade.envs.batch.games import SavedState
from gizmocade.envs.batch.records import Array
from gizmocade.envs.interfaces.options import single_options
from gizmocade.envs.interfaces.single import GameEnv
from gizmocade.envs.interfaces.tools import GameTools, checked_render_mode
from gizmocade.envs.lightbike.observations import BLOCKED, ME, TURNS
from gizmocade.envs.lightbike.rounds import SELF, Rounds
from gizmocade.lightbike.maps.lineup import PLAYER_COUNTS

ByAgent = dict[str, Any]


class LightBikeParallelEnv(GameTools, ParallelEnv):  # type: ignore[misc]
    """An agent leaves `agents` when its bike crashes, or when it has won."""

    games: Rounds
    metadata = GameEnv.metadata | {"name": "lightbike_v0"}

    def __init__(self, players: int = 2, render_mode: str | None = None, **options: Any) -> None:
        players = number_in(players, PLAYER_COUNTS, "players")
        options = single_options(Rounds, options, without=["opponent"])
        self.games = games = Rounds(players, 1, players, opponent=SELF, **options)
        self.render_mode = checked_render_mode(render_mode)
        self._seats = {name: seat for seat, name in enumerate(games.names)}
        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        self.observation_spaces = {name: copy.copy(games.observation_space) for name in self._seats}
        self.state_space = Box(0, ME + players - 1, games.grid_shape, np.uint8)
        self.action_spaces = {name: copy.copy(games.action_space) for name in self._seats}

    def observation_space(self, agent: str) -> Box:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[ByAgent, ByAgent]:
        seen = self.games.reset([seed if seed is None else number_in(seed, SEEDS, "a seed")])
        self._find_agents()
        return self._by_agent(seen), self._infos()

    def step(self, actions: Mapping[str, Any]) -> tuple[ByAgent, ...]:
        """Every agent in `agents` needs an action. Those of bikes that have crashed are ignored."""
        if not self.agents:
            raise ResetNeeded("no bike is riding; call reset")
        given = set(actions) if isinstance(actions, Mapping) else set()
        if not set(self.agents) <= given <= self._seats.keys():
            raise refusal("the actions", f"a dict with one for {', '.join(self.agents)}", actions)
        row = np.zeros(len(self._seats), np.int64)
        for name in self.agents:
            (row[self._seats[name]],) = checked_actions(actions[name], (), len(TURNS))
        seen, *figures = self.games.step(row)
        results = self._by_agent(seen), *(self._by_agent(each.tolist()) for each in figures)
        infos = self._infos()
        self._find_agents()
        return *results, infos

    def state(self) -> Array:
        """The whole map, as in a `grid`, but with 2 + N for the bike of player N."""
        cells, heads = self.games.board(0)
        grid: Array = np.minimum(cells, BLOCKED)
        for player, (x, y) in heads.items():
            grid[y, x] = ME + player
        return grid

    def render(self) -> Array | None:
        return self.games.picture() if self.render_mode else None

    def restore_state(self, state: SavedState) -> ByAgent:
        """Go back to a saved moment, and return the observations there."""
        seen = self.games.restore_state(state)
        self._find_agents()
        return self._by_agent(seen)

    def _find_agents(self) -> None:
        game = self.games.records[0]
        riding = 0 if game["over"] else int(game["riding"])
        self.agents = [name for name, seat in self._seats.items() if riding >> seat & 1]

    def _infos(self) -> ByAgent:
        return {name: self._info_of(self._seats[name]) for name in self.agents}

    def _by_agent(self, values: Any) -> ByAgent:
        return {name: values[self._seats[name]] for name in self.agents}
