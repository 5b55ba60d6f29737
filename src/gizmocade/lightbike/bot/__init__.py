"""The computer player. Only `engine` and what it uses import numba."""

from gizmocade.lightbike.bot.levels import Level

__all__ = ["KERNELS", "Level"]

KERNELS = __name__
"""The kernel package, for `gizmocade.jit`."""


def warm_up() -> None:
    """Call every kernel, by playing positions with two rivals, one and none."""
    import numpy as np

    from gizmocade.lightbike.bot.engine import Engine

    blocked, engine = np.zeros((5, 5), np.bool_), Engine()
    for rivals in ([(4, 4), (0, 4)], [(4, 4)], []):
        engine.choose(blocked, (0, 0), rivals, seconds=3600, work=10)
