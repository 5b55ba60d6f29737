"""The adapter for Stable-Baselines3, which has its own kind of vector environment."""

import time
from typing import Any

import numpy as np
from gymnasium.vector import VectorEnv, VectorWrapper
from gymnasium.wrappers.vector import DictInfoToList, NormalizeObservation, NormalizeReward
from stable_baselines3.common.monitor import Monitor
from stable_baselines3.common.vec_env import VecEnv

from gizmocade.envs.batch.arguments import ArgumentError, refusal
from gizmocade.envs.batch.records import Array

Rows = int | list[int] | None

_NORMALIZE = "cannot reset some rows alone; use VecNormalize(SB3VecEnv(games)) instead"
_UNFIT = {
    NormalizeObservation: _NORMALIZE,
    NormalizeReward: _NORMALIZE,  # it would forget every row's return whenever one row ended
    DictInfoToList: "is not needed, since SB3VecEnv makes the list",
}


class SB3VecEnv(VecEnv):  # type: ignore[misc]
    """Wraps what `gymnasium.make_vec` returns. An episode's last step also starts the next.

    Only that step has an info, and in it the `episode` that the library's `Monitor` would add.
    """

    def __init__(self, env: VectorEnv[Array, Array, Array]) -> None:
        if not isinstance(env, VectorEnv):
            raise refusal("the environment", "what gymnasium.make_vec returns", env)
        _check_wrappers(env)
        self.env, self._began = env, time.time()
        self._returns, self._lengths = np.zeros(env.num_envs), np.zeros(env.num_envs, int)
        super().__init__(env.num_envs, env.single_observation_space, env.single_action_space)

    def reset(self) -> Array:
        observations, _ = self.env.reset(seed=self._seeds)
        self._reset_seeds()
        self._returns[:] = self._lengths[:] = 0
        return observations

    def step_async(self, actions: Array) -> None:
        self._actions = actions

    def step_wait(self) -> tuple[Array, Array, Array, list[dict[str, Any]]]:
        observations, rewards, terminated, truncated, facts = self.env.step(self._actions)
        dones = terminated | truncated
        self._returns += rewards
        self._lengths += 1
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        if dones.any():
            seconds = round(time.time() - self._began, 6)
            for row in np.flatnonzero(dones).tolist():
                episode = {"r": self._returns[row], "l": self._lengths[row], "t": seconds}
                # The `episode` of a RecordEpisodeStatistics wins, as it may have unshaped rewards.
                infos[row] = {"episode": episode} | _row_of(facts, row)
                infos[row]["terminal_observation"] = _row_of(observations, row)
                infos[row]["TimeLimit.truncated"] = not terminated[row]
            self._returns[dones] = self._lengths[dones] = 0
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
        return self._for_each(wrapper_class is Monitor, indices)

    def _for_each(self, answer: object, indices: Rows) -> list[Any]:
        return [answer for _ in self._get_indices(indices)]


def _check_wrappers(env: VectorEnv[Any, Any, Any]) -> None:
    while isinstance(env, VectorWrapper):
        for kind, reason in _UNFIT.items():
            if isinstance(env, kind):
                raise ArgumentError(f"Gymnasium's {kind.__name__} {reason}")
        env = env.env


def _row_of(batch: Any, row: int) -> Any:
    """In a dict, `_name` says which rows have a `name`."""
    if not isinstance(batch, dict):
        return batch[row]
    return {
        name: _row_of(values, row)
        for name, values in batch.items()
        if name[0] != "_" and (f"_{name}" not in batch or batch[f"_{name}"][row])
    }
