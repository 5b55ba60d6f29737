"""The game's `Grid` and `QuickDice` as records, on which its own rules can be compiled."""

from typing import Any

import numpy as np
from numba import types
from numba.extending import intrinsic, models, overload_method, register_model

from gizmocade.arrows.rules.dice import QuickDice
from gizmocade.arrows.rules.grid import Move
from gizmocade.arrows.rules.puzzle import Rules, Spin
from gizmocade.core.scrambling import WORD_BITS
from gizmocade.envs.batch.compiling import INLINED
from gizmocade.envs.batch.records import COMMON_FIELDS, Array

MOST_CELLS = WORD_BITS
MOVES = tuple(Move)
STAY = MOVES.index(Move.STAY)

GAME = np.dtype(
    [
        *COMMON_FIELDS,
        *[(name, np.int64) for name in ("_seed", "_round", "_throws")],  # as in `QuickDice`
        ("player", np.int64),
        ("score", np.int64),
        ("arrows", np.int64, (4,)),
        ("stars", np.int64, (3,)),
        ("hit", np.bool_),
    ],
    align=True,
)
_GRID = np.dtype(
    [
        *[(name, np.int64) for name in ("width", "height", "everywhere")],
        ("edges", np.int64, (4,)),
        ("reach", np.int64, (MOST_CELLS,)),
        ("exits", np.int8, (MOST_CELLS, len(MOVES))),  # a move off the grid leads nowhere new
        ("first_cell", np.int64),
        ("turns_at_random", np.bool_),
    ],
    align=True,
)


def grid_record(rules: Rules) -> Array:
    """An array of one, with the attributes of a `Grid` that the rules use."""
    grid, records = rules.grid, np.zeros(1, _GRID)
    record = records[0]
    for name in ("width", "height", "everywhere", "edges"):
        record[name] = getattr(grid, name)
    record["first_cell"], record["turns_at_random"] = rules.first_cell, rules.spin == Spin.RANDOM
    for cell, exits in enumerate(grid.exits):
        record["reach"][cell] = grid.reach[cell]
        record["exits"][cell] = [exits.get(move, cell) for move in MOVES]
    return records


class _DiceType(types.Record):  # type: ignore[misc]
    """numba's type for a game's record that has the methods of `QuickDice`."""


def _type_as_dice(_: object, game: Any) -> tuple[Any, Any]:
    fields = [(name, field._asdict()) for name, field in game.fields.items()]
    signature = _DiceType(fields, game.size, game.aligned)(game)
    return signature, lambda _context, _builder, _signature, arguments: arguments[0]


dice_of = intrinsic(_type_as_dice)
"""In a kernel, a game's record as its dice."""


def _give_dice(method: str) -> None:
    add = overload_method(_DiceType, method, jit_options=INLINED, strict=False)
    add(lambda _dice, _argument: getattr(QuickDice, method))


def _give_words(method: str, generate: Any) -> None:
    """Add a method of Python's integers that numba's lack, for those that are not negative."""
    count = intrinsic(lambda _, word: (types.int64(types.int64), generate))
    add = overload_method(types.Integer, method, jit_options=INLINED)
    add(lambda word: lambda word: count(word))


def _bit_count(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    return builder.ctpop(arguments[0])


def _bit_length(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
    zeros = builder.ctlz(arguments[0], context.get_constant(types.boolean, False))
    return builder.sub(zeros.type(64), zeros)


register_model(_DiceType)(models.RecordModel)
for _method in ("bits", "below", "one_of"):
    _give_dice(_method)
_give_words("bit_count", _bit_count)
_give_words("bit_length", _bit_length)
