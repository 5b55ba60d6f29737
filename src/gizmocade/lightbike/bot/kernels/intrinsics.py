"""What the kernels need from the processor and numba does not offer: vectors, bit scans, a clock.

LLVM maps each operation to whatever the machine has, from AVX-512 down to plain registers.
"""

import ctypes
import inspect
import operator
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeAlias

from llvmlite import binding, ir
from numba import extending, types

from gizmocade import jit

# The kernels allocate nothing, so they can do without reference counts.
_OPTIONS = {"_nrt": False, "no_cfunc_wrapper": True, "fastmath": True}
_compiler = partial(jit.compiler, "gizmocade.lightbike.bot", link_once=True, **_OPTIONS)

entry = _compiler()
"""Marks a function that Python calls."""
kernel = _compiler(no_cpython_wrapper=True, forceinline=False)  # or it would take its caller's
"""Marks a function that only compiled code may call."""
inlined = _compiler(no_cpython_wrapper=True, forceinline=True)
"""Marks a small one."""

Record: TypeAlias = Any
"""One element of a NumPy record array. Kernels get it by reference."""
Words: TypeAlias = Any
"""A bitboard: an array of 64-bit words with a bit for each cell."""
Lanes: TypeAlias = Any
"""`LANES` words side by side, with the operators `&`, `|`, `+`, `~`, `<<` and `>>`."""
Function: TypeAlias = Callable[..., Any]

LANES = 8

_WORD = ir.IntType(64)
_C_INT = ir.IntType(32)
_FALSE = ir.IntType(1)(0)
_NANOSECONDS = _WORD(10**9)
_VECTOR = ir.VectorType(_WORD, LANES)


class _LanesType(types.Type):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__(name="Lanes")


@extending.register_model(_LanesType)
class _LanesModel(extending.models.PrimitiveModel):  # type: ignore[misc]
    def __init__(self, manager: object, lanes: _LanesType) -> None:
        super().__init__(manager, lanes, _VECTOR)


_INT, _LANES = types.int64, _LanesType()
_POSITIONAL = inspect.Parameter.POSITIONAL_OR_KEYWORD


def as_entry(function: Function) -> Function:
    """A kernel that Python may call after all. Games do not, so none waits for it to compile."""
    plain: Function = inspect.unwrap(function)
    return entry(plain)


def _define(function: Function, result: Any, parameters: list[Any], emit: Function) -> None:
    """Teach numba a function whose body `emit(builder, *arguments)` writes in LLVM."""

    def signature(*given: Any) -> Any:
        if all(map(isinstance, given, parameters)):
            return result(*(_INT if isinstance(t, types.Integer) else t for t in given))
        return None

    # numba would pack the arguments of a function with `*given` into one tuple.
    signature.__signature__ = inspect.Signature(  # type: ignore[attr-defined]
        [inspect.Parameter(name, _POSITIONAL) for name in "abc"[: len(parameters)]]
    )
    extending.type_callable(function)(lambda _context: signature)
    extending.lower_builtin(function, *parameters)(
        lambda _context, builder, _signature, arguments: emit(builder, *arguments)
    )


def _instruction(result: Any, parameters: list[Any], emit: Function) -> Function:
    def function() -> None:
        raise NotImplementedError("only kernels can call this")

    _define(function, result, parameters, emit)
    return function


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(builder.module.declare_intrinsic(name, fnty=kind), arguments)


def _address(builder: Any, words: Any, index: Any) -> Any:
    data = builder.extract_value(words, 4)  # after the owner, parent, length and item size
    return builder.bitcast(builder.gep(data, [index]), _VECTOR.as_pointer())


def _splat(builder: Any, word: Any) -> Any:
    first = builder.insert_element(_VECTOR(None), word, _WORD(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_C_INT, LANES)(None))


