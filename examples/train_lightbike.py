"""Teach a bike by playing itself, test it against `easy`, and save it for lightbike_bot.py."""

import gymnasium
import numpy as np
from gymnasium.wrappers.vector import TransformReward
from training import returns, steps_asked, train

ID = "gizmocade.envs:LightBike-v0"
MAPS = ["pocket", "generated-15", "generated-20"]
FOR_LASTING = 0.01  # a step. The result alone comes too late to teach a bike to save its room.

steps = steps_asked(__doc__, 6_000_000)
games = gymnasium.make_vec(ID, 256, map=MAPS, opponent="self")
model = train(TransformReward(games, lambda rewards: rewards + FOR_LASTING), steps, gamma=0.98)

layers = [*model.policy.mlp_extractor.policy_net[::2], model.policy.action_net]
np.savez("bike.npz", *(array.detach().numpy() for layer in layers for array in layer.parameters()))

results = returns(gymnasium.make_vec(ID, 200, map="pocket", opponent="easy"), model)
won, drawn, lost = ((results == reward).sum() for reward in (1, 0, -1))
print(f"Against easy it won {won}, drew {drawn} and lost {lost}. It is saved as bike.npz.")
