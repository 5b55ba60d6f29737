"""Sets of cells that are wider than a machine word, so that the rules compile for any grid.

LLVM has integers of any width. This gives numba a type for them, with the operators that the rules
use. Sets lie in a record as rows of words, and where one word is enough they stay plain integers.
"""

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core.imputils import lower_constant
from numba.core.typeconv import Conversion
from numba.extending import (
    intrinsic,
    lower_builtin,
    lower_cast,
    models,
    overload,
    overload_method,
    register_model,
    type_callable,
)

from gizmocade.envs.batch.compiling import INLINED

_WORD = ir.IntType(64)
_PLAIN = types.Integer, types.Boolean


class WideSet(types.Type):  # type: ignore[misc]
    """An integer that meets one is widened, keeping its sign, so that -1 is every cell."""

    def __init__(self, words: int) -> None:
        self.bits = 64 * words
        super().__init__(f"WideSet{words}")

    def can_convert_from(self, _context: Any, other: Any) -> Any:
        return Conversion.promote if isinstance(other, types.Integer) else None


def type_of_sets(sets: Any) -> Any:
    """For numba's type of a record's field that holds some."""
    return WideSet(sets.shape[1]) if sets.ndim == 2 else types.int64


def _model(manager: Any, kind: WideSet) -> Any:
    return models.PrimitiveModel(manager, kind, ir.IntType(kind.bits))


def _widen(_context: Any, builder: Any, plain: Any, wide: WideSet, value: Any) -> Any:
    extend = builder.sext if getattr(plain, "signed", False) else builder.zext
    return extend(value, ir.IntType(wide.bits))


def _give(operations: list[Any], emit: Callable[..., Any], result: Any = None) -> None:
    """Add operators. `emit` is given a builder and the operands, all of them widened."""

    def typer(first: Any, second: Any = None) -> Any:
        operands = [each for each in (first, second) if each is not None]
        wide = next((each for each in operands if isinstance(each, WideSet)), None)
        fits = wide and all(each == wide or isinstance(each, _PLAIN) for each in operands)
        return (result or wide) if fits else None

    def lower(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        wide = next(each for each in signature.args if isinstance(each, WideSet))
        pairs = zip(values, signature.args, strict=True)
        return emit(builder, *(context.cast(builder, *pair, wide) for pair in pairs))

    for operation in operations:
        type_callable(operation)(lambda _: typer)
        for kinds in ([WideSet], [WideSet, types.Any], [types.Integer, WideSet]):
            lower_builtin(operation, *kinds)(lower)


def _place(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    """A pointer to the set that the first two arguments, an array and an index, name."""
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    kind = context.get_value_type(type_of_sets(signature.args[0]))
    return builder.gep(builder.bitcast(data, kind.as_pointer()), [values[1]])


def _read(_: Any, sets: Any, index: Any) -> Any:
    def load(context: Any, builder: Any, *call: Any) -> Any:
        return builder.load(_place(context, builder, *call), align=8)

    return type_of_sets(sets)(sets, types.intp), load


def _write(_: Any, sets: Any, index: Any, cells: Any) -> Any:
    def store(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[2], _place(context, builder, signature, values), align=8)
        return context.get_dummy_value()

    return types.none(sets, types.intp, type_of_sets(sets)), store


def _as_wide_as(_: Any, sets: Any, number: Any) -> Any:
    kind = type_of_sets(sets)
    return kind(sets, kind), lambda _context, _builder, _signature, values: values[1]


def _low_word(_: Any, number: Any) -> Any:
    return types.int64(number), lambda _c, builder, _s, values: builder.trunc(values[0], _WORD)


read, write, as_wide_as, low_word = map(intrinsic, (_read, _write, _as_wide_as, _low_word))
"""For kernels. A cell's number must be `as_wide_as` the sets, or `1 << cell` would overflow."""


def _set_of_cell(sets: Any, cell: Any) -> Any:
    if isinstance(sets, types.NestedArray) and isinstance(cell, WideSet):
        return lambda sets, cell: read(sets, low_word(cell))
    return None


def _give_count(method: str, emit: Callable[[Any, Any], Any]) -> None:
    """Add a method of Python's integers that numba's lack, for those that are not negative."""

    def lower(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.trunc(emit(builder, values[0]), _WORD)

    count = intrinsic(
        lambda _, n: (types.int64(n if isinstance(n, WideSet) else types.int64), lower)
    )
    for kind in (types.Integer, WideSet):
        overload_method(kind, method, jit_options=INLINED)(lambda cells: lambda cells: count(cells))


def _bit_length(builder: Any, cells: Any) -> Any:
    return builder.sub(cells.type(cells.type.width), builder.ctlz(cells, ir.IntType(1)(0)))


register_model(WideSet)(_model)
lower_constant(WideSet)(lambda _context, _builder, wide, number: ir.IntType(wide.bits)(number))
for _plain in _PLAIN:
    lower_cast(_plain, WideSet)(_widen)
lower_cast(types.IntegerLiteral, WideSet)(
    lambda _c, _b, literal, wide, _v: ir.IntType(wide.bits)(literal.literal_value)
)
_give([operator.and_, operator.iand], ir.IRBuilder.and_)
_give([operator.or_, operator.ior], ir.IRBuilder.or_)
_give([operator.xor, operator.ixor], ir.IRBuilder.xor)
_give([operator.lshift], ir.IRBuilder.shl)
_give([operator.rshift], ir.IRBuilder.lshr)
_give([operator.mul], ir.IRBuilder.mul)
_give([operator.invert], ir.IRBuilder.not_)
_give([operator.eq], lambda builder, a, b: builder.icmp_unsigned("==", a, b), types.boolean)
_give([operator.ne], lambda builder, a, b: builder.icmp_unsigned("!=", a, b), types.boolean)
_give([bool], lambda builder, a: builder.icmp_unsigned("!=", a, a.type(0)), types.boolean)
_give([operator.not_], lambda builder, a: builder.icmp_unsigned("==", a, a.type(0)), types.boolean)
_give_count("bit_count", ir.IRBuilder.ctpop)
_give_count("bit_length", _bit_length)
overload(operator.getitem, jit_options=INLINED, strict=False)(_set_of_cell)