def _clock(builder: Any) -> Any:
    """Reads the system's clock that is behind `time.perf_counter_ns`, which needs no GIL."""
    with builder.goto_entry_block():
        builder.position_at_start(builder.block)
        first = builder.alloca(_WORD, size=2)
    second = builder.gep(first, [_WORD(1)])
    if sys.platform == "win32":
        _call(builder, "QueryPerformanceCounter", _C_INT, first)
        _call(builder, "QueryPerformanceFrequency", _C_INT, second)
        ticks, rate = builder.load(first), builder.load(second)
        seconds = builder.sdiv(ticks, rate)
        rest = builder.sdiv(builder.mul(builder.srem(ticks, rate), _NANOSECONDS), rate)
    else:
        clock = getattr(time, "CLOCK_UPTIME_RAW", time.CLOCK_MONOTONIC)  # the first is macOS's
        _call(builder, "clock_gettime", _C_INT, _C_INT(clock), first)
        seconds, rest = builder.load(first), builder.load(second)
    return builder.add(builder.mul(seconds, _NANOSECONDS), rest)


def _link_clock() -> None:
    """Kernels call the system by name, since an address could not be kept in the cache."""
    if sys.platform == "win32":
        system, names = (
            ctypes.CDLL("kernel32"),
            ["QueryPerformanceCounter", "QueryPerformanceFrequency"],
        )
    else:
        system, names = ctypes.CDLL(None), ["clock_gettime"]
    for name in names:
        binding.add_symbol(name, ctypes.cast(system[name], ctypes.c_void_p).value)


def _store(builder: Any, words: Any, index: Any, lanes: Any) -> Any:
    builder.store(lanes, _address(builder, words, index), align=8)
    return lanes


def _across(builder: Any, operation: str, lanes: Any) -> Any:
    return _call(builder, f"llvm.vector.reduce.{operation}.v{LANES}i64", _WORD, lanes)


_link_clock()
now = _instruction(_INT, [], _clock)
"""`time.perf_counter_ns()`."""
count_bits = _instruction(_INT, [types.Integer], lambda b, word: b.ctpop(word))
lowest_bit = _instruction(_INT, [types.Integer], lambda b, word: b.cttz(word, _FALSE))
highest_bit = _instruction(
    _INT, [types.Integer], lambda b, word: b.sub(_WORD(63), b.ctlz(word, _FALSE))
)
splat = _instruction(_LANES, [types.Integer], _splat)
"""The same word in every lane."""
load = _instruction(
    _LANES, [types.Array, types.Integer], lambda b, *at: b.load(_address(b, *at), align=8)
)
store = _instruction(_LANES, [types.Array, types.Integer, _LanesType], _store)
"""Returns what it stored."""
ones = _instruction(
    _LANES, [_LanesType], lambda b, lanes: _call(b, f"llvm.ctpop.v{LANES}i64", _VECTOR, lanes)
)
"""The number of set bits in each lane."""
total = _instruction(_INT, [_LanesType], lambda b, lanes: _across(b, "add", lanes))
any_bit = _instruction(
    types.boolean,
    [_LanesType],
    lambda b, lanes: b.icmp_unsigned("!=", _across(b, "or", lanes), _WORD(0)),
)

for _operators, _emit in [
    ((operator.and_, operator.iand), ir.IRBuilder.and_),
    ((operator.or_, operator.ior), ir.IRBuilder.or_),
    ((operator.add, operator.iadd), ir.IRBuilder.add),
]:
    for _operator in _operators:
        _define(_operator, _LANES, [_LanesType, _LanesType], _emit)
_define(operator.invert, _LANES, [_LanesType], lambda b, x: b.xor(x, _splat(b, _WORD(-1))))
_define(
    operator.lshift, _LANES, [_LanesType, types.Integer], lambda b, x, n: b.shl(x, _splat(b, n))
)
_define(
    operator.rshift, _LANES, [_LanesType, types.Integer], lambda b, x, n: b.lshr(x, _splat(b, n))
)
