"""Stepping many rounds at once. Who crashes is decided by the game's own `move_together`.

Each map lies in a border of walls as wide as a view reaches, so that no index needs checking.
"""

from typing import Any

import numpy as np

from gizmocade.envs.batch.compiling import below, draw, draw_below, entry, shared
from gizmocade.envs.batch.records import COMMON_FIELDS, Array
from gizmocade.envs.lightbike.observations import BLOCKED, ME, REACH, RIVAL, TURNS, VIEW
from gizmocade.envs.lightbike.view_copy import copy_view
from gizmocade.lightbike.collisions import TRAIL, move_together
from gizmocade.lightbike.maps.arena import FREE, WALL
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
        ("first_seat", np.int64),  # whose start the first bike takes
        ("max_steps", np.int64),
        ("pitch", np.int64),  # cells in a row, with the border
        ("strides", np.int64, (4,)),  # from a cell to the next, for each heading
        ("sees_grid", np.bool_),
    ],
    align=True,
)
AT_RANDOM = -1
"""In place of a computer's heading, or of a seat."""
SEAT, CRASH = range(2)
"""The `facts`, each with an item for every row."""
NO_CRASH, INTO_WALL, INTO_TRAIL, INTO_BIKE = range(4)

shared(move_together)
_entry = entry(__package__)


@_entry
def draw_maps(spans: Array, games: Array) -> None:
    for index in range(len(games)):
        _draw_map(spans, games[index])


@_entry
def reset(
    setups: Array,
    spans: Array,
    maps: Array,
    starts: Array,
    games: Array,
    cells: Array,
    facts: Array,
    chosen: Array,
    seen: Array,
) -> None:
    setup = setups[0]
    for index in range(len(games)):
        game, row = games[index], index * setup["seats"]
        if chosen[index]:
            _start(setup, spans, maps, starts, game, cells[index], facts, row)
        for seat in range(setup["seats"]):
            _observe(setup, game, cells[index], seat, seen[row + seat])


@_entry
def look(setups: Array, games: Array, cells: Array, player: int, seen: Array) -> None:
    """What one bike of each game sees."""
    for index in range(len(games)):
        _observe(setups[0], games[index], cells[index], player, seen[index])


@_entry
def step(
    first: int,
    end: int,
    setups: Array,
    spans: Array,
    maps: Array,
    starts: Array,
    games: Array,
    cells: Array,
    facts: Array,
    log: Array,
    actions: Array,
    opponents: Array,
    seen: Array,
    rewards: Array,
    terminated: Array,
    truncated: Array,
) -> None:
    """A seat that no agent has takes its game's heading in `opponents`."""
    setup = setups[0]
    for index in range(first, end):
        game, row = games[index], index * setup["seats"]
        if game["over"]:
            _start(setup, spans, maps, starts, game, cells[index], facts, row)
        else:
            log[index, game["steps"]] = _steer(
                setup, game, cells[index], actions, row, opponents[index]
            )
            crashed, met = _move(setup, game, cells[index])
            is_decided, is_late = game["over"], game["steps"] == setup["max_steps"]
            for seat in range(setup["seats"] if crashed or is_late else 0):
                game["over"] = is_decided or is_late
                if crashed >> seat & 1:
                    rewards[row + seat], terminated[row + seat] = -1 if game["riding"] else 0, True
                    cause = INTO_WALL if cells[index, game["targets"][seat]] == WALL else INTO_TRAIL
                    facts[CRASH, row + seat] = INTO_BIKE if met >> seat & 1 else cause
                elif game["over"] and game["riding"] >> seat & 1:
                    rewards[row + seat] = terminated[row + seat] = is_decided
                    truncated[row + seat] = not is_decided
        for seat in range(setup["seats"]):
            _observe(setup, game, cells[index], seat, seen[row + seat])


@shared
def _draw_map(spans: Array, game: Any) -> None:
    source = draw_below(game, len(spans))
    first, count = spans[source, 0], spans[source, 1]
    game["map"] = first + draw_below(game, count) if count > 1 else first


@shared
def _start(
    setup: Any,
    spans: Array,
    maps: Array,
    starts: Array,
    game: Any,
    cells: Array,
    facts: Array,
    row: int,
) -> None:
    _draw_map(spans, game)
    players, seat, game["seed"] = setup["players"], setup["first_seat"], draw(game)
    if seat == AT_RANDOM:
        seat = below(game["seed"], players)
    game["steps"], game["over"], game["riding"] = 0, False, (1 << players) - 1
    fresh, start = maps[game["map"]], starts[game["map"]]
    for cell in range(len(cells)):
        cells[cell] = fresh[cell]
    for player in range(players):
        game["heads"][player] = start["heads"][seat]
        game["headings"][player] = start["headings"][seat]
        cells[start["heads"][seat]] = TRAIL + player
        if player < setup["seats"]:
            facts[SEAT, row + player], facts[CRASH, row + player] = seat, NO_CRASH
        seat = seat + 1 if seat + 1 < players else 0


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
def _move(setup: Any, game: Any, cells: Any) -> tuple[int, int]:
    """Returns the players who crash, and those of them who met another bike."""
    riding, heads = int(game["riding"]), game["heads"][: setup["players"]]
    crashed, met = move_together(cells, heads, game["targets"], riding, riding)
    riding &= ~crashed
    for player in range(len(heads)):
        if riding >> player & 1:
            heads[player] = game["targets"][player]
    game["riding"], game["over"] = riding, riding & riding - 1 == 0
    game["steps"] += 1
    return crashed, met


@shared
def _observe(setup: Any, game: Any, cells: Array, seat: int, seen: Array) -> None:
    if setup["sees_grid"]:
        _fill_grid(setup, game, cells, seat, seen)
    else:
        _fill_view(setup, game, cells, seat, seen)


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
