"""Stepping many games at once, by the game's own `dodge`, `turn` and `spawn`.

An entry's `_words` has an item for each word of a set of cells. It gives the code for each width a
name of its own, which numba's names for records, being numbered in each process anew, do not.
"""

from typing import Any

from gizmocade.arrows.rules import arrow_motion, moves
from gizmocade.envs.arrows.records import STAY, GridSets, dice_of
from gizmocade.envs.arrows.wide_sets import as_wide_as, read, write
from gizmocade.envs.batch.compiling import draw, entry, shared
from gizmocade.envs.batch.records import Array

for _rule in (
    *(moves.dodge, moves.turn, moves.spawn, moves.fair_headings),
    *(arrow_motion.cells_of, arrow_motion.fly, arrow_motion.danger, arrow_motion.collide),
    *(arrow_motion.turn_clockwise, arrow_motion.turn_at_random),
):
    shared(_rule)
_entry = entry(__package__)


@_entry
def reset(_words: Any, grids: Array, games: Array, chosen: Array, seen: Array) -> None:
    for index in range(len(games)):
        if chosen[index]:
            _start(grids[0], games[index])
        _observe(games[index], grids[0].width * grids[0].height, seen[index])


@_entry
def step(
    first: int,
    end: int,
    _words: Any,
    grids: Array,
    games: Array,
    log: Array,
    actions: Array,
    seen: Array,
    rewards: Array,
    terminated: Array,
    truncated: Array,
) -> None:
    grid = grids[0]
    for index in range(first, end):
        game = games[index]
        if game.over:
            _start(grid, game)
        else:
            cell = int(grid.exits[game.player, actions[index]])
            log[index, game.steps] = STAY if cell == game.player else actions[index]
            rewards[index] = _play(grid, game, cell)
            game.over = game.hit or game.steps == log.shape[1]
            terminated[index], truncated[index] = game.hit, game.over and not game.hit
        _observe(game, grid.width * grid.height, seen[index])


@shared
def _start(grid: Any, game: Any) -> None:
    game._seed, game._round, game._throws = draw(game), 0, 0
    game.player, game.score, game.steps = grid.first_cell, 0, 0
    game.over = game.hit = False
    player, none = as_wide_as(game.arrows, game.player), as_wide_as(game.arrows, 0)
    arrows = moves.spawn(_sets_of(grid), player, (none, none, none, none), none, dice_of(game))
    _keep(game, arrows, (none, none, none))


@shared
def _play(grid: Any, game: Any, cell: int) -> int:
    sets, player = _sets_of(grid), as_wide_as(game.arrows, cell)
    arrows = read(game.arrows, 0), read(game.arrows, 1), read(game.arrows, 2), read(game.arrows, 3)
    stars = read(game.stars, 0), read(game.stars, 1), read(game.stars, 2)
    game.hit, points, _, arrows, stars = moves.dodge(sets, 1 << player, arrows, stars)
    game.player, game.score, game.steps = cell, game.score + points, game.steps + 1
    if not game.hit:
        game._round, game._throws = game.steps, 0
        arrows = moves.turn(sets, arrows, grid.turns_at_random, dice_of(game))
        arrows = moves.spawn(sets, player, arrows, stars[0] | stars[1] | stars[2], dice_of(game))
    _keep(game, arrows, stars)
    return points


@shared
def _sets_of(grid: Any) -> Any:
    edges = read(grid.edges, 0), read(grid.edges, 1), read(grid.edges, 2), read(grid.edges, 3)
    return GridSets(grid.width, grid.height, read(grid.everywhere, 0), edges, grid.reach)


@shared
def _keep(game: Any, arrows: arrow_motion.Arrows, stars: moves.Stars) -> None:
    up, right, down, left = arrows
    old, middle, new = stars
    write(game.arrows, 0, up)
    write(game.arrows, 1, right)
    write(game.arrows, 2, down)
    write(game.arrows, 3, left)
    write(game.stars, 0, old)
    write(game.stars, 1, middle)
    write(game.stars, 2, new)


@shared
def _observe(game: Any, size: int, planes: Array) -> None:
    """Into planes that lie end to end."""
    for place in range(len(planes)):
        planes[place] = 0
    planes[game.player] = 1
    for plane in range(7):
        cells = read(game.arrows, plane) if plane < 4 else read(game.stars, plane - 4)
        while cells:
            cell = cells.bit_length() - 1
            planes[(plane + 1) * size + cell] = 1
            cells ^= 1 << as_wide_as(game.arrows, cell)
