"""Letting kernels call the games' own plain functions, which know nothing of numba."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numba.extending import overload

from gizmocade import jit
from gizmocade.core.scrambling import LARGEST_WORD, scramble, wrapped_product

INLINED = {"_nrt": False, "forceinline": True}


def entry(package: str) -> Callable[[jit.Function], jit.Function]:
    """Marks a kernel that Python calls. It may not allocate, and so counts no references."""
    return jit.compiler(package, _nrt=False, no_cfunc_wrapper=True)


def shared(function: jit.Function) -> jit.Function:
    """Compile a function into any kernel that calls it. To Python it stays as it was."""
    overload(function, jit_options=INLINED, strict=False)(lambda *_arguments: function)
    return function


def _unsigned_product(word: int, factor: int) -> Any:
    """LLVM takes it that a signed product never overflows, and would leave out the mask."""
    return np.int64(np.uint64(word) * np.uint64(factor)) & LARGEST_WORD


overload(wrapped_product, jit_options=INLINED, strict=False)(lambda *_: _unsigned_product)
shared(scramble)


@shared
def draw(game: Any) -> int:
    """The next random word of a game's own stream."""
    game["draws"] += 1
    return scramble(scramble(int(game["stream"])) ^ int(game["draws"]))


@shared
def draw_below(game: Any, limit: int) -> int:
    return below(draw(game), limit)


@shared
def below(word: int, limit: int) -> int:
    return (word >> 31) * limit >> 32
