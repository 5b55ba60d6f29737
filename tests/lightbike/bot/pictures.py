"""Positions drawn as text or scattered at random, and slow, plain answers about them."""

import random
from typing import NamedTuple

import numpy as np

from gizmocade.lightbike.bot import crowd_search, duel_search
from gizmocade.lightbike.bot.kernels import evaluation, forecast
from gizmocade.lightbike.bot.kernels.board import BOARD, NOWHERE
from gizmocade.lightbike.bot.kernels.claims import BIKES
from gizmocade.lightbike.bot.kernels.intrinsics import as_entry
from gizmocade.lightbike.bot.position import BitLayout, new_record, read_weights
from gizmocade.lightbike.compass import Heading

NO_HURRY = 60
DUEL_WEIGHTS = read_weights(duel_search.WEIGHTS_FILE, evaluation.WEIGHTS)
CROWD_WEIGHTS = read_weights(crowd_search.WEIGHTS_FILE, forecast.WEIGHTS)
_evaluate, _forecast = as_entry(evaluation.evaluate), as_entry(forecast.forecast)


class Position(NamedTuple):
    blocked: np.ndarray
    me: tuple[int, int]
    rivals: list[tuple[int, int]]

    @property
    def free(self):
        cells = {(int(x), int(y)) for y, x in np.argwhere(~self.blocked)}
        return cells - {self.me, *self.rivals}


def drawn(picture):
    """`#` is a wall, `.` is free, `1` is our bike and `2` to `4` are rivals."""
    marks = np.array([list(row) for row in picture.split()])
    me, *rivals = [(int(x), int(y)) for mark in "1234" for y, x in np.argwhere(marks == mark)]
    return Position(marks != ".", me, rivals)


def scattered(seed, width, height, walls, rivals=1):
    dice = random.Random(seed)
    blocked = np.random.default_rng(seed).random((height, width)) < walls
    heads = [divmod(at, height) for at in dice.sample(range(width * height), 1 + rivals)]
    for x, y in heads:
        blocked[y, x] = True
    return Position(blocked, heads[0], heads[1:])


def laid_out(position):
    board, layout = new_record(BOARD), BitLayout(*position.blocked.shape)
    layout.prepare(board)
    layout.fill(board, position.blocked, [position.me, *position.rivals])
    return board, layout


def judged(position):
    """The odds for our bike, and the record of how they came about."""
    judge = new_record(evaluation.JUDGE)
    judge["weights"] = DUEL_WEIGHTS
    return _evaluate(laid_out(position)[0], judge), judge


def foreseen(position, head_starts=(0,) * BIKES):
    """The record of each bike's life, and of how that came about."""
    (board, layout), outlook = laid_out(position), new_record(forecast.FORECAST)
    outlook["weights"] = CROWD_WEIGHTS
    heads = [*layout.numbers([position.me, *position.rivals]), NOWHERE, NOWHERE][:BIKES]
    _forecast(board, new_record(evaluation.JUDGE), outlook, np.array(heads), np.array(head_starts))
    return outlook


def exits(free, cell):
    return [near for heading in Heading if (near := heading.step(cell)) in free]


def distances(free, start):
    found, queue = {start: 0}, [start]
    for cell in queue:
        for near in exits(free, cell):
            if near not in found:
                found[near] = found[cell] + 1
                queue.append(near)
    del found[start]
    return found


def longest_path(free, cell):
    return max((1 + longest_path(free - {near}, near) for near in exits(free, cell)), default=0)


def guaranteed(free, me, rival):
    """1, 0 or -1: the result that we can force even if the rival foresees every move."""
    mine, theirs = exits(free, me), exits(free, rival)
    if not (mine and theirs):
        return bool(mine) - bool(theirs)
    return max(guaranteed_after(free, move, rival) for move in mine)


def guaranteed_after(free, move, rival):
    return min(
        0 if answer == move else guaranteed(free - {move, answer}, move, answer)
        for answer in exits(free, rival)
    )


def is_path(position, cells):
    free = position.free
    steps = zip([position.me, *cells], cells, strict=False)
    return len(set(cells)) == len(cells) and all(to in exits(free, at) for at, to in steps)
