"""Copying a turned view with vector instructions, which LLVM does not find for a plain loop."""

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
    square = _load_square(builder, builder.gep(cells, [corner]), pitch)
    places = LOADED * np.arange(VIEW)[:, None] + np.arange(VIEW)
    for turns in range(4):
        with builder.if_then(builder.icmp_signed("==", heading, heading.type(turns))):
            turned = _picked(builder, square, square, np.rot90(places, turns).ravel().tolist())
            builder.store(turned, builder.bitcast(view, turned.type.as_pointer()), align=1)
    return context.get_dummy_value()


def _load_square(builder: Any, corner: Any, pitch: Any) -> Any:
    """One vector of LOADED rows, in which no cell is more than BLOCKED."""
    row_type = ir.VectorType(_BYTE, LOADED)
    blocked, rows = row_type([BLOCKED] * LOADED), []
    for number in range(VIEW):
        start = builder.gep(corner, [builder.mul(pitch, pitch.type(number))])
        row = builder.load(builder.bitcast(start, row_type.as_pointer()), align=1)
        rows.append(builder.select(builder.icmp_unsigned("<", row, blocked), row, blocked))
    rows += [blocked] * (LOADED - VIEW)
    while len(rows) > 1:
        both = list(range(2 * rows[0].type.count))
        rows = [_picked(builder, rows[at], rows[at + 1], both) for at in range(0, len(rows), 2)]
    return rows[0]


def _picked(builder: Any, first: Any, second: Any, places: list[int]) -> Any:
    return builder.shuffle_vector(first, second, ir.VectorType(_INDEX, len(places))(places))


type_callable(copy_view)(lambda _: lambda cells, corner, pitch, heading, view: types.none)
lower_builtin(copy_view, types.Array, *[types.Integer] * 3, types.Array)(_lower)
