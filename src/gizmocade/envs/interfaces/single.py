"""One game as a Gymnasium environment."""

from typing import Any

import gymnasium
from gymnasium.error import ResetNeeded

from gizmocade.envs.batch.arguments import SEEDS, checked_actions, number_in
from gizmocade.envs.batch.games import Games, SavedState
from gizmocade.envs.batch.records import Array
from gizmocade.envs.interfaces.tools import RENDER_MODES, GameTools, checked_render_mode


class GameEnv(GameTools, gymnasium.Env[Array, Any]):
    metadata = {"render_modes": RENDER_MODES, "render_fps": 15}  # noqa: RUF012

    def __init__(self, games: Games, render_mode: str | None) -> None:
        self.games, self.render_mode = games, checked_render_mode(render_mode)
        self.observation_space, self.action_space = games.observation_space, games.action_space
        self._choices, self._over = int(games.action_space.n), False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        seed = seed if seed is None else number_in(seed, SEEDS, "a seed")
        super().reset(seed=seed)
        self._over = False
        return self.games.reset([seed])[0], self._info_of(0)

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        if self._over:
            raise ResetNeeded("the episode is over; call reset")
        seen, rewards, ends, cuts = self.games.step(checked_actions(action, (), self._choices))
        terminated, truncated = ends.item(), cuts.item()
        self._over = terminated or truncated
        return seen[0], rewards.item(), terminated, truncated, self._info_of(0)

    def render(self) -> Any:
        return self.games.picture() if self.render_mode else None

    def restore_state(self, state: SavedState, row: int | None = None) -> Array:
        """Go back to a saved moment, and return the observation there."""
        observation: Array = self.games.restore_state(state, row)[0]
        self._over = bool(self.games.records["over"][0])
        return observation
