"""Connects numba to our cache. Only this module and `linking` use its undocumented classes.

numba's own cache cannot be read from a read-only folder, loads damaged files, and takes its place
from a global setting. Check both modules before raising the upper bound on numba.
"""

import hashlib
import pickle
from collections.abc import Callable
from typing import Any

from numba import types
from numba.core.caching import NullCache
from numba.core.compiler import Compiler, CompileResult
from numba.core.registry import CPUDispatcher
from numba.core.serialize import dumps

from gizmocade.jit.cache import KernelCache
from gizmocade.jit.linking import LinkingCompiler


class CachedDispatcher(CPUDispatcher):  # type: ignore[misc]
    """What `numba.njit` makes of a function, with its machine code kept in a `KernelCache`."""

    def __init__(
        self,
        function: Callable[..., Any],
        options: dict[str, object],
        cache: KernelCache,
        link_once: bool,
    ) -> None:
        pipeline = LinkingCompiler if link_once else Compiler
        super().__init__(function, targetoptions=dict(options), pipeline_class=pipeline)
        if not (link_once and options.get("no_cpython_wrapper")):  # which has no machine code
            self._cache = _Overloads(function, options, cache)
        self._link_once = link_once

    def get_call_template(self, arguments: Any, keywords: Any) -> Any:
        """numba would compile a function again for each constant that it is called with."""
        if self._link_once:
            arguments = tuple(map(types.unliteral, arguments))
        return super().get_call_template(arguments, keywords)


class _Overloads(NullCache):  # type: ignore[misc]
    """Keeps one file for each set of argument types that a function is compiled for."""

    def __init__(
        self, function: Callable[..., Any], options: dict[str, object], cache: KernelCache
    ) -> None:
        self._function, self._options, self._cache = function, options, cache

    def load_overload(self, signature: object, context: Any) -> Any:
        # This imports all that numba can compile, which takes longer than the rest of a load.
        # Machine code needs only the runtime that it starts, and a compile does it anyway.
        if self._options.get("_nrt", True):
            context.refresh()
        name = self._name(signature, context)
        if not self._options.get("no_cpython_wrapper"):  # the rest are inside their callers' code
            self._cache.require(name)
        data = self._cache.fetch(name)
        return None if data is None else CompileResult._rebuild(context, *pickle.loads(data))

    def save_overload(self, signature: object, result: Any) -> None:
        # An address in this process means nothing in the next.
        if not (result.library.has_dynamic_globals or result.lifted):
            self._cache.keep(self._name(signature, result.target_context), dumps(result._reduce()))

    def _name(self, signature: object, context: Any) -> str:
        function = self._function
        place = function.__module__, function.__qualname__, function.__code__.co_firstlineno
        captured = [dumps(cell.cell_contents) for cell in function.__closure__ or ()]
        processor = context.codegen().magic_tuple()
        key = repr((place, captured, self._options, signature, processor))
        return hashlib.sha256(key.encode()).hexdigest()[:24]
