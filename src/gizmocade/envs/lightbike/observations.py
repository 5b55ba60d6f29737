"""What an agent sees, and what it can do. Nothing here needs numba, so a bot starts quickly."""

from collections.abc import Callable
from typing import Any

import numpy as np

from gizmocade.envs.batch.records import Array
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import Map

OBSERVATIONS = ("view", "grid")
OPEN, BLOCKED, ME, RIVAL = range(4)
REACH = 5
"""How far the view goes from the bike."""
VIEW = 2 * REACH + 1

HEADINGS = tuple(Heading)
TURNS = (0, 3, 1)
"""For each action (straight on, left and right), the clockwise quarter turns that it makes."""

Policy = Callable[[Array], Any]
"""From an observation to an action or, in a vector, from every row's to every row's."""


def observe(position: Map, heading: Heading, observation: str = "view") -> Array:
    """A position as its first bike sees it."""
    cells = np.frombuffer(position.walls, np.uint8).reshape(position.height, position.width)
    grid = np.minimum(cells, BLOCKED)
    (x, y), *rivals = position.starts
    for rival_x, rival_y in rivals:
        grid[rival_y, rival_x] = RIVAL
    grid[y, x] = ME
    if observation == "grid":
        return grid
    around = np.pad(grid, REACH, constant_values=BLOCKED)[y : y + VIEW, x : x + VIEW]
    return np.rot90(around, HEADINGS.index(heading)).copy()
