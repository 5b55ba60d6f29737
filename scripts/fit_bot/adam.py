"""Gradient descent, by the Adam method with weight decay."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Network = dict[str, Floats]

WARM_UP = 200  # steps


class Adam:
    """Changes a network in place. Its rate rises to `rate`, and falls to nothing over `steps`."""

    def __init__(self, network: Network, steps: int, rate: float, decay: float) -> None:
        self._network, self._decay = network, decay
        self._rates = (rate * min(step / WARM_UP, 1 - step / steps) for step in range(steps))
        self._means = {name: np.zeros_like(weights) for name, weights in network.items()}
        self._squares = {name: np.zeros_like(weights) for name, weights in network.items()}

    def step(self, slopes: Network, units: Mapping[str, Floats | int]) -> None:
        """`units` are the weights' natural sizes, which make up for inputs of different sizes."""
        rate, means, squares = next(self._rates), self._means, self._squares
        for name, slope in slopes.items():
            means[name] += 0.1 * (slope - means[name])
            squares[name] += 0.01 * (slope**2 - squares[name])
            change = units[name] * means[name] / (np.sqrt(squares[name]) + 1e-9)
            self._network[name] -= rate * (change + self._decay * self._network[name])
