"""The computer player. Only `engine` and what it uses import numba."""

from gizmocade.lightbike.bot.levels import Level

__all__ = ["KERNELS", "Level"]

KERNELS = f"{__name__}.engine"
"""What `gizmocade.jit` loads to make the engine ready."""
