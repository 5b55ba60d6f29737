"""The duel: an alpha-beta search with iterative deepening and a transposition table.

Both bikes really move at once. Here we move first and the rival answers knowing our move, so a
score is one that we can guarantee. A turn is those two plies, and only whole turns are judged.
"""

from enum import IntEnum

import numpy as np

from gizmocade.lightbike.bot.kernels.board import (
    BOARD,
    CELLS,
    ME,
    RIVAL,
    count_exits,
    exits,
    scramble,
    toggle,
)
from gizmocade.lightbike.bot.kernels.budget import BUDGET, spend
from gizmocade.lightbike.bot.kernels.evaluation import JUDGE, evaluate, margin_odds
from gizmocade.lightbike.bot.kernels.intrinsics import Record, entry, inlined, kernel, lowest_bit

POINTS = 1000
"""Points of score for one unit of log-odds."""
WIN = 10**8
"""More than any evaluation. Free cells are added to it, so sooner wins score higher."""
INFINITY = 2 * WIN
CONTEMPT = POINTS // 2
"""How much worse than an even game we rate a draw, since we expect to win more than we lose."""
MAX_PLIES = 120
REDUCE_FROM = 5
"""With so many plies left, unpromising moves are first searched a turn less deep."""
FINAL = 127
"""The depth of a score that searching deeper would not change."""
NO_MOVE = 4
ENTRIES = 1 << 19


class Bound(IntEnum):
    EXACT = 0
    AT_LEAST = 1
    AT_MOST = 2


ENTRY = np.dtype(
    [
        ("key", np.int64),
        ("score", np.int32),
        ("plies", np.int16),  # wide, as padding would slow down every call from Python
        ("bound", np.int8),
        ("move", np.int8),
    ]
)
DUEL = np.dtype(
    [
        ("board", BOARD),
        ("judge", JUDGE),
        ("budget", BUDGET),
        ("table", ENTRY, ENTRIES),
        ("habits", np.int8, (2, CELLS)),  # the move that was last best for a side at a cell
        # Results:
        ("move", np.int64),
        ("score", np.int64),
    ],
    align=True,
)


