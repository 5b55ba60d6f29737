"""A round as pixels."""

from collections.abc import Iterable

import numpy as np

from gizmocade.envs.batch.records import Array
from gizmocade.lightbike.compass import Cell

_SIDE = 500  # px, at most
_COLORS = np.array(  # free, a wall, and each player's trail
    [(8, 12, 24), (70, 80, 110), (30, 150, 235), (235, 125, 25), (190, 195, 205), (230, 70, 160)],
    np.uint8,
)


def paint(cells: Array, heads: Iterable[Cell]) -> Array:
    pixels = _COLORS[cells]
    for x, y in heads:
        pixels[y, x] = pixels[y, x] // 3 + 170
    scale = max(1, _SIDE // max(cells.shape))
    return np.asarray(pixels.repeat(scale, axis=0).repeat(scale, axis=1))
