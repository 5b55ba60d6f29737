"""Stepping many games at once, by the game's own `dodge`, `turn` and `spawn`."""

from typing import Any

from gizmocade.arrows.rules import arrow_motion, moves
from gizmocade.envs.arrows.records import STAY, dice_of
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
def reset(grids: Array, games: Array, chosen: Array, seen: Array) -> None:
    for index in range(len(games)):
        if chosen[index]:
            _start(grids[0], games[index])
        _observe(games[index], grids[0].width * grids[0].height, seen[index])


@_entry
def step(
    first: int,
    end: int,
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
    _keep(game, moves.spawn(grid, game.player, (0, 0, 0, 0), 0, dice_of(game)), (0, 0, 0))


@shared
def _play(grid: Any, game: Any, cell: int) -> int:
    arrows = game.arrows[0], game.arrows[1], game.arrows[2], game.arrows[3]
    stars = game.stars[0], game.stars[1], game.stars[2]
    game.hit, points, _, arrows, stars = moves.dodge(grid, 1 << cell, arrows, stars)
    game.player, game.score, game.steps = cell, game.score + points, game.steps + 1
    if not game.hit:
        game._round, game._throws = game.steps, 0
        arrows = moves.turn(grid, arrows, grid.turns_at_random, dice_of(game))
        arrows = moves.spawn(grid, cell, arrows, stars[0] | stars[1] | stars[2], dice_of(game))
    _keep(game, arrows, stars)
    return points


@shared
def _keep(game: Any, arrows: arrow_motion.Arrows, stars: moves.Stars) -> None:
    game.arrows[0], game.arrows[1], game.arrows[2], game.arrows[3] = arrows
    game.stars[0], game.stars[1], game.stars[2] = stars


@shared
def _observe(game: Any, size: int, planes: Array) -> None:
    """Into planes that lie end to end."""
    for place in range(len(planes)):
        planes[place] = 0
    planes[game.player] = 1
    for plane in range(7):
        cells = game.arrows[plane] if plane < 4 else game.stars[plane - 4]
        while cells:
            cell = cells.bit_length() - 1
            planes[(plane + 1) * size + cell] = 1
            cells ^= 1 << cell