@entry
def deepen(duel: Record, first: int, last: int) -> None:
    """Look from `first` to `last` turns ahead, until the budget is spent or the result known."""
    if first == 1:
        duel.move, duel.score = roomiest_move(duel.board), 0
    for turns in range(first, min(last, MAX_PLIES // 2) + 1):
        if duel.budget.spent or abs(duel.score) >= WIN:
            return
        _search_root(duel, 2 * turns)


@inlined
def roomiest_move(board: Record) -> int:
    """The move to make if there is no time to search at all."""
    best, most = NO_MOVE, -1
    for move in range(4):
        room = count_exits(board, board.heads[ME] + board.steps[move])
        if exits(board, board.heads[ME]) >> move & 1 and room > most:
            best, most = move, room
    return best


@inlined
def _search_root(duel: Record, plies: int) -> None:
    """Try the best move so far first, so that an unfinished search can only improve on it."""
    board = duel.board
    head = board.heads[ME]
    moves, best = exits(board, head), -INFINITY
    while moves:
        move = pick(moves, duel.move, duel.move)
        moves ^= 1 << move
        board.heads[ME] = head + board.steps[move]
        score = -_search(duel, plies - 1, -INFINITY, -best)
        board.heads[ME] = head
        if duel.budget.spent:
            return
        if score > best:
            duel.move, duel.score, best = move, score, score


@kernel
def _search(duel: Record, plies: int, alpha: int, beta: int) -> int:
    """The score for the side to move: ours when an even number of plies is left."""
    board, side = duel.board, plies & 1
    key = _key(board, side)
    memo = duel.table[key & (ENTRIES - 1)]
    known = memo.key == key
    if known and _settles(memo, plies, alpha, beta):
        return int(memo.score)
    if spend(duel.budget, plies == 0):
        return 0
    head = board.heads[side]
    moves = exits(board, head)
    if plies == 0 or not moves:
        return _score_leaf(duel, memo, key, side)

    hint = memo.move if known else NO_MOVE
    best, best_move = -INFINITY, NO_MOVE
    while moves and best < beta:
        move = pick(moves, hint, duel.habits[side, head])
        moves ^= 1 << move
        floor = max(alpha, best)
        board.heads[side] = head + board.steps[move]
        if board.heads[ME] == board.heads[RIVAL]:
            score = CONTEMPT
        else:
            _toggle_trails(board, side)
            # A later move is probably worse, which a shorter, narrower search can show.
            score = floor + 1
            if best_move != NO_MOVE and plies >= REDUCE_FROM:
                score = -_search(duel, plies - 3, -floor - 1, -floor)
            if score > floor:
                score = -_search(duel, plies - 1, -beta, -floor)
            _toggle_trails(board, side)
        board.heads[side] = head
        if duel.budget.spent:
            return 0
        if score > best:
            best, best_move = score, move

    bound = Bound.AT_LEAST if best >= beta else Bound.EXACT if best > alpha else Bound.AT_MOST
    if bound != Bound.AT_MOST:
        duel.habits[side, head] = hint = best_move
    _remember(memo, key, best, plies, bound, hint)
    return best


@inlined
def _key(board: Record, side: int) -> int:
    return int(board.key ^ scramble((board.heads[ME] * CELLS + board.heads[RIVAL]) * 2 + side))


@inlined
def _settles(memo: Record, plies: int, alpha: int, beta: int) -> bool:
    """Whether what the table knows of a position makes searching it needless."""
    if memo.plies < plies:
        return False
    if memo.bound == Bound.AT_LEAST:
        return bool(memo.score >= beta)
    return bool(memo.bound == Bound.EXACT or memo.score <= alpha)


@inlined
def _remember(memo: Record, key: int, score: int, plies: int, bound: Bound, move: int) -> None:
    memo.key, memo.score, memo.plies = key, score, plies
    memo.bound, memo.move = bound.value, move


@inlined
def pick(moves: int, first_choice: int, second_choice: int) -> int:
    if moves >> first_choice & 1:
        return first_choice
    return second_choice if moves >> second_choice & 1 else int(lowest_bit(moves))


@inlined
def _toggle_trails(board: Record, side: int) -> None:
    """Our new cell stays free until the rival has moved too, since it may ride into it."""
    if side == RIVAL:
        toggle(board, board.heads[ME])
        toggle(board, board.heads[RIVAL])


@inlined
def _score_leaf(duel: Record, memo: Record, key: int, side: int) -> int:
    board = duel.board
    if side == RIVAL:  # it has no move, and we have made one
        return int(-WIN - board.room)
    stuck, rival_stuck = not exits(board, board.heads[ME]), not exits(board, board.heads[RIVAL])
    if stuck:
        return int(-CONTEMPT if rival_stuck else -WIN - board.room)
    if rival_stuck:
        return int(WIN + board.room)
    score = int(POINTS * evaluate(board, duel.judge))
    apart = not duel.judge.territory.met  # then nothing that one does can affect the other
    if apart and score < POINTS * margin_odds(0.5, duel.judge.span):
        score -= CONTEMPT  # a draw at best
    _remember(memo, key, score, FINAL if apart else 0, Bound.EXACT, NO_MOVE)
    return score


@entry
def expected_line(duel: Record, line: np.ndarray) -> int:
    """Write the cells that we expect to ride through, and return how many. Spoils the heads."""
    board = duel.board
    move, length = duel.move, 0
    while length < len(line) and exits(board, board.heads[ME]) >> move & 1:
        line[length] = board.heads[ME] = board.heads[ME] + board.steps[move]
        length += 1
        answer = _remembered_move(duel, RIVAL)
        if not exits(board, board.heads[RIVAL]) >> answer & 1:
            break
        board.heads[RIVAL] += board.steps[answer]
        if board.heads[RIVAL] == board.heads[ME]:
            break
        _toggle_trails(board, RIVAL)
        move = _remembered_move(duel, ME)
    return length


@inlined
def _remembered_move(duel: Record, side: int) -> int:
    key = _key(duel.board, side)
    memo = duel.table[key & (ENTRIES - 1)]
    return int(memo.move) if memo.key == key else NO_MOVE
