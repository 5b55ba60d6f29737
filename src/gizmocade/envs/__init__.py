"""The three games as learning environments. Importing this registers them with Gymnasium."""

from typing import TYPE_CHECKING, Any

try:
    import gymnasium
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "Gizmocade's environments need its extra `learn`: in its folder, run "
        'pip install ".[learn]"',
        name=error.name,
    ) from error

if TYPE_CHECKING:
    from gizmocade.envs.lightbike.parallel import LightBikeParallelEnv

__all__ = ["lightbike_parallel"]

_PACKAGES = {"LightBike": "lightbike", "DancingArrows": "arrows", "Gizmoball": "gizmoball"}

for _name, _package in _PACKAGES.items():
    gymnasium.register(
        f"{_name}-v0",
        entry_point=f"{__name__}.{_package}.environments:{_name}Env",
        vector_entry_point=f"{__name__}.{_package}.environments:{_name}VectorEnv",
        # They check the order of calls themselves. These wrappers want a reset before any step,
        # even one that follows `restore_state`.
        order_enforce=False,
        disable_env_checker=True,
    )


def lightbike_parallel(players: int = 2, **options: Any) -> "LightBikeParallelEnv":
    """Light Bike for two to four agents, as a PettingZoo `ParallelEnv`."""
    from gizmocade.envs.lightbike.parallel import LightBikeParallelEnv

    return LightBikeParallelEnv(players, **options)
