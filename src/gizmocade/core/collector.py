"""Keeping the garbage collector away from what is made at start-up."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def starting_up() -> Iterator[None]:
    """For large imports and compiles, which make many lasting objects and little garbage.

    No collection runs meanwhile, and none walks those objects later, in the middle of a frame.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if was_enabled:
            gc.enable()
