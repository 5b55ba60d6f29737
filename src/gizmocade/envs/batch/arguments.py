"""Checking what a program passes in. Kernels check no index, so nothing reaches them unchecked."""

import reprlib
from collections.abc import Collection
from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gizmocade.core.errors import GizmocadeError

SEEDS = range(2**128)


class ArgumentError(GizmocadeError, ValueError):
    """An environment was given an argument, an action or a state that it cannot take."""


def refusal(what: str, wanted: str, found: object) -> ArgumentError:
    return ArgumentError(f"{what} must be {wanted}, not {reprlib.repr(found)}")


def number_in(value: object, limits: range, what: str) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) not in limits:
        raise refusal(what, f"a whole number from {limits[0]:,} to {limits[-1]:,}", value)
    return int(value)


def one_of(value: object, words: Collection[str], what: str) -> str:
    if not isinstance(value, str) or value not in words:
        raise refusal(what, f"one of {', '.join(words)}", value)
    return value


def checked_actions(
    given: Any, shape: tuple[int, ...], choices: int, whose: str = ""
) -> NDArray[np.int64]:
    """A flat copy, which no other thread can change once it has been checked."""
    try:
        array = np.asarray(given)
    except (ValueError, TypeError):  # a ragged list, or a tensor on another device
        array = np.asarray(None)
    if array.dtype.kind not in "iu" or array.shape != shape:
        if shape:
            raise refusal(f"{whose or 'the'} actions", f"a row of {shape[0]} whole numbers", given)
        raise refusal(f"{whose or 'an'} action", "a whole number", given)
    actions = array.astype(np.int64).reshape(-1)
    unsigned = actions.view(np.uint64)  # in which a negative one is too large
    if (unsigned.max() if shape else unsigned[0]) >= choices:
        stray = array.flat[np.argmax(unsigned >= choices)].item()
        raise refusal(f"{whose or 'an'} action", f"from 0 to {choices - 1}", stray)
    return actions
