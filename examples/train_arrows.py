"""Teach an agent Dancing Arrows on 5×5, and compare it with random play."""

import gymnasium
from training import compare_with_random, steps_asked, train

ID = "gizmocade.envs:DancingArrows-v0"

steps = steps_asked(__doc__, 4_000_000)
model = train(gymnasium.make_vec(ID, 256), steps, gamma=0.95)
compare_with_random(gymnasium.make_vec(ID, 1000), model)
