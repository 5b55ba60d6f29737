"""Dancing Arrows' Gymnasium environments. `puzzles` has their other arguments."""

from typing import Any

from gizmocade.envs.arrows.puzzles import puzzles
from gizmocade.envs.interfaces.single import GameEnv
from gizmocade.envs.interfaces.vector import GameVectorEnv


class DancingArrowsEnv(GameEnv):
    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        super().__init__(puzzles(1, 1, **options), render_mode)


class DancingArrowsVectorEnv(GameVectorEnv):
    def __init__(
        self, num_envs: int = 1, threads: int = 1, render_mode: str | None = None, **options: Any
    ) -> None:
        super().__init__(puzzles(num_envs, threads, **options), render_mode)
