"""Light Bike's Gymnasium environments. `Rounds` has their other arguments."""

from functools import partial
from typing import Any

from gizmocade.envs.batch.arguments import ArgumentError, checked_actions
from gizmocade.envs.batch.records import Array
from gizmocade.envs.interfaces.options import single_options, vector_options
from gizmocade.envs.interfaces.single import GameEnv
from gizmocade.envs.interfaces.vector import GameVectorEnv
from gizmocade.envs.lightbike.observations import TURNS, Policy
from gizmocade.envs.lightbike.rounds import SELF, Rounds


class LightBikeEnv(GameEnv):
    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        options = single_options(Rounds, options)
        if callable(opponent := options.get("opponent")):
            options["opponent"] = partial(_for_one_row, opponent)
        elif isinstance(opponent, str) and opponent == SELF:
            raise ArgumentError("to play itself, an agent needs make_vec or lightbike_parallel")
        super().__init__(Rounds(1, 1, 2, **options), render_mode)


class LightBikeVectorEnv(GameVectorEnv):
    def __init__(
        self, num_envs: int = 1, threads: int = 1, render_mode: str | None = None, **options: Any
    ) -> None:
        options = vector_options(Rounds, options)
        super().__init__(Rounds(num_envs, threads, 2, **options), render_mode)


def _for_one_row(policy: Policy, observations: Array) -> Array:
    return checked_actions(policy(observations[0]), (), len(TURNS), "the opponent's")
