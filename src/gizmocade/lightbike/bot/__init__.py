"""The computer player. Only `engine` and what it uses import numba."""

from gizmocade.lightbike.bot.levels import Level

__all__ = ["KERNELS", "Level"]

KERNELS = __name__
"""The kernel package, for `gizmocade.jit`."""


def warm_up() -> None:
    """Call every kernel, by playing a duel, a crowd and a ride alone."""
    import numpy as np

    from gizmocade.lightbike.bot.engine import Engine

    blocked, rivals = np.zeros((5, 5), np.bool_), [(4, 4), (0, 4)]
    for level, others in (Level.HARD, rivals), (Level.CHAMPION, rivals), (Level.HARD, []):
        Engine(level).choose(blocked, (0, 0), others, seconds=3600, work=10)
