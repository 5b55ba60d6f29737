"""Copying a turned view with vector instructions, which LLVM does not find for a plain loop."""

from collections.abc import Callable
from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.extending import lower_builtin, type_callable

from gizmocade.envs.batch.records import Array
from gizmocade.envs.lightbike.observations import BLOCKED, VIEW

LOADED = 16
"""The bytes that are read from each row. The cells must go on that far past a view's last row."""

_BYTE, _INDEX = ir.IntType(8), ir.IntType(32)


def copy_view(cells: Array, corner: int, pitch: int, heading: int, view: Array) -> None:
    """Fill a view from the square whose top left is `cells[corner]`, with `heading` at the top."""
    square = cells[corner + pitch * np.arange(VIEW)[:, None] + np.arange(VIEW)]
    view[:] = np.minimum(np.rot90(square, heading), BLOCKED)


def _lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    cells, view = (
        context.make_array(signature.args[at])(context, builder, arguments[at]).data
        for at in (0, 4)
    )
    corner, pitch, heading = (
        context.cast(builder, arguments[at], signature.args[at], types.intp) for at in (1, 2, 3)
    )
    rows = _load_rows(builder, builder.gep(cells, [corner]), pitch)
    backwards = [(VIEW - 1 - at) % LOADED for at in range(LOADED)]
    turnings: tuple[Callable[[], list[Any]], ...] = (
        lambda: rows,
        lambda: _transposed(builder, rows)[::-1],
        lambda: [_picked(builder, row, row, backwards) for row in rows[::-1]],
        lambda: _transposed(builder, rows[::-1]),
    )
    for turns, turned in enumerate(turnings):
        with builder.if_then(builder.icmp_signed("==", heading, heading.type(turns))):
            _store_rows(builder, turned(), view)
    return context.get_dummy_value()


def _load_rows(builder: Any, corner: Any, pitch: Any) -> list[Any]:
    """No cell in them is more than BLOCKED."""
    row_type = ir.VectorType(_BYTE, LOADED)
    blocked, rows = row_type([BLOCKED] * LOADED), []
    for number in range(VIEW):
        start = builder.gep(corner, [builder.mul(pitch, pitch.type(number))])
        row = builder.load(builder.bitcast(start, row_type.as_pointer()), align=1)
        rows.append(builder.select(builder.icmp_unsigned("<", row, blocked), row, blocked))
    return rows


def _transposed(builder: Any, rows: list[Any]) -> list[Any]:
    """By interleaving the two halves four times, for which every processor has instructions."""
    rows, half = rows + rows[: LOADED - VIEW], LOADED // 2
    zips = [[at + n // 2 + n % 2 * LOADED for n in range(LOADED)] for at in (0, half)]
    for _ in range(half.bit_length()):
        rows = [_picked(builder, rows[n], rows[n + half], z) for n in range(half) for z in zips]
    return rows[:VIEW]


def _store_rows(builder: Any, rows: list[Any], view: Any) -> None:
    """Each row's surplus is overwritten by the next, and the last one's is cut off."""
    last = _picked(builder, rows[-1], rows[-1], list(range(VIEW)))
    for number, row in enumerate([*rows[:-1], last]):
        start = builder.gep(view, [_INDEX(number * VIEW)])
        builder.store(row, builder.bitcast(start, row.type.as_pointer()), align=1)


def _picked(builder: Any, first: Any, second: Any, places: list[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.VectorType(_INDEX, len(places))(places))


type_callable(copy_view)(lambda _: lambda cells, corner, pitch, heading, view: types.none)
lower_builtin(copy_view, types.Array, *[types.Integer] * 3, types.Array)(_lower)
