"""The adapter for Stable-Baselines3, which has its own kind of vector environment."""

from typing import Any

import numpy as np
from gymnasium.vector import VectorEnv
from stable_baselines3.common.vec_env import VecEnv

from gizmocade.envs.batch.arguments import refusal
from gizmocade.envs.batch.records import Array

Rows = int | list[int] | None


class SB3VecEnv(VecEnv):  # type: ignore[misc]
    """Wraps what `gymnasium.make_vec` returns. An episode's last step also starts the next."""

    def __init__(self, env: VectorEnv[Array, Array, Array]) -> None:
        if not isinstance(env, VectorEnv):
            raise refusal("the environment", "what gymnasium.make_vec returns", env)
        self.env = env
        super().__init__(env.num_envs, env.single_observation_space, env.single_action_space)

    def reset(self) -> Array:
        observations, _ = self.env.reset(seed=self._seeds)
        self._reset_seeds()
        return observations

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Array, Array, Array, list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, _ = self.env.step(self._actions)
        dones = terminated | truncated
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        if dones.any():
            for row in np.flatnonzero(dones).tolist():
                infos[row]["terminal_observation"] = observations[row]
                infos[row]["TimeLimit.truncated"] = not terminated[row]
            observations, _ = self.env.reset(options={"reset_mask": dones})
        return observations, rewards, dones, infos

    def get_images(self) -> list[Any]:
        return list(self.env.render() or [None] * self.num_envs)

    def close(self) -> None:
        self.env.close()

    # The rows are one object, so these act on it once and give each row the same answer.

    def get_attr(self, attr_name: str, indices: Rows = None) -> list[Any]:
        return self._for_each(getattr(self.env.unwrapped, attr_name), indices)

    def set_attr(self, attr_name: str, value: Any, indices: Rows = None) -> None:
        setattr(self.env.unwrapped, attr_name, value)

    def env_method(
        self, method_name: str, *arguments: Any, indices: Rows = None, **options: Any
    ) -> list[Any]:
        method = getattr(self.env.unwrapped, method_name)
        return self._for_each(method(*arguments, **options), indices)

    def env_is_wrapped(self, wrapper_class: type, indices: Rows = None) -> list[Any]:
        return self._for_each(False, indices)

    def _for_each(self, answer: object, indices: Rows) -> list[Any]:
        return [answer for _ in self._get_indices(indices)]
