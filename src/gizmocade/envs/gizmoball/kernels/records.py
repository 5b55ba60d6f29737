"""What the kernels know of a batch of games, beside each game's world."""

import numpy as np

from gizmocade.envs.batch.records import COMMON_FIELDS

MOST_KEYS_AT_ONCE = 6
NO_KEY = -1

GAME = np.dtype(
    [
        *COMMON_FIELDS,
        ("score", np.int64),
        ("held", np.int64),  # the action whose keys are down
        ("held_since", np.int64, (MOST_KEYS_AT_ONCE,)),  # the tick, for each of the first keys
        ("stage", np.int64),  # of the step under way, which may have been paused
    ],
    align=True,
)
PLAYED = np.dtype([("action", np.int32), ("delay", np.uint8)], align=True)
"""A step in the log. Its keys changed after `delay` ticks, or not at all if that is all of them."""

SETUP = np.dtype(
    [
        ("ticks", np.int64),  # in a step
        ("sticky", np.float64),
        ("origin", np.float64),  # the engine's step at which a game begins
        ("steps_per_tick", np.int64),
        ("balls", np.int64),  # that are observed
        ("keys", np.int64),
        ("lives", np.int64),  # at the start, and at least 1
    ]
)
