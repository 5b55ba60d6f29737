"""Stepping many rounds at once. Who crashes is decided by the game's own `move_together`.

Each map lies in a border of walls as wide as a view reaches, so that no index needs checking.
"""

from typing import Any

import numpy as np

from gizmocade.envs.batch.compiling import draw, draw_below, entry, shared
from gizmocade.envs.batch.records import COMMON_FIELDS, Array
from gizmocade.envs.lightbike.observations import BLOCKED, ME, REACH, RIVAL, TURNS, VIEW
from gizmocade.envs.lightbike.view_copy import copy_view
from gizmocade.lightbike.collisions import move_together
from gizmocade.lightbike.maps.arena import FREE
from gizmocade.lightbike.maps.lineup import MOST_PLAYERS

_EACH = (MOST_PLAYERS,)
BIKES = [("heads", np.int32, _EACH), ("headings", np.uint8, _EACH)]
ROUND = np.dtype(
    [
        *COMMON_FIELDS,
        *BIKES,
        ("targets", np.int32, _EACH),
        ("riding", np.int32),  # a bit for each player
        ("map", np.int32),
        ("seed", np.int64),  # for a level that rides in it
    ],
    align=True,
)
SETUP = np.dtype(
    [
        ("players", np.int64),
        ("seats", np.int64),
        ("pitch", np.int64),  # cells in a row, with the border
        ("strides", np.int64, (4,)),  # from a cell to the next, for each heading
        ("sees_grid", np.bool_),
    ],
    align=True,
)
AT_RANDOM = -1
"""In place of a computer's heading."""

shared(move_together)
_entry = entry(__package__)


@_entry
def reset(
    setups: Array,
    maps: Array,
    starts: Array,
    games: Array,
    cells: Array,
    chosen: Array,
    seen: Array,
) -> None:
    for index in range(len(games)):
        if chosen[index]:
            _start(setups[0], maps, starts, games[index], cells[index])
        _observe(setups[0], games[index], cells[index], seen, index * setups[0]["seats"])


@_entry
def step(
    first: int,
    end: int,
    setups: Array,
    maps: Array,
    starts: Array,
    games: Array,
    cells: Array,
    log: Array,
    actions: Array,
    opponents: Array,
    seen: Array,
    rewards: Array,
    terminated: Array,
) -> None:
    """A seat that no agent has takes its game's heading in `opponents`."""
    setup = setups[0]
    for index in range(first, end):
        game, row = games[index], index * setup["seats"]
        if game["over"]:
            _start(setup, maps, starts, game, cells[index])
        else:
            log[index, game["steps"]] = _steer(
                setup, game, cells[index], actions, row, opponents[index]
            )
            crashed = _move(setup, game, cells[index])
            for seat in range(setup["seats"] if crashed else 0):
                if crashed >> seat & 1:
                    rewards[row + seat] = -1 if game["riding"] else 0
                    terminated[row + seat] = True
                elif game["over"] and game["riding"] >> seat & 1:
                    rewards[row + seat], terminated[row + seat] = 1, True
        _observe(setup, game, cells[index], seen, row)


@shared
def _start(setup: Any, maps: Array, starts: Array, game: Any, cells: Array) -> None:
    game["map"], game["seed"] = draw_below(game, len(maps)), draw(game)
    game["steps"], game["over"], game["riding"] = 0, False, (1 << setup["players"]) - 1
    fresh, start = maps[game["map"]], starts[game["map"]]
    for cell in range(len(cells)):
        cells[cell] = fresh[cell]
    for player in range(MOST_PLAYERS):
        game["heads"][player] = start["heads"][player]
        game["headings"][player] = start["headings"][player]


@shared
def _steer(setup: Any, game: Any, cells: Array, actions: Array, row: int, opponent: int) -> int:
    """Set each bike's heading and target. Returns the headings, in two bits each."""
    headings = 0
    for player in range(setup["players"]):
        heading, head = int(game["headings"][player]), game["heads"][player]
        if player >= setup["seats"]:
            heading = _any_way(setup, game, cells, head) if opponent == AT_RANDOM else opponent
        elif game["riding"] >> player & 1:
            heading = heading + TURNS[actions[row + player]] & 3
        game["headings"][player] = heading
        game["targets"][player] = head + setup["strides"][heading]
        headings |= heading << 2 * player
    return headings


@shared
def _any_way(setup: Any, game: Any, cells: Array, head: int) -> int:
    """A heading that leads to a free cell, if there is one."""
    ways = count = 0
    for heading in range(4):
        is_free = int(cells[head + setup["strides"][heading]] == FREE)
        ways |= heading * is_free << 2 * count
        count += is_free
    return ways >> 2 * draw_below(game, count) & 3


@shared
def _move(setup: Any, game: Any, cells: Any) -> int:
    """Returns the players who crash."""
    riding, heads = int(game["riding"]), game["heads"][: setup["players"]]
    crashed, _ = move_together(cells, heads, game["targets"], riding, riding)
    riding &= ~crashed
    for player in range(len(heads)):
        if riding >> player & 1:
            heads[player] = game["targets"][player]
    game["riding"], game["over"] = riding, riding & riding - 1 == 0
    game["steps"] += 1
    return crashed


@shared
def _observe(setup: Any, game: Any, cells: Array, seen: Array, row: int) -> None:
    for seat in range(setup["seats"]):
        if setup["sees_grid"]:
            _fill_grid(setup, game, cells, seat, seen[row + seat])
        else:
            _fill_view(setup, game, cells, seat, seen[row + seat])


@shared
def _fill_view(setup: Any, game: Any, cells: Array, seat: int, view: Array) -> None:
    pitch, heading = setup["pitch"], game["headings"][seat]
    corner = game["heads"][seat] - REACH * (pitch + 1)
    copy_view(cells, corner, pitch, heading, view)
    view[REACH, REACH] = ME
    for rival in range(setup["players"]):
        place = game["heads"][rival] - corner
        if rival != seat and game["riding"] >> rival & 1 and 0 <= place < VIEW * pitch:
            y, x = divmod(place, pitch)
            if x < VIEW:
                for _ in range(heading):
                    y, x = VIEW - 1 - x, y
                view[y, x] = RIVAL


@shared
def _fill_grid(setup: Any, game: Any, cells: Array, seat: int, grid: Array) -> None:
    pitch = setup["pitch"]
    for y in range(grid.shape[0]):
        source, line = cells[(y + REACH) * pitch + REACH :], grid[y]
        for x in range(len(line)):
            line[x] = min(source[x], BLOCKED)
    for player in range(setup["players"]):
        if player == seat or game["riding"] >> player & 1:
            y, x = divmod(game["heads"][player], pitch)
            grid[y - REACH, x - REACH] = ME if player == seat else RIVAL
