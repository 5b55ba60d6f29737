"""The search among three or four bikes: alpha-beta with iterative deepening.

In each turn we move first, and the rival answers knowing our move. Trying every move of every
bike would leave no time to look ahead, so a bystander waits unless it is close enough to hit us.
"""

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
from gizmocade.lightbike.bot.kernels.crowd_evaluation import BIKES, evaluate_crowd
from gizmocade.lightbike.bot.kernels.intrinsics import Record, inlined, kernel, plain
from gizmocade.lightbike.bot.kernels.search import INFINITY, NO_MOVE, WIN, pick, roomiest_move

MAX_TURNS = 32
POINTS_A_CELL = 50
HEAD_ON = 60 * POINTS_A_CELL
"""The cost of entering a cell that a rival could enter too. It would crash, so it seldom does."""
CLOSE = 3
"""Steps from us at which a bystander's moves are tried."""

CROWD = np.dtype(
    [
        ("heads", np.int64, (MAX_TURNS + 1, BIKES)),  # at the start of each turn
        ("targets", np.int64, (MAX_TURNS, BIKES)),  # the cells that they ride into during it
        ("habits", np.int8, (BIKES, CELLS)),  # the move that was last best for a bike at a cell
        ("standing", np.int64),  # the score before any move
        ("turns", np.int64),  # of the deepest search that was begun
    ],
    align=True,
)


@kernel
def deepen_crowd(duel: Record, crowd: Record, first: int, last: int) -> None:
    """Look from `first` to `last` turns ahead. The best move becomes our habit at our cell."""
    board, head = duel.board, crowd.heads[0, ME]
    if first == 1:
        board.heads[ME] = head
        crowd.habits[ME, head], crowd.turns = roomiest_move(board), 0
        crowd.standing = _score(duel, crowd.heads[0])
    start, bound = plain(0), plain(INFINITY)
    for turns in range(first, last + 1):
        if duel.budget.spent:
            return
        crowd.turns = turns
        if _search(duel, crowd, start, turns, -bound, bound) <= -WIN:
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
            score = crowd.standing - HEAD_ON
        elif not exits(board, heads[ME]):
            score = turn - MAX_TURNS - WIN
        elif turn + 1 < turns:
            score = _search(duel, crowd, ply + 1, turns, alpha, beta)
        else:
            score = 0 if spend(duel.budget, 1) else _score(duel, heads)
        _toggle_trails(board, crowd, turn)
        return int(score)

    head = crowd.heads[turn, bike]
    waits = head == NOWHERE or (
        bike > RIVAL and steps_between(board, crowd.heads[turn, ME], head) > CLOSE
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
def _score(duel: Record, heads: np.ndarray) -> int:
    return int(POINTS_A_CELL * evaluate_crowd(duel.board, duel.judge, heads))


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
