"""The position as a bitboard.

A cell is the number of its bit. Each row takes `pitch` whole words and ends in at least one
blocked bit, and empty words lie before and after the rows, so no step needs a bounds check.
"""

import numpy as np

from gizmocade.lightbike.bot.kernels.intrinsics import (
    LANES,
    Lanes,
    Record,
    Words,
    count_bits,
    entry,
    inlined,
    load,
    lowest_bit,
    ones,
    splat,
    store,
    total,
)

MAX_SIDE = 255
MARGIN = LANES
"""Empty words before the first row."""
WORDS = MARGIN + 4 * (MAX_SIDE + 1) + 2 * LANES
CELLS = 64 * WORDS
ME, RIVAL = 0, 1
NOWHERE = 0
"""A cell in the margin."""

BITBOARD = np.dtype((np.int64, WORDS))
BOARD = np.dtype(
    [
        ("free", BITBOARD),
        ("black", BITBOARD),  # one colour of a chequerboard
        ("pitch", np.int64),
        ("first", np.int64),  # the words worth looking at are first..last-1
        ("last", np.int64),
        ("steps", np.int64, 4),  # what moving north, east, south or west adds to a cell
        ("heads", np.int64, 2),
        ("room", np.int64),  # how many cells are free
        ("key", np.int64),  # the hash of the free cells
    ]
)


@inlined
def has(words: Words, cell: int) -> bool:
    return bool(words[cell >> 6] >> (cell & 63) & 1)


@inlined
def flip(words: Words, cell: int) -> None:
    words[cell >> 6] ^= 1 << (cell & 63)


@inlined
def scramble(number: int) -> int:
    """A well-mixed 64-bit hash."""
    number = (number + 1) * 0x2545F4914F6CDD1D
    number = (number ^ (number >> 32 & 0xFFFFFFFF)) * 0x5851F42D4C957F2D
    return number ^ (number >> 32 & 0xFFFFFFFF)


@inlined
def toggle(board: Record, cell: int) -> None:
    """Block a free cell, or free a blocked one."""
    flip(board.free, cell)
    board.room += 1 if has(board.free, cell) else -1
    board.key ^= scramble(cell)


@inlined
def exits(board: Record, cell: int) -> int:
    """A bit for each direction that leads to a free cell."""
    found = 0
    for direction in range(4):
        found |= has(board.free, cell + board.steps[direction]) << direction
    return found


@inlined
def count_exits(board: Record, cell: int) -> int:
    return int(count_bits(exits(board, cell)))


@inlined
def steps_between(board: Record, one: int, other: int) -> int:
    """As if nothing were in the way."""
    y, x = divmod(one - 64 * board.first, 64 * board.pitch)
    v, u = divmod(other - 64 * board.first, 64 * board.pitch)
    return int(abs(x - u) + abs(y - v))


@inlined
def west(words: Words, index: int) -> Lanes:
    """The cells whose western neighbour is in `words`."""
    return load(words, index) << 1 | load(words, index - 1) >> 63


@inlined
def east(words: Words, index: int) -> Lanes:
    """The cells whose eastern neighbour is in `words`."""
    return load(words, index) >> 1 | load(words, index + 1) << 63


@inlined
def around(words: Words, index: int, pitch: int) -> tuple[Lanes, Lanes, Lanes, Lanes]:
    """The cells whose northern, eastern, southern and western neighbours are in `words`."""
    return (
        load(words, index - pitch),
        east(words, index),
        load(words, index + pitch),
        west(words, index),
    )


@inlined
def beside(words: Words, index: int, pitch: int) -> Lanes:
    """The cells with a neighbour in `words`."""
    n, e, s, w = around(words, index, pitch)
    return n | e | s | w


@inlined
def clear(board: Record, words: Words) -> None:
    for index in range(board.first - LANES, board.last + LANES, LANES):
        store(words, index, splat(0))


@inlined
def add_cells(words: Words, index: int, cells: Lanes) -> None:
    store(words, index, load(words, index) | cells)


@inlined
def count_common(board: Record, one: Words, other: Words) -> int:
    common = splat(0)
    for index in range(board.first, board.last, LANES):
        common += ones(load(one, index) & load(other, index))
    return int(total(common))


@inlined
def add_exits(board: Record, words: Words, cell: int) -> None:
    """Add a cell's free neighbours to `words`."""
    for direction in range(4):
        near = cell + board.steps[direction]
        words[near >> 6] |= board.free[near >> 6] & 1 << (near & 63)


@entry
def set_free(board: Record, free: Words) -> None:
    """Bring the board up to date, at a cost that follows the number of cells that changed."""
    for index in range(WORDS):
        while board.free[index] != free[index]:
            toggle(board, 64 * index + lowest_bit(board.free[index] ^ free[index]))
