"""Stable-Baselines3 is too large to be in the lock. Without it, the adapter gets a stand-in for its
base class, and only the comparisons with the library itself are skipped.
"""

import importlib.util
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest
from gymnasium.wrappers import vector as wrappers

from gizmocade.core.errors import GizmocadeError
from tests.envs.playing import ARROWS, BALL, BIKE, make, make_vec, random_actions

EXAMPLES = Path(__file__).parents[2] / "examples"
HAS_LIBRARY = importlib.util.find_spec("stable_baselines3") is not None

needs_library = pytest.mark.skipif(not HAS_LIBRARY, reason="needs Stable-Baselines3")
each_game = pytest.mark.parametrize(
    ("name", "options"), [(BIKE, {}), (ARROWS, {"max_steps": 4}), (BALL, {"max_steps": 9})]
)


class StandInVecEnv:
    def __init__(self, num_envs, _observation_space, _action_space):
        self.num_envs = num_envs
        self._reset_seeds()

    def seed(self, seed):
        self._seeds = list(range(seed, seed + self.num_envs))

    def step(self, actions):
        self.step_async(actions)
        return self.step_wait()

    def _reset_seeds(self):
        self._seeds = [None] * self.num_envs

    def _get_indices(self, indices):
        return range(self.num_envs) if indices is None else np.atleast_1d(indices)


@pytest.fixture
def sb3(monkeypatch):
    if not HAS_LIBRARY:
        library = SimpleNamespace(VecEnv=StandInVecEnv, Monitor=type("Monitor", (), {}))
        for module in ("vec_env", "monitor"):
            monkeypatch.setitem(sys.modules, f"stable_baselines3.common.{module}", library)
    spec = importlib.util.find_spec("gizmocade.envs.sb3")
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


def endings(adapter, steps=40):
    adapter.seed(7)
    adapter.reset()
    infos = [adapter.step(actions)[3] for actions in random_actions(adapter.env, steps)]
    return [info for row in infos for info in row if info]


@each_game
@pytest.mark.parametrize("mode", ["vector_entry_point", "sync"])
def test_each_row_plays_as_a_single_game_that_is_reset_at_once(sb3, name, options, mode):
    adapter = sb3.SB3VecEnv(make_vec(name, 3, vectorization_mode=mode, **options))
    singles, earned, ends = [make(name, **options) for _ in range(3)], [[], [], []], 0
    adapter.seed(7)
    first = [env.reset(seed=7 + row)[0] for row, env in enumerate(singles)]
    assert np.array_equal(adapter.reset(), first)
    for actions in random_actions(adapter.env, 50):
        results = zip(singles, earned, actions, *adapter.step(actions), strict=True)
        for env, rewards, action, *ours, info in results:
            seen, reward, terminated, truncated, facts = env.step(action)
            rewards.append(reward)
            if terminated or truncated:
                assert np.array_equal(info.pop("terminal_observation"), seen)
                assert info.pop("TimeLimit.truncated") == truncated
                episode = info.pop("episode")
                assert (episode["r"], episode["l"]) == (sum(rewards), len(rewards))
                assert info
                assert info.items() <= facts.items()
                seen, ends = env.reset()[0], ends + 1
                rewards.clear()
            np.testing.assert_equal(ours, [seen, reward, terminated or truncated])
    assert ends


def test_episodes_have_the_rewards_from_where_they_are_recorded(sb3):
    def returns(games):
        shaped = wrappers.FlattenObservation(wrappers.TransformReward(games, lambda r: 2 * r))
        return [(info["episode"]["r"], info["score"]) for info in endings(sb3.SB3VecEnv(shaped))]

    assert {r / score for r, score in returns(make_vec(ARROWS, 3))} == {2}
    recorded = wrappers.RecordEpisodeStatistics(make_vec(ARROWS, 3))
    assert {r / score for r, score in returns(recorded)} == {1}


@pytest.mark.parametrize("name", ["NormalizeObservation", "NormalizeReward", "DictInfoToList"])
def test_a_wrapper_that_cannot_work_is_refused_at_once(sb3, name):
    games = wrappers.ClipReward(getattr(wrappers, name)(make_vec(ARROWS, 2)), 0, 1)
    with pytest.raises(GizmocadeError, match=f"{name} .*SB3VecEnv"):
        sb3.SB3VecEnv(games)


def test_only_a_vector_is_taken_and_it_answers_for_every_row(sb3):
    with pytest.raises(GizmocadeError, match="make_vec"):
        sb3.SB3VecEnv(make(ARROWS))
    adapter = sb3.SB3VecEnv(make_vec(ARROWS, 2, render_mode="rgb_array"))
    adapter.reset()
    assert adapter.get_attr("render_mode") == ["rgb_array"] * 2
    assert adapter.env_method("game", 1, indices=1) == [adapter.env.game(1)]
    assert adapter.env_is_wrapped(sb3.Monitor) + adapter.env_is_wrapped(int, 0) == [1, 1, 0]
    assert len(adapter.get_images()) == 2


@needs_library
@each_game
def test_the_adapter_plays_as_the_librarys_own_monitored_vector(sb3, name, options):
    from stable_baselines3.common.vec_env import DummyVecEnv

    ours = sb3.SB3VecEnv(make_vec(name, 3, **options))
    theirs = DummyVecEnv([lambda: sb3.Monitor(make(name, **options))] * 3)
    assert ours.seed(7) == theirs.seed(7)
    assert np.array_equal(ours.reset(), theirs.reset())
    for actions in random_actions(ours.env, 50):
        (*results, infos), (*expected, their_infos) = ours.step(actions), theirs.step(actions)
        np.testing.assert_equal(results, expected)
        for row in np.flatnonzero(results[2]):
            del infos[row]["episode"]["t"], their_infos[row]["episode"]["t"]
            np.testing.assert_equal(infos[row], {key: their_infos[row][key] for key in infos[row]})


@needs_library
@pytest.mark.filterwarnings("error::UserWarning")
def test_the_library_learns_and_reports_episodes_through_its_own_wrappers(sb3):
    from stable_baselines3 import PPO
    from stable_baselines3.common.evaluation import evaluate_policy
    from stable_baselines3.common.vec_env import VecFrameStack, VecNormalize

    games = VecFrameStack(VecNormalize(sb3.SB3VecEnv(make_vec(ARROWS, 4))), 2)
    model = PPO("MlpPolicy", games, n_steps=32, device="cpu").learn(128)
    assert all(episode["r"] == int(episode["r"]) > 0 for episode in model.ep_info_buffer)
    assert model.ep_info_buffer
    assert evaluate_policy(model, games, 4)[0] >= 1


@needs_library
@pytest.mark.parametrize("game", ["lightbike", "arrows", "gizmoball"])
def test_an_example_trains(game, tmp_path):
    command = [sys.executable, EXAMPLES / f"train_{game}.py", "--steps", "1"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    assert "Trained for" in result.stdout
