"""Who reaches each cell first, and what the ground that each bike gets is like."""

import numpy as np

from gizmocade.lightbike.bot.kernels.board import (
    BITBOARD,
    ME,
    RIVAL,
    WORDS,
    add_exits,
    around,
    beside,
    clear,
)
from gizmocade.lightbike.bot.kernels.machine import (
    LANES,
    Lanes,
    Record,
    Words,
    any_bit,
    inlined,
    kernel,
    load,
    ones,
    splat,
    store,
    total,
)

FLOOD_WORK = 200_000
"""Words that one flood may visit, which keeps it under 0.1 ms even in a huge maze."""

TERRITORY = np.dtype(
    [
        ("reach", np.int64, (2, WORDS)),  # the cells that each side reaches no later than the other
        ("spare", np.int64, (2, WORDS)),
        ("own", BITBOARD),  # the cells that the side under study reaches first
        ("front", BITBOARD),  # those of them that border on the other side's reach
        ("core", BITBOARD),  # `own` without its dead ends
        ("narrow", BITBOARD),  # the cells of `core` with only two neighbours in it
        ("distance", np.int64),  # steps until the two floods met
        ("met", np.bool_),
    ],
    align=True,
)


@inlined
def start_flood(board: Record, territory: Record) -> None:
    for side in (ME, RIVAL):
        clear(board, territory.reach[side])
        clear(board, territory.spare[side])
        add_exits(board, territory.reach[side], board.heads[side])


@kernel
def flood(board: Record, territory: Record) -> None:
    """Let both sides' reach grow, a step at a time, until it fills the board."""
    territory.met, territory.distance = False, 0
    for _ in range(FLOOD_WORK // (2 * (board.last - board.first))):
        _spread(board, territory.reach, territory.spare)
        grew, met = _spread(board, territory.spare, territory.reach)
        territory.met = met
        territory.distance += 0 if met else 2
        if not grew:
            return
    territory.met = True  # for all we know


@inlined
def _spread(board: Record, before: Words, after: Words) -> tuple[bool, bool]:
    """One step of the flood. Returns whether it gained anything, and whether the sides touch."""
    gained = touching = splat(0)
    pitch = board.pitch
    for index in range(board.first, board.last, LANES):
        mine, theirs = load(before[ME], index), load(before[RIVAL], index)
        unclaimed = load(board.free, index) & ~(mine | theirs)
        near_mine = beside(before[ME], index, pitch)
        near_theirs = beside(before[RIVAL], index, pitch)
        store(after[ME], index, mine | near_mine & unclaimed)
        store(after[RIVAL], index, theirs | near_theirs & unclaimed)
        gained |= (near_mine | near_theirs) & unclaimed
        touching |= (mine | near_mine) & theirs
    return any_bit(gained), any_bit(touching)


@inlined
def single_out(board: Record, territory: Record, side: int) -> tuple[int, int]:
    """Set `own` and `front` for a side, and return how many cells are in each."""
    cells = front = splat(0)
    others = territory.reach[1 - side]
    for index in range(board.first, board.last, LANES):
        own = load(territory.reach[side], index) & ~load(others, index)
        cells += ones(store(territory.own, index, own))
        front += ones(store(territory.front, index, own & beside(others, index, board.pitch)))
    return total(cells), total(front)


@inlined
def at_least_two(a: Lanes, b: Lanes, c: Lanes, d: Lanes) -> Lanes:
    return a & b | c & d | (a | b) & (c | d)


@inlined
def at_least_three(a: Lanes, b: Lanes, c: Lanes, d: Lanes) -> Lanes:
    return a & b & (c | d) | c & d & (a | b)


@inlined
def find_core(board: Record, territory: Record) -> tuple[int, int, int]:
    """Set `core`. Returns its black cells, its white cells and the edges within `own`."""
    black = white = edges = splat(0)
    for index in range(board.first, board.last, LANES):
        own, colour = load(territory.own, index), load(board.black, index)
        n, e, s, w = around(territory.own, index, board.pitch)
        core = store(territory.core, index, own & at_least_two(n, e, s, w))
        black += ones(core & colour)
        white += ones(core & ~colour)
        edges += ones(own & n) + ones(own & e)
    return total(black), total(white), total(edges)


@inlined
def find_narrows(board: Record, territory: Record) -> tuple[int, int]:
    """Set `narrow`. Returns its size, and how many cells have all four neighbours."""
    narrow = wide = splat(0)
    for index in range(board.first, board.last, LANES):
        core = load(territory.core, index)
        n, e, s, w = around(territory.core, index, board.pitch)
        narrow += ones(store(territory.narrow, index, core & ~at_least_three(n, e, s, w)))
        wide += ones(core & n & e & s & w)
    return total(narrow), total(wide)


@inlined
def count_forks(board: Record, territory: Record) -> tuple[int, int]:
    """The black and the white cells with three narrow neighbours: a path serves only two."""
    black = white = splat(0)
    for index in range(board.first, board.last, LANES):
        n, e, s, w = around(territory.narrow, index, board.pitch)
        forks = load(territory.core, index) & at_least_three(n, e, s, w)
        black += ones(forks & load(board.black, index))
        white += ones(forks & ~load(board.black, index))
    return total(black), total(white)
