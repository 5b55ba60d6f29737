"""What the examples share: PPO with a small network, and a fair test of what it learned."""

import argparse
import time

import numpy as np
import torch
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecNormalize

from gizmocade.envs.sb3 import SB3VecEnv

TEST_SEED = 1_000_000  # no game of the training has this seed or a later one


def steps_asked(description, usual):
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--steps", type=int, default=usual, help=f"to train for (usually {usual})")
    return parser.parse_args().steps


def train(games, steps, layers=(128, 64), **settings):
    """Returns a model that has learned on a vector environment."""
    torch.set_num_threads(1)  # more only slow a network this small
    usual = {"n_steps": 32, "batch_size": 512, "n_epochs": 2, "ent_coef": 0.01, "gae_lambda": 0.9}
    model = PPO(
        "MlpPolicy",
        VecNormalize(SB3VecEnv(games), norm_obs=False),
        learning_rate=lambda left: 2e-3 * left,
        policy_kwargs={"net_arch": list(layers), "activation_fn": torch.nn.ReLU},
        seed=0,
        device="cpu",
        **(usual | settings),
    )
    began = time.process_time()
    model.learn(steps)
    print(f"Trained for {steps:,} steps in {time.process_time() - began:.0f} s of CPU time.")
    return model


def returns(games, model=None, deterministic=True):
    """The sum of the rewards in each row's first episode. With no model, play is random."""
    observations, _ = games.reset(seed=TEST_SEED)
    games.action_space.seed(TEST_SEED)
    totals, playing = np.zeros(games.num_envs), np.ones(games.num_envs, bool)
    while playing.any():
        if model:
            actions, _ = model.predict(observations, deterministic=deterministic)
        else:
            actions = games.action_space.sample()
        observations, rewards, terminated, truncated, _ = games.step(actions)
        totals += rewards * playing
        playing &= ~(terminated | truncated)
    return totals


def compare_with_random(games, model, deterministic=True):
    for name, player in (("Random play", None), ("The agent", model)):
        scores = returns(games, player, deterministic)
        error = scores.std() / len(scores) ** 0.5
        print(f"{name} scores {scores.mean():,.1f} ± {error:,.1f} over {len(scores)} new games.")
