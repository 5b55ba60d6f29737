"""A batch of games as a Gymnasium vector environment."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from gizmocade.envs.batch.arguments import SEEDS, checked_actions, number_in, refusal
from gizmocade.envs.batch.games import Games, SavedState
from gizmocade.envs.batch.records import Array
from gizmocade.envs.interfaces.single import GameEnv
from gizmocade.envs.interfaces.tools import GameTools, checked_render_mode


class GameVectorEnv(GameTools, VectorEnv[Array, Array, Array]):
    """The step after an episode's last starts the next, as Gymnasium's own vectors do."""

    metadata = GameEnv.metadata | {"autoreset_mode": AutoresetMode.NEXT_STEP}

    def __init__(self, games: Games, render_mode: str | None) -> None:
        self.games, self.num_envs = games, games.rows
        self.render_mode = checked_render_mode(render_mode)
        self.single_observation_space = games.observation_space
        self.single_action_space = games.action_space
        self.observation_space = batch_space(games.observation_space, games.rows)
        self.action_space = batch_space(games.action_space, games.rows)
        self._choices = int(games.action_space.n)
        every_row = np.broadcast_to(True, games.rows)  # read-only, so that steps can share it
        self._masks = {f"_{name}": every_row for name in games.facts()}

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Array, dict[str, Any]]:
        """Row N gets `seed + N`. The option `reset_mask` says which rows to reset."""
        if not isinstance(options, Mapping | None):
            raise refusal("options", "a dict", options)
        rows = (options or {}).get("reset_mask")
        if rows is not None:
            rows = np.asarray(rows)
            if rows.dtype != np.bool_ or rows.shape != (self.num_envs,):
                raise refusal("reset_mask", f"a row of {self.num_envs} booleans", rows)
        return self.games.reset(self._seeds(seed), rows), self.games.facts() | self._masks

    def step(self, actions: Array) -> tuple[Array, Array, Array, Array, dict[str, Any]]:
        results = self.games.step(checked_actions(actions, (self.num_envs,), self._choices))
        return *results, self.games.facts() | self._masks

    def render(self) -> Any:
        return tuple(map(self.games.picture, range(self.num_envs))) if self.render_mode else None

    def restore_state(self, state: SavedState, row: int | None = None) -> Array:
        """Go back to a saved moment, in one game or all, and return every row's observation."""
        return self.games.restore_state(state, row)

    def close_extras(self, **_: Any) -> None:
        self.games.close()

    def _seeds(self, seed: int | Sequence[int | None] | None) -> Sequence[int | None]:
        """A seed for each game: that of its first row."""
        seats = self.games.seats
        if seed is None:
            return ()
        if not isinstance(seed, list | tuple):
            first = number_in(seed, SEEDS, "a seed")
            super().reset(seed=first)
            return range(first, first + self.num_envs, seats)
        if len(seed) != self.num_envs:
            raise refusal("the seeds", f"one number or a list of {self.num_envs}", seed)
        return [n if n is None else number_in(n, SEEDS, "a seed") for n in seed[::seats]]
