"""Rounds in which every bike moves a cell a tick, and the engine's view of them."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from gizmocade.lightbike.bike import TOWARDS
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.rules import Input, Round

NO_HURRY = 60  # seconds: work limits these games, not the clock


def blocked_in(game: Round) -> NDArray[np.uint8]:
    return np.frombuffer(game.cells, np.uint8).reshape(game.map.height, game.map.width)


def advance(game: Round, headings: Mapping[int, Heading]) -> None:
    game.tick([Input(player, TOWARDS[heading]) for player, heading in headings.items()])
