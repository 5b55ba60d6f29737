"""Light Bike's Gymnasium environments. `Rounds` has their other arguments."""

from typing import Any

from gizmocade.envs.batch.arguments import ArgumentError
from gizmocade.envs.interfaces.single import GameEnv
from gizmocade.envs.interfaces.vector import GameVectorEnv
from gizmocade.envs.lightbike.rounds import SELF, Rounds


class LightBikeEnv(GameEnv):
    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        if options.get("opponent") == SELF:
            raise ArgumentError("to play itself, an agent needs make_vec or lightbike_parallel")
        super().__init__(Rounds(1, 1, 2, **options), render_mode)


class LightBikeVectorEnv(GameVectorEnv):
    def __init__(
        self, num_envs: int = 1, threads: int = 1, render_mode: str | None = None, **options: Any
    ) -> None:
        super().__init__(Rounds(num_envs, threads, 2, **options), render_mode)
