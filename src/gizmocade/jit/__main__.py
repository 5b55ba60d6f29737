"""Fills the cache of the kernel package that the argument names, for `jit.compile_apart`."""

import sys

from filelock import FileLock

from gizmocade import jit
from gizmocade.jit.cache import cache_for


def compile_once(package: str) -> None:
    """If another process is compiling the same package, wait for it instead.

    Where the cache cannot be written this fails at once, since its work would be lost.
    """
    folder = cache_for(package).folder
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / "lock"):
        if not jit.is_compiled(package):
            jit.load(package)


if __name__ == "__main__":
    compile_once(sys.argv[1])
