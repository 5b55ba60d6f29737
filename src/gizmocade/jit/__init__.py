"""Compiling kernels with numba, and keeping the result in the user's cache.

A *kernel package* decorates its functions with `kernel` and has a `warm_up()` that calls every
entry point once. Importing this module does not import numba.
"""

import gc
import hashlib
import importlib
import importlib.util
import os
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

from gizmocade.core.folders import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])


def compiler(package: str, **options: object) -> Callable[[Function], Function]:
    """A decorator that compiles the functions of a kernel package, with numba's `options`."""
    import numba

    def kernel(function: Function) -> Function:
        compiled = numba.njit(**{"nogil": True, "error_model": "numpy", **options})(function)
        if not numba.config.DISABLE_JIT:
            _keep_on_disk(compiled, _folder_for(package))
        return cast("Function", compiled)

    return kernel


def is_compiled(package: str) -> bool:
    """Whether loading a kernel package will take a moment rather than many seconds."""
    return os.path.exists(_ready_mark(package))  # noqa: PTH110 (Path.exists can raise)


def load(package: str) -> None:
    """Make a kernel package ready to call, compiling it if need be."""
    importlib.import_module(package).warm_up()
    gc.freeze()  # a full collection would walk all of numba, in the middle of a frame
    with suppress(OSError):
        _ready_mark(package).touch()


def compile_apart(package: str) -> "subprocess.Popen[bytes]":
    """Start compiling in another process, where it cannot hold this one's GIL.

    Unless it is killed, it finishes even if this process and its group do not live that long.
    """
    quiet = subprocess.DEVNULL
    command = [sys.executable, "-P", "-m", __name__, package]
    return subprocess.Popen(
        command, stdin=quiet, stdout=quiet, stderr=quiet, start_new_session=True
    )


def _compile_once(package: str) -> None:
    """If another process is compiling the same package, wait for it instead."""
    from filelock import FileLock

    with FileLock(_folder_for(package) / "lock"):
        if not is_compiled(package):
            load(package)


def _ready_mark(package: str) -> Path:
    return _folder_for(package) / "ready"


@cache
def _folder_for(package: str) -> Path:
    # numba misses a change to a callee in another file, so every source is in the folder's name.
    # The paths and times are there because numba's own check would recompile on them.
    digest = hashlib.sha256(sys.version.encode())
    for source in [_origin("numba"), *sorted(_origin(package).parent.rglob("*.py"))]:
        digest.update(f"{source} {source.stat().st_mtime_ns}".encode() + source.read_bytes())
    return cache_folder() / f"{package}-{digest.hexdigest()[:16]}"


def _origin(package: str) -> Path:
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    return Path(spec.origin)


def _keep_on_disk(compiled: Any, folder: Path) -> None:
    """Turn on numba's cache. A full or read-only disk costs only a compile at each start."""
    from numba import config

    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if not os.access(folder, os.W_OK):
        return
    before, config.CACHE_DIR = config.CACHE_DIR, str(folder)
    try:
        compiled.enable_caching()
    except RuntimeError:  # numba found nowhere to write
        return
    finally:
        config.CACHE_DIR = before
    save = compiled._cache.save_overload

    def save_if_possible(*overload: object) -> None:
        with suppress(OSError):
            save(*overload)

    compiled._cache.save_overload = save_if_possible


if __name__ == "__main__":
    _compile_once(sys.argv[1])
