"""One layer of a neural network."""

import numpy as np
from numpy.typing import NDArray

from gizmocade.lightbike.bot.kernels.intrinsics import inlined

Floats = NDArray[np.float32]


@inlined
def mix(inputs: Floats, weights: Floats, outputs: Floats) -> None:
    """The matrix product of `inputs` and `weights`."""
    for unit in range(len(outputs)):
        outputs[unit] = 0
    for index in range(len(inputs)):
        value = inputs[index]
        for unit in range(len(outputs)):
            outputs[unit] += value * weights[index, unit]
