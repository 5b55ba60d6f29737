"""The game's `Grid` and `QuickDice` as records, on which its own rules can be compiled."""

from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

import numba
import numpy as np
from numba import types
from numba.extending import intrinsic, models, overload_method, register_model

from gizmocade.arrows.rules.dice import QuickDice
from gizmocade.arrows.rules.grid import Cells, Grid, Move
from gizmocade.arrows.rules.puzzle import Rules, Spin
from gizmocade.core.scrambling import WORD_BITS
from gizmocade.envs.arrows.wide_sets import WideSet, as_wide_as, type_of_sets
from gizmocade.envs.batch.compiling import INLINED
from gizmocade.envs.batch.records import COMMON_FIELDS, Array

MOVES = tuple(Move)
STAY = MOVES.index(Move.STAY)


class GridSets(NamedTuple):
    """In a kernel, the attributes of a `Grid` that the rules use."""

    width: int
    height: int
    everywhere: Cells
    edges: tuple[Cells, Cells, Cells, Cells]
    reach: Array


def words_for(grid: Grid) -> int:
    """In a set of its cells. Each number costs a compile, so there are few."""
    cells = grid.width * grid.height
    return 1 if cells <= WORD_BITS else next(n for n in (2, 4, 8, 16) if cells <= 64 * n)


def game_type(words: int) -> np.dtype[Any]:
    fields = [
        *COMMON_FIELDS,
        *[(name, np.int64) for name in ("_seed", "_round", "_throws")],  # as in `QuickDice`
        ("player", np.int64),
        ("score", np.int64),
        _sets("arrows", 4, words),
        _sets("stars", 3, words),
        ("hit", np.bool_),
    ]
    return np.dtype(fields, align=True)


def grid_record(rules: Rules) -> Array:
    """An array of one."""
    grid, words = rules.grid, words_for(rules.grid)
    fields = [
        *[(name, np.int64) for name in ("width", "height", "first_cell")],
        _sets("everywhere", 1, words),
        _sets("edges", 4, words),
        _sets("reach", 64 * words, words),
        ("exits", np.int16, (64 * words, len(MOVES))),  # a move off the grid leads nowhere new
        ("turns_at_random", np.bool_),
    ]
    records = np.zeros(1, np.dtype(fields, align=True))
    record = records[0]
    record["width"], record["height"] = grid.width, grid.height
    record["first_cell"], record["turns_at_random"] = rules.first_cell, rules.spin == Spin.RANDOM
    named = {"everywhere": [grid.everywhere], "edges": grid.edges, "reach": grid.reach}
    for name, sets in named.items():
        pack(sets, words, record[name])
    for cell, exits in enumerate(grid.exits):
        record["exits"][cell] = [exits.get(move, cell) for move in MOVES]
    return records


def pack(sets: Iterable[Cells], words: int, field: Array) -> None:
    """Write sets of cells into a record's field."""
    packed = np.frombuffer(b"".join(each.to_bytes(8 * words, "little") for each in sets), "<i8")
    field.reshape(-1)[: len(packed)] = packed


def unpacked(sets: Array) -> tuple[Any, ...]:
    """A record's sets of cells, as the game has them."""
    return tuple(int.from_bytes(words.tobytes(), "little") for words in sets)


def _sets(name: str, count: int, words: int) -> Any:
    return name, np.int64, (count,) if words == 1 else (count, words)


class _DiceType(types.Record):  # type: ignore[misc]
    """numba's type for a game's record that has the methods of `QuickDice`."""


class _WideDiceType(types.Record):  # type: ignore[misc]
    """The same, with throws as wide as its sets."""


def _retyped(game: Any, kind: Any) -> tuple[Any, Any]:
    fields = [(name, field._asdict()) for name, field in game.fields.items()]
    signature = kind(fields, game.size, game.aligned)(game)
    return signature, lambda _context, _builder, _signature, arguments: arguments[0]


def _type_as_dice(_: object, game: Any) -> tuple[Any, Any]:
    is_wide = isinstance(type_of_sets(game.typeof("arrows")), WideSet)
    return _retyped(game, _WideDiceType if is_wide else _DiceType)


dice_of = intrinsic(_type_as_dice)
"""In a kernel, a game's record as its dice."""
_narrow = intrinsic(lambda _, dice: _retyped(dice, _DiceType))


@cache
def _bits_into(kind: WideSet) -> Any:
    return numba.njit(locals={"thrown": kind}, **INLINED)(QuickDice.bits)


def _wide_bits(dice: Any, _count: Any) -> Any:
    bits = _bits_into(type_of_sets(dice.typeof("arrows")))
    return lambda dice, count: bits(dice, count)


def _give(kind: Any, method: str, choose: Any) -> None:
    overload_method(kind, method, jit_options=INLINED, strict=False)(choose)


for _kind in (_DiceType, _WideDiceType):
    register_model(_kind)(models.RecordModel)
_give(_DiceType, "bits", lambda _dice, _count: QuickDice.bits)
_give(_DiceType, "below", lambda _dice, _limit: QuickDice.below)
_give(_DiceType, "one_of", lambda _dice, _cells: QuickDice.one_of)
_give(_WideDiceType, "bits", _wide_bits)
_give(_WideDiceType, "below", lambda _dice, _limit: lambda dice, limit: _narrow(dice).below(limit))
_give(
    _WideDiceType,
    "one_of",
    lambda _dice, _cells: lambda dice, cells: as_wide_as(dice.arrows, _narrow(dice).one_of(cells)),
)
