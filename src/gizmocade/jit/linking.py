"""Optimising a package's kernels once for each entry point, rather than once for each caller.

numba makes machine code of every function together with all that it calls, so a function that is
six calls deep is optimised seven times. Here one that only kernels call stays as LLVM's source.
"""

import gc
from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler
from numba.core.typed_passes import NopythonRewrites
from numba.core.untyped_passes import InlineClosureLikes

_NEEDLESS = NopythonRewrites, InlineClosureLikes  # for array expressions and inner functions
_OBJECTS_PER_COLLECTION = 200_000  # most of what a compile makes stays in use


class LinkingCompiler(Compiler):  # type: ignore[misc]
    """numba's compiler, with one of the libraries below to put its result in."""

    def compile_extra(self, function: Any) -> Any:
        state = self.state
        library = _InnerLibrary if state.flags.no_cpython_wrapper else _EntryLibrary
        state.library = library(state.targetctx.codegen(), function.__qualname__)
        state.library.enable_object_caching()
        thresholds = gc.get_threshold()
        gc.set_threshold(_OBJECTS_PER_COLLECTION)
        try:
            return super().compile_extra(function)
        finally:
            gc.set_threshold(*thresholds)

    def define_pipelines(self) -> Any:
        pipelines = super().define_pipelines()
        for pipeline in pipelines:
            pipeline.passes = [each for each in pipeline.passes if each[0] not in _NEEDLESS]
            pipeline.finalize()
        return pipelines


class _InnerLibrary(JITCodeLibrary):  # type: ignore[misc]
    """A function that never becomes machine code by itself."""

    def finalize(self) -> None:
        self._finalized = True

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = self._codegen._data_layout

    def get_pointer_to_function(self, name: str) -> int:
        return 0

    @property
    def codegen(self) -> "_InnerLibrary":
        """numba asks for this only to call `set_env`."""
        return self

    def set_env(self, name: str, environment: object) -> None:
        """With no machine code, there is nowhere to note a function's Python objects."""


class _EntryLibrary(JITCodeLibrary):  # type: ignore[misc]
    """A function that Python calls, with one copy of everything that it leads to."""

    def finalize(self) -> None:
        self._linking_libraries = _callers_first(self)
        super().finalize()

    def _optimize_final_module(self) -> None:
        """numba would first make a pass for the sake of reference counts."""
        made = self._codegen._module_pass_manager()
        passes, *builder = (
            made if isinstance(made, tuple) else (made,)
        )  # older numba has no builder
        passes.run(self._final_module, *builder)


def _callers_first(entry: _EntryLibrary) -> list[Any]:
    """The libraries that an entry point needs. The linker drops what nothing has called yet."""
    finished: dict[Any, None] = {}

    def visit(caller: Any) -> None:
        for library in caller._linking_libraries:
            if library not in finished:
                if isinstance(library, _InnerLibrary):
                    visit(library)
                finished[library] = None

    visit(entry)
    return [*reversed(finished)]
