"""How the kernel's state and functions reach numba.

The state is declared as annotated classes, which mypy checks, and is stored as NumPy records with
the same fields. All of it is one record, whose tables are as long as the largest board needs. So a
kernel function takes plain pointers and counts no references, and since the system hands out pages
only as they are touched, a small board takes little memory.
"""

import mmap
import sys
from enum import IntEnum
from functools import cache
from typing import Annotated, Any, cast, get_args, get_origin

import numba
import numpy as np
from numpy.typing import NDArray

from gizmocade import jit

Index = Annotated[int, np.int32]
"""A place in one of the world's tables, or a small count."""

entry = jit.compiler(__package__, _nrt=False, no_cfunc_wrapper=True)
"""Marks a function that Python calls."""
kernel = jit.compiler(__package__, _nrt=False, no_cfunc_wrapper=True, no_cpython_wrapper=True)
"""Marks a function that only compiled code may call."""
inlined = jit.compiler(
    __package__, _nrt=False, no_cfunc_wrapper=True, no_cpython_wrapper=True, forceinline=True
)
"""Marks a kernel function on the hot path."""


@cache
def dtype_of(annotation: Any) -> np.dtype[Any]:
    """The layout of a class, or of one of its fields. A table is `Annotated[list[Row], length]`."""
    if get_origin(annotation) is Annotated:
        base, detail = get_args(annotation)
        if get_origin(base) is list:
            return np.dtype((dtype_of(get_args(base)[0]), (detail,)))
        return np.dtype(cast("type[np.generic]", detail))
    if annotation in (float, int, bool):
        return np.dtype(cast("type[float]", annotation))
    if issubclass(annotation, IntEnum):
        return np.dtype(np.int8)
    fields = [(name, dtype_of(field)) for name, field in annotation.__annotations__.items()]
    layout = np.dtype(fields, align=True)
    # Uncompiled, the kernel needs records with attributes. Those are slow to read from Python.
    return np.dtype((np.record, layout)) if numba.config.DISABLE_JIT else layout


def allocate(record: type) -> NDArray[np.void]:
    """An array of one zeroed record. `np.zeros` would use huge pages, and so 2 MB a table."""
    dtype = dtype_of(record)
    if sys.platform == "win32":
        return np.frombuffer(mmap.mmap(-1, dtype.itemsize), dtype)
    return np.frombuffer(mmap.mmap(-1, dtype.itemsize, flags=mmap.MAP_PRIVATE), dtype)


def prepare(function: Any, *arguments: object) -> None:
    """Compile an entry point for such arguments, without running it."""
    if not numba.config.DISABLE_JIT:
        function.compile(tuple(map(numba.typeof, arguments)))
