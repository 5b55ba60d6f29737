"""Who reaches each cell first among up to four bikes, and who is not far behind."""

import math

import numpy as np

from gizmocade.lightbike.bot.kernels.board import (
    BITBOARD,
    NOWHERE,
    WORDS,
    add_cells,
    add_exits,
    beside,
    clear,
)
from gizmocade.lightbike.bot.kernels.intrinsics import (
    LANES,
    Record,
    Words,
    any_bit,
    inlined,
    kernel,
    load,
    splat,
    store,
)
from gizmocade.lightbike.bot.kernels.territory import FLOOD_WORK, at_least_two

BIKES = 4
"""In this order: ME, the RIVAL that we are fighting, and the bystanders."""

LEVEL, CLOSE, LOOSE = range(3)
LAGS = (0, 2, 6)
"""For each kind of claim, by how many steps a bike may reach a cell later than the first does."""
KINDS = len(LAGS)
ZONE_ENDS = (0.14, 0.32, 0.62)
"""Steps from the nearest bike, in sides of a square as large as the free cells."""
ZONES = len(ZONE_ENDS)
_MEMORY = 8  # steps; more than the longest lag

CLAIMS = np.dtype(
    [
        # A LOOSE claim is also the bike's wave, which takes turns with the spare after it.
        ("cells", np.int64, (KINDS + 1, BIKES, WORDS)),
        ("shared", np.int64, (KINDS, WORDS)),  # the cells with two claims of a kind
        ("zones", np.int64, (ZONES + 1, WORDS)),  # the last takes the rest, and is never read
        ("covered", np.int64, (_MEMORY, WORDS)),  # by any wave, after each of the last few steps
        ("border", BITBOARD),
    ]
)


@kernel
def stake_claims(board: Record, claims: Record, heads: np.ndarray, head_starts: np.ndarray) -> None:
    """Let a wave spread from each bike that is not NOWHERE, some with a start of a few steps."""
    _start(board, claims, heads)
    for bike in range(BIKES):
        for _ in range(head_starts[bike]):
            _widen(board, claims.cells[LOOSE, bike], claims.border)
    side, zone = math.sqrt(board.room), 0
    for step in range(FLOOD_WORK // (board.last - board.first)):
        if zone < ZONES and step > ZONE_ENDS[zone] * side:
            zone += 1
        if not _spread(board, claims, step, zone):
            break
    for kind in range(KINDS):
        cells = claims.cells[kind]
        for index in range(board.first, board.last, LANES):
            a, b, c, d = (
                load(cells[0], index),
                load(cells[1], index),
                load(cells[2], index),
                load(cells[3], index),
            )
            store(claims.shared[kind], index, at_least_two(a, b, c, d))


@inlined
def find_border(board: Record, claims: Record, bike: int, other: int) -> bool:
    """Set `border` to where a bike's level claim meets another's. Returns whether it does."""
    ours, theirs, found = claims.cells[LEVEL, bike], claims.cells[LEVEL, other], splat(0)
    for index in range(board.first, board.last, LANES):
        touched = load(theirs, index) | beside(theirs, index, board.pitch)
        found |= store(claims.border, index, load(ours, index) & touched)
    return bool(any_bit(found))


@inlined
def single_out_bike(board: Record, claims: Record, territory: Record, bike: int) -> None:
    """Set a territory's `own` and `hopes`."""
    for index in range(board.first, board.last, LANES):
        hopes = store(territory.hopes, index, load(claims.cells[LEVEL, bike], index))
        store(territory.own, index, hopes & ~load(claims.shared[LEVEL], index))


@inlined
def _start(board: Record, claims: Record, heads: np.ndarray) -> None:
    for bike in range(BIKES):
        for kind in range(KINDS):
            clear(board, claims.cells[kind, bike])
        if heads[bike] != NOWHERE:
            add_exits(board, claims.cells[LOOSE, bike], heads[bike])
    for zone in range(ZONES):
        clear(board, claims.zones[zone])
    for step in range(_MEMORY):
        clear(board, claims.covered[step])


@inlined
def _widen(board: Record, wave: Words, spare: Words) -> None:
    for index in range(board.first, board.last, LANES):
        store(spare, index, beside(wave, index, board.pitch) & load(board.free, index))
    for index in range(board.first, board.last, LANES):
        add_cells(wave, index, load(spare, index))


@inlined
def _spread(board: Record, claims: Record, step: int, zone: int) -> bool:
    """Note what the waves hold, and move them on. Returns whether any grew.

    A wave stops where it would lag too far for a loose claim, since it can never catch up again.
    """
    waves, next_waves = claims.cells[LOOSE + step % 2], claims.cells[LOOSE + 1 - step % 2]
    covered, pitch, gained = claims.covered, board.pitch, splat(0)
    for index in range(board.first, board.last, LANES):
        level = ~load(covered[(step - 1 - LAGS[LEVEL]) % _MEMORY], index)
        close = ~load(covered[(step - 1 - LAGS[CLOSE]) % _MEMORY], index)
        loose = ~load(covered[(step - LAGS[LOOSE]) % _MEMORY], index) & load(board.free, index)
        anybody = splat(0)
        for bike in range(BIKES):
            wave = load(waves[bike], index)
            add_cells(claims.cells[LEVEL, bike], index, wave & level)
            add_cells(claims.cells[CLOSE, bike], index, wave & close)
            new = beside(waves[bike], index, pitch) & loose & ~wave
            store(next_waves[bike], index, wave | new)
            anybody |= wave
            gained |= new
        store(covered[step % _MEMORY], index, anybody)
        add_cells(claims.zones[zone], index, anybody & level)
    return bool(any_bit(gained))
