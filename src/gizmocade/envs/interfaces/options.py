"""Checking the names of the keyword arguments that reach an environment."""

import inspect
from collections.abc import Callable, Collection
from typing import Any

from gymnasium.vector import AutoresetMode

from gizmocade.envs.batch.arguments import ArgumentError, number_in, refusal
from gizmocade.envs.batch.games import STEP_LIMITS

_ELSEWHERE = {
    "threads": "gymnasium.make_vec takes it",
    "num_envs": "gymnasium.make_vec takes it",
    "players": "lightbike_parallel takes it",
}


def single_options(
    games: Callable[..., object], given: dict[str, Any], without: Collection[str] = ()
) -> dict[str, Any]:
    """Each must be one that `games` takes only by keyword."""
    parameters = inspect.signature(games).parameters.values()
    known = [p.name for p in parameters if p.kind is p.KEYWORD_ONLY and p.name not in without]
    for name in given:
        if name not in known:
            remedy = _ELSEWHERE.get(name) or f"it has {', '.join(known)} and render_mode"
            raise ArgumentError(f"this environment has no argument {name!r}; {remedy}")
    return given


def vector_options(games: Callable[..., object], given: dict[str, Any]) -> dict[str, Any]:
    """Gymnasium leaves it to a vector to heed `max_episode_steps` and `autoreset_mode`."""
    mode = given.pop("autoreset_mode", usual := AutoresetMode.NEXT_STEP)
    if mode is not usual and str(mode) != usual.value:
        raise refusal("autoreset_mode", f"{usual.value} (reset_mask starts rows sooner)", mode)
    if (limit := given.pop("max_episode_steps", None)) is not None:
        if "max_steps" in given:
            raise ArgumentError("max_episode_steps and max_steps are one limit; give either")
        given["max_steps"] = number_in(limit, STEP_LIMITS, "max_episode_steps")
    return single_options(games, given)
