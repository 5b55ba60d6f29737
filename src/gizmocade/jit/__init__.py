"""Compiling kernels with numba, and keeping the result in the user's cache.

A *kernel package* decorates its functions with the result of `compiler`, and has a `warm_up()`
that calls every entry point once. Importing this module does not import numba.
"""

import gc
import importlib
import subprocess
import sys
from collections.abc import Callable
from typing import Any, TypeVar, cast

from gizmocade.jit.cache import cache_for, prune

Function = TypeVar("Function", bound=Callable[..., Any])


def compiler(
    package: str, *, link_once: bool = False, **options: object
) -> Callable[[Function], Function]:
    """A decorator that compiles the functions of a kernel package, with numba's `options`.

    `link_once` is far quicker where calls go deep (see `linking`). All of a package's functions
    must agree on it. None may be recursive through another, or need Python objects unless Python
    calls it.
    """
    import numba

    from gizmocade.jit.dispatcher import CachedDispatcher

    options = {"nopython": True, "nogil": True, "error_model": "numpy", **options}

    def kernel(function: Function) -> Function:
        if numba.config.DISABLE_JIT:
            return function
        return cast("Function", CachedDispatcher(function, options, cache_for(package), link_once))

    return kernel


def is_compiled(package: str) -> bool:
    """Whether loading a kernel package will take a moment rather than many seconds."""
    return cache_for(package).is_complete()


def load(package: str) -> None:
    """Make a kernel package ready to call, compiling whatever the cache lacks."""
    importlib.import_module(package).warm_up()
    gc.freeze()  # a full collection would walk all of numba, in the middle of a frame
    cache_for(package).mark_complete()
    prune(keep=cache_for(package).folder)


def compile_apart(package: str) -> "subprocess.Popen[bytes]":
    """Start compiling in another process, where it cannot hold this one's GIL.

    Unless it is killed, it finishes even if this process and its group do not live that long.
    """
    quiet = subprocess.DEVNULL
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, package],
        stdin=quiet,
        stdout=quiet,
        stderr=quiet,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),  # Windows: leaves our console
    )
