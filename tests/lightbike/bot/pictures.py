"""Positions drawn as text or scattered at random, and slow, plain answers about them."""

import random
from typing import NamedTuple

import numpy as np

from gizmocade.lightbike.bot.duel_search import read_weights
from gizmocade.lightbike.bot.kernels.board import BOARD
from gizmocade.lightbike.bot.kernels.evaluation import JUDGE, evaluate
from gizmocade.lightbike.bot.position import BitLayout, new_record
from gizmocade.lightbike.compass import Heading

NO_HURRY = 60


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


def judged(position):
    """The odds for our bike, and the record of how they came about."""
    board, judge = new_record(BOARD), new_record(JUDGE)
    layout, heads = BitLayout(*position.blocked.shape), [position.me, *position.rivals]
    layout.prepare(board)
    layout.fill(board, position.blocked, heads)
    judge["weights"] = read_weights()
    return evaluate(board, judge), judge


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
