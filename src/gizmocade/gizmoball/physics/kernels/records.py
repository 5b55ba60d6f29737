"""How the engine's state and functions reach numba.

The state is declared as annotated classes, which mypy checks, and is stored as NumPy records with
the same fields. A field that is a table holds only the address of its first row. So a kernel
function takes plain pointers, counts no references, and is compiled once for boards of every size.
"""

import operator
from collections.abc import Callable
from enum import IntEnum
from functools import cache, partial
from typing import Annotated, Any, NamedTuple, TypeVar, cast, get_args, get_origin, get_type_hints

import numba
import numpy as np
from numba import types
from numba.extending import intrinsic, lower_builtin, models, register_model, type_callable

from gizmocade import jit

Record = TypeVar("Record")
Number = TypeVar("Number", int, float)

Index = Annotated[int, np.int32]
"""A place in one of the world's tables, or a small count."""

_compiler = partial(jit.compiler, __package__, link_once=True, _nrt=False, no_cfunc_wrapper=True)

entry = _compiler()
"""Marks a function that Python calls."""
kernel = _compiler(no_cpython_wrapper=True, forceinline=False)  # or it would take its caller's
"""Marks a function that only compiled code may call."""
inlined = _compiler(no_cpython_wrapper=True, forceinline=True)
"""Marks a kernel function on the hot path."""


class Table(NamedTuple):
    """A field declared as `Annotated[list[Row], "the field that holds its length"]`."""

    row: np.dtype[Any]
    length_field: str


@cache
def tables_of(record: type) -> dict[str, Table]:
    fields = get_type_hints(record, include_extras=True)
    return {
        name: Table(dtype_of(get_args(details[0])[0]), details[1])
        for name, details in zip(fields, map(get_args, fields.values()), strict=True)
        if details and isinstance(details[1], str)
    }


@cache
def dtype_of(annotation: Any) -> np.dtype[Any]:
    """The layout of a class, or of one of its fields."""
    if get_origin(annotation) is Annotated:
        detail = get_args(annotation)[1]
        return np.dtype(np.int64 if isinstance(detail, str) else detail)
    if annotation in (float, int, bool):
        return np.dtype(cast("type[float]", annotation))
    if issubclass(annotation, IntEnum):
        return np.dtype(np.int8)
    fields = get_type_hints(annotation, include_extras=True)
    layout = np.dtype([(name, dtype_of(field)) for name, field in fields.items()], align=True)
    # Uncompiled, the kernel needs records with attributes. Those are slow to read from Python.
    return np.dtype((np.record, layout)) if numba.config.DISABLE_JIT else layout


def finder(record: type[Record]) -> Callable[[int], Record]:
    """A kernel function that gives the record at an address, with tables that can be indexed."""
    if numba.config.DISABLE_JIT:
        return lambda stand_in: cast("Record", stand_in)
    declared: type = record
    layout = numba.from_dtype(dtype_of(declared))
    fields = {name: field._asdict() for name, field in layout.fields.items()}
    for name, table in tables_of(declared).items():
        fields[name]["type"] = _TableType(numba.from_dtype(table.row))
    result = _RecordType(list(fields.items()), layout.size, layout.aligned)

    def find(_: object, address: Any) -> tuple[Any, Any]:
        def generate(context: Any, builder: Any, _: object, arguments: Any) -> Any:
            return builder.inttoptr(arguments[0], context.get_value_type(result))

        return result(address), generate

    return cast("Callable[[int], Record]", intrinsic(find))


def either(condition: bool, if_true: Number, if_false: Number) -> Number:
    """A choice that is compiled without a branch, for where one would often be mispredicted."""
    return if_true if condition else if_false


def prepare(function: Any, *arguments: object) -> None:
    """Compile an entry point for such arguments, without running it."""
    if not numba.config.DISABLE_JIT:
        function.compile(tuple(map(numba.typeof, arguments)))


class _RecordType(types.Record):  # type: ignore[misc]
    """numba's type for a record that has tables, which NumPy has no dtype for."""

    def __repr__(self) -> str:
        return f"Record({self.size} bytes)"  # numba asks at every pass, and would list each field

    @property
    def dtype(self) -> np.dtype[np.void]:
        return np.dtype((np.void, self.size))


class _TableType(types.Type):  # type: ignore[misc]
    """numba's type for the address of a table. As in an array, no index is checked."""

    def __init__(self, row: Any) -> None:
        super().__init__(f"Table({row})")
        self.dtype = row


def _type_of_row(_: object) -> Any:
    return lambda table, index: table.dtype if isinstance(table, _TableType) else None


def _type_of_store(_: object) -> Any:
    return lambda table, index, value: types.none if isinstance(table, _TableType) else None


def _row_address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    index = context.cast(builder, arguments[1], signature.args[1], types.intp)
    return builder.gep(arguments[0], [index], inbounds=True)


def _load_row(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    address = _row_address(context, builder, signature, arguments)
    return context.unpack_value(builder, signature.return_type, address)


def _store_row(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    row = signature.args[0].dtype
    value = context.cast(builder, arguments[2], signature.args[2], row)
    context.pack_value(builder, row, value, _row_address(context, builder, signature, arguments))


def _type_of_either(context: Any) -> Any:
    return lambda condition, if_true, if_false: context.unify_pairs(if_true, if_false)


def _select(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    values = (
        context.cast(builder, arguments[place], signature.args[place], signature.return_type)
        for place in (1, 2)
    )
    result = builder.select(arguments[0], *values)
    result.set_metadata("unpredictable", builder.module.add_metadata([]))  # or LLVM may branch
    return result


register_model(_RecordType)(models.RecordModel)
register_model(_TableType)(models.PointerModel)
type_callable(operator.getitem)(_type_of_row)
type_callable(operator.setitem)(_type_of_store)
lower_builtin(operator.getitem, _TableType, types.Integer)(_load_row)
lower_builtin(operator.setitem, _TableType, types.Integer, types.Any)(_store_row)
type_callable(either)(_type_of_either)
lower_builtin(either, types.Boolean, types.Number, types.Number)(_select)
