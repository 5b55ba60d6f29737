"""Who reaches each cell first, and what the ground that each bike gets is like."""

import numpy as np

from gizmocade.lightbike.bot.kernels.board import (
    BITBOARD,
    ME,
    RIVAL,
    WORDS,
    add_cells,
    add_exits,
    around,
    beside,
    clear,
    east,
    west,
)
from gizmocade.lightbike.bot.kernels.intrinsics import (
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
"""Words that one flood may visit, which bounds its time even in a huge maze."""

TERRITORY = np.dtype(
    [
        ("waves", np.int64, (2, 2, WORDS)),  # each side's flood, after even and odd steps
        ("first", np.int64, (2, WORDS)),  # the cells that each side reaches before the other
        ("firm", np.int64, (2, WORDS)),  # those that it reaches more than two steps before
        ("distance", np.int64),  # steps until the two floods met
        ("met", np.bool_),
        # For the side under study:
        ("own", BITBOARD),  # the same as its `first`
        ("hopes", BITBOARD),  # with the cells that both reach at once
        ("front", BITBOARD),  # the cells of `own` that border on ground that is not
        ("core", BITBOARD),  # `own` without its dead ends
        ("narrow", BITBOARD),  # the cells of `core` with only two neighbours in it
    ],
    align=True,
)


@inlined
def start_flood(board: Record, territory: Record) -> None:
    for side in range(2):
        clear(board, territory.waves[0, side])
        clear(board, territory.waves[1, side])
        clear(board, territory.first[side])
        clear(board, territory.firm[side])
        add_exits(board, territory.waves[0, side], board.heads[side])


@kernel
def flood(board: Record, territory: Record) -> None:
    """Let a wave spread from each side, a step at a time, until they have covered the board."""
    territory.distance = 0
    even, odd = territory.waves[0], territory.waves[1]
    for _ in range(FLOOD_WORK // (2 * (board.last - board.first))):
        grew, _ = _spread(board, territory, even, odd)
        _, territory.met = _spread(board, territory, odd, even)
        territory.distance += 0 if territory.met else 2
        if not grew:
            return
    territory.met = True  # for all we know


@inlined
def _spread(board: Record, territory: Record, waves: Words, other: Words) -> tuple[bool, bool]:
    """Overwrite the `other` waves, those of the step before, with those of the step after.

    Returns whether that covers new ground, and whether the two sides' waves overlap.
    """
    gained = shared = splat(0)
    pitch = board.pitch
    for index in range(board.first, board.last, LANES):
        free, mine, theirs = (
            load(board.free, index),
            load(waves[ME], index),
            load(waves[RIVAL], index),
        )
        my_next = mine | beside(waves[ME], index, pitch) & free
        their_next = theirs | beside(waves[RIVAL], index, pitch) & free
        add_cells(territory.first[ME], index, mine & ~theirs)
        add_cells(territory.first[RIVAL], index, theirs & ~mine)
        add_cells(territory.firm[ME], index, load(other[ME], index) & ~their_next)
        add_cells(territory.firm[RIVAL], index, load(other[RIVAL], index) & ~my_next)
        store(other[ME], index, my_next)
        store(other[RIVAL], index, their_next)
        gained |= (my_next | their_next) & ~(mine | theirs)
        shared |= my_next & their_next
    return any_bit(gained), any_bit(shared)


@inlined
def single_out(board: Record, territory: Record, side: int) -> tuple[int, int]:
    """Set `own` and `hopes` for a side. Returns how many cells it has, and how many are firm."""
    cells = firm = splat(0)
    for index in range(board.first, board.last, LANES):
        cells += ones(store(territory.own, index, load(territory.first[side], index)))
        firm += ones(load(territory.firm[side], index))
        reached = load(territory.waves[0, side], index)
        store(territory.hopes, index, reached & ~load(territory.first[1 - side], index))
    return total(cells), total(firm)


@inlined
def find_front(board: Record, territory: Record) -> tuple[int, int]:
    """Set `front`. Returns its length, and how many tied cells lie further out than its edge."""
    length = beyond = splat(0)
    pitch = board.pitch
    for index in range(board.first, board.last, LANES):
        own = load(territory.own, index)
        n, e, s, w = around(territory.own, index, pitch)
        free_n, free_e, free_s, free_w = around(board.free, index, pitch)
        open_side = free_n & ~n | free_e & ~e | free_s & ~s | free_w & ~w
        length += ones(store(territory.front, index, own & open_side))
        beyond += ones(load(territory.hopes, index) & ~(own | n | e | s | w))
    return total(length), total(beyond)


@inlined
def count_fronts(board: Record, territory: Record) -> int:
    """Roughly how many pieces `front` is in: its cells that touch no earlier one."""
    tops, front = splat(0), territory.front
    for index in range(board.first, board.last, LANES):
        above = index - board.pitch
        earlier = west(front, above) | load(front, above) | east(front, above) | west(front, index)
        tops += ones(load(front, index) & ~earlier)
    return int(total(tops))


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
        own, color = load(territory.own, index), load(board.black, index)
        n, e, s, w = around(territory.own, index, board.pitch)
        core = store(territory.core, index, own & at_least_two(n, e, s, w))
        black += ones(core & color)
        white += ones(core & ~color)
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
