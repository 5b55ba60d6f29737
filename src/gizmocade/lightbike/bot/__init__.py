"""The computer player. Only `engine` and what it uses import numba."""

from gizmocade.lightbike.bot.levels import Level

__all__ = ["KERNELS", "Level"]

KERNELS = __name__
"""The kernel package, for `gizmocade.jit`."""


def warm_up() -> None:
    """Call every kernel, by playing a position with rivals and one without."""
    import numpy as np

    from gizmocade.lightbike.bot.engine import Engine

    blocked, engine = np.zeros((5, 5), np.bool_), Engine()
    engine.choose(blocked, (0, 0), [(4, 4), (0, 4)], seconds=3600, work=10)
    engine.choose(blocked, (0, 0), [], seconds=3600, work=10)
