"""The agent that train_lightbike.py saved, as a bot: python lightbike_bot.py bike.npz

A bot has three seconds for its first move, which loading PyTorch may take. So this uses NumPy.
"""

import sys

import numpy as np

from gizmocade.envs.lightbike.bot import play_as_bot

*hidden, last_weights, last_biases = np.load(sys.argv[1]).values()


def policy(view):
    values = view.ravel()
    for weights, biases in zip(hidden[::2], hidden[1::2], strict=True):
        values = np.maximum(weights @ values + biases, 0)
    return np.argmax(last_weights @ values + last_biases)


play_as_bot(policy)
