"""The search among three or four bikes: alpha-beta with iterative deepening.

In each turn we move first, and the rival answers knowing our move. Trying every move of every
bike would leave no time to look ahead, so a bystander waits unless it is close enough to hit us.
"""

import math

import numpy as np

from gizmocade.lightbike.bot.kernels.board import (
    CELLS,
    ME,
    NOWHERE,
    RIVAL,
    exits,
    steps_between,
    toggle,
)
from gizmocade.lightbike.bot.kernels.budget import spend
from gizmocade.lightbike.bot.kernels.claims import BIKES
from gizmocade.lightbike.bot.kernels.forecast import FORECAST, Feature, forecast
from gizmocade.lightbike.bot.kernels.intrinsics import Record, entry, inlined, kernel
from gizmocade.lightbike.bot.kernels.search import INFINITY, NO_MOVE, WIN, pick, roomiest_move

MAX_TURNS = 32
POINTS_A_CELL = 50
WITHIN_REACH = 3
"""Steps from us at which a bystander's moves are tried."""
HEAD_START = 2
"""The most steps that a bystander gets back for waiting, without which it would lose every race."""
DOUBT = 0.07
"""The lead that is worth one unit of log-odds, as a share of the free cells."""
OWN_SAKE = 0.5
"""What a cell of our own life adds, beyond its part in our lead."""
HEAD_ON = 0.25
"""What it costs to enter a cell that a rival could enter too, as a share of the free cells."""

CROWD = np.dtype(
    [
        ("forecast", FORECAST),
        ("heads", np.int64, (MAX_TURNS + 1, BIKES)),  # at the start of each turn
        ("targets", np.int64, (MAX_TURNS, BIKES)),  # the cells that they ride into during it
        ("habits", np.int8, (BIKES, CELLS)),  # the move that was last best for a bike at a cell
        ("settled", np.float32, BIKES),  # the life of a bike that is walled in, and so left out
        ("head_starts", np.int64, BIKES),
        ("doubt", np.float64),  # DOUBT in cells
        ("head_on", np.int64),  # the score of a collision
        ("odds", np.float64),  # the log-odds that we win, before any move
        ("turns", np.int64),  # of the deepest search that was begun
    ],
    align=True,
)


@entry
def deepen_crowd(duel: Record, crowd: Record, first: int, last: int) -> None:
    """Look from `first` to `last` turns ahead. The best move becomes our habit at our cell."""
    board, head = duel.board, crowd.heads[0, ME]
    if first == 1:
        board.heads[ME] = head
        crowd.habits[ME, head], crowd.turns, crowd.odds = roomiest_move(board), 0, 0
        if not duel.budget.spent:
            _take_stock(duel, crowd)
    for turns in range(first, last + 1):
        if duel.budget.spent:
            return
        crowd.turns = turns
        if _search(duel, crowd, 0, turns, -INFINITY, INFINITY) <= -WIN:
            return


@kernel
def _search(duel: Record, crowd: Record, ply: int, turns: int, alpha: int, beta: int) -> int:
    """Our score, once the bikes have chosen their targets in the plies before this one.

    A turn has a ply for each bike, and then one in which they all ride.
    """
    board, (turn, bike) = duel.board, divmod(ply, BIKES + 1)
    if bike == BIKES:
        _ride(board, crowd, turn)
        heads = crowd.heads[turn + 1]
        if heads[ME] == NOWHERE:
            score = crowd.head_on
        elif not exits(board, heads[ME]):
            score = turn - MAX_TURNS - WIN
        elif turn + 1 < turns:
            score = _search(duel, crowd, ply + 1, turns, alpha, beta)
        elif spend(duel.budget, 1):
            score = 0
        else:
            _foresee(duel, crowd, turn + 1)
            score = _points(crowd)
        _toggle_trails(board, crowd, turn)
        return int(score)

    head = crowd.heads[turn, bike]
    waits = head == NOWHERE or (
        bike > RIVAL and steps_between(board, crowd.heads[turn, ME], head) > WITHIN_REACH
    )
    moves = 0 if waits else exits(board, head)
    if not moves:
        crowd.targets[turn, bike] = head if waits else NOWHERE
        return _search(duel, crowd, ply + 1, turns, alpha, beta)

    ours, habit = bike == ME, pick(moves, crowd.habits[bike, head], NO_MOVE)
    while moves and alpha < beta:
        move = pick(moves, habit, NO_MOVE)
        moves ^= 1 << move
        crowd.targets[turn, bike] = head + board.steps[move]
        # A later move is probably worse, which a shorter, narrower search can show.
        edge = alpha if ours else beta - 1
        if move != habit and ply > 0 and turns - turn > 1:
            score = _search(duel, crowd, ply + 1, turns - 1, edge, edge + 1)
            if (score > edge) != ours:
                continue
        score = _search(duel, crowd, ply + 1, turns, alpha, beta)
        if duel.budget.spent:
            return 0
        if (score > edge) == ours:
            crowd.habits[bike, head] = move
            alpha, beta = (score, beta) if ours else (alpha, score)
    return alpha if ours else beta


@inlined
def _take_stock(duel: Record, crowd: Record) -> None:
    """Judge the position before any move, and take the bystanders that are walled in out of it."""
    heads, outlook, room = crowd.heads[0], crowd.forecast, duel.board.room
    _foresee(duel, crowd, 0)
    for bike in range(BIKES):
        crowd.settled[bike] = 0
        if bike > RIVAL and outlook.features[bike, Feature.WALLED_IN.value]:
            crowd.settled[bike], heads[bike] = outlook.lives[bike], NOWHERE
    crowd.doubt = DOUBT * room + 1
    crowd.odds = _lead(crowd) / crowd.doubt
    crowd.head_on = _points(crowd) - int(POINTS_A_CELL * HEAD_ON * room)


@inlined
def _foresee(duel: Record, crowd: Record, turns: int) -> None:
    heads = crowd.heads
    for bike in range(BIKES):
        waited = 0
        for turn in range(turns):
            waited += heads[turn + 1, bike] == heads[turn, bike]
        crowd.head_starts[bike] = min(waited, HEAD_START)
    forecast(duel.board, duel.judge, crowd.forecast, heads[turns], crowd.head_starts)


@inlined
def _points(crowd: Record) -> int:
    return int(POINTS_A_CELL * (_lead(crowd) + OWN_SAKE * crowd.forecast.lives[ME]))


@inlined
def _lead(crowd: Record) -> float:
    """Our life less the longest of the others', where any that comes near that counts in part.

    A bike that is gone counts as one with no life, so there is always something to lead.
    """
    lives, against = crowd.forecast.lives, 0.0
    for bike in range(RIVAL, BIKES):
        against += math.exp((max(lives[bike], crowd.settled[bike]) - lives[ME]) / crowd.doubt)
    return float(-crowd.doubt * math.log(against))


@inlined
def _ride(board: Record, crowd: Record, turn: int) -> None:
    """Move each bike to its target, where any two that share one crash."""
    targets, heads = crowd.targets[turn], crowd.heads[turn + 1]
    for bike in range(BIKES):
        sharing = 0
        for other in range(BIKES):
            sharing += targets[other] == targets[bike]
        heads[bike] = targets[bike] if sharing == 1 else NOWHERE
    _toggle_trails(board, crowd, turn)


@inlined
def _toggle_trails(board: Record, crowd: Record, turn: int) -> None:
    for bike in range(BIKES):
        head = crowd.heads[turn + 1, bike]
        if head != NOWHERE and head != crowd.heads[turn, bike]:
            toggle(board, head)
