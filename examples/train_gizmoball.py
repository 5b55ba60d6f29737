"""Teach an agent the table Supernova, and compare it with random play."""

import gymnasium
import numpy as np
from gymnasium.wrappers.vector import TransformReward
from training import compare_with_random, steps_asked, train

ID = "gizmocade.envs:Gizmoball-v0"
OPTIONS = {"board": "supernova", "sticky": 0.25}  # without sticky keys, every game is the same

steps = steps_asked(__doc__, 3_000_000)
games = gymnasium.make_vec(ID, 256, **OPTIONS)
model = train(TransformReward(games, np.sqrt), steps)  # or a rare jackpot drowns all else
compare_with_random(gymnasium.make_vec(ID, 500, **OPTIONS), model)
