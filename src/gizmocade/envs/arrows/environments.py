"""Dancing Arrows' Gymnasium environments. `Puzzles` has their other arguments."""

from typing import Any

from gizmocade.envs.arrows.puzzles import Puzzles
from gizmocade.envs.interfaces.options import single_options, vector_options
from gizmocade.envs.interfaces.single import GameEnv
from gizmocade.envs.interfaces.vector import GameVectorEnv


class DancingArrowsEnv(GameEnv):
    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        super().__init__(Puzzles(1, 1, **single_options(Puzzles, options)), render_mode)


class DancingArrowsVectorEnv(GameVectorEnv):
    def __init__(
        self, num_envs: int = 1, threads: int = 1, render_mode: str | None = None, **options: Any
    ) -> None:
        options = vector_options(Puzzles, options)
        super().__init__(Puzzles(num_envs, threads, **options), render_mode)
