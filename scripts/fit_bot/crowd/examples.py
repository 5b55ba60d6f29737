"""What the forecast sees in each position of a game, and how long each bike went on to live."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gizmocade.lightbike.bot.kernels.board import BOARD, NOWHERE
from gizmocade.lightbike.bot.kernels.claims import BIKES
from gizmocade.lightbike.bot.kernels.evaluation import JUDGE
from gizmocade.lightbike.bot.kernels.forecast import FORECAST, Feature, forecast
from gizmocade.lightbike.bot.kernels.intrinsics import as_entry
from gizmocade.lightbike.bot.position import BitLayout, new_record

from .games import HASTE, Game

Examples = NDArray[Any]
NO_HEAD_STARTS = np.zeros(BIKES, np.int64)
SEEN = ("features", "borders", "usable", "swings")
EXAMPLE = np.dtype(
    [
        *((name, FORECAST[name]) for name in SEEN),
        ("room", np.float32),
        ("lives", np.float32, BIKES),
        ("to_fight", np.int32, BIKES),  # moves until a bike is alone or crashes; then negative
    ]
)
_forecast = as_entry(forecast)


def collect(games: Iterable[Game]) -> Examples:
    """Each game's positions in order."""
    return np.concatenate([_examples(game) for game in games])


def _examples(game: Game) -> Examples:
    board, judge, outlook = new_record(BOARD), new_record(JUDGE), new_record(FORECAST)
    blocked = np.array([[cell == "#" for cell in row] for row in game.walls])
    layout = BitLayout(*blocked.shape)
    layout.prepare(board)

    turns = np.arange(max(len(rider.trail) for rider in game.riders))
    heads, examples = np.full((len(turns), BIKES), NOWHERE), np.zeros(len(turns), EXAMPLE)
    examples["to_fight"] = -1
    for bike, (_, trail, left) in enumerate(game.riders):
        heads[: len(trail), bike] = layout.numbers(trail)
        examples["to_fight"][:, bike] = to_fight = len(trail) - 1 - turns
        examples["lives"][:, bike] = (HASTE * to_fight + left) * (to_fight >= 0)

    for turn, example in enumerate(examples):
        for x, y in (trail[turn] for _, trail, _ in game.riders if turn < len(trail)):
            blocked[y, x] = True
        layout.fill(board, blocked, ())
        _forecast(board, judge, outlook, heads[turn], NO_HEAD_STARTS)
        for name in SEEN:
            example[name] = outlook[name]
        example["room"] = board["room"] + 1
    champions = [rider.champion for rider in game.riders]
    examples["features"][:, : len(champions), Feature.CHAMPION] = champions
    return examples
