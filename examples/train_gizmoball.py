"""Teach an agent the table Supernova, and compare it with random play."""

import gymnasium
import numpy as np
from training import compare_with_random, steps_asked, train

ID = "gizmocade.envs:Gizmoball-v0"
OPTIONS = {"board": "supernova", "balls": 1, "sticky": 0.25}  # or every game would be the same
FOR_A_LIFE = 100


class Coached(gymnasium.vector.VectorWrapper):
    """A new ball brings easy points, so by the score alone, losing one would seem no loss."""

    def reset(self, **arguments):
        observations, info = self.env.reset(**arguments)
        self.lives = observations[:, -1]
        return observations, info

    def step(self, actions):
        observations, points, *rest = self.env.step(actions)
        lost, self.lives = observations[:, -1] < self.lives, observations[:, -1]
        return observations, np.sqrt(points) - FOR_A_LIFE * lost, *rest  # the root tames jackpots


steps = steps_asked(__doc__, 1_200_000)
model = train(Coached(gymnasium.make_vec(ID, 128, **OPTIONS)), steps, (64, 64), gamma=0.97)
# Always taking its likeliest action, an agent can hold one key for ever.
compare_with_random(gymnasium.make_vec(ID, 200, **OPTIONS), model, deterministic=False)
