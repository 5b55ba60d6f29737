"""Gizmoball's Gymnasium environments. `Tables` has their other arguments."""

from typing import Any

from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.envs.gizmoball.tables import Tables
from gizmocade.envs.interfaces.options import single_options, vector_options
from gizmocade.envs.interfaces.single import GameEnv
from gizmocade.envs.interfaces.vector import GameVectorEnv
from gizmocade.gizmoball.model.keys import key_name


class _Controls:
    action_keys: list[tuple[str, ...]]
    """The names of the keys that each action holds."""
    metadata: dict[str, Any]

    def _describe(self, tables: Tables) -> None:
        self.action_keys = [tuple(map(key_name, codes)) for codes in tables.held_by]
        self.metadata = self.metadata | {"render_fps": TICKS_PER_SECOND / tables.ticks}


class GizmoballEnv(GameEnv, _Controls):
    def __init__(self, render_mode: str | None = None, **options: Any) -> None:
        super().__init__(tables := Tables(1, 1, **single_options(Tables, options)), render_mode)
        self._describe(tables)


class GizmoballVectorEnv(GameVectorEnv, _Controls):
    def __init__(
        self, num_envs: int = 1, threads: int = 1, render_mode: str | None = None, **options: Any
    ) -> None:
        options = vector_options(Tables, options)
        super().__init__(tables := Tables(num_envs, threads, **options), render_mode)
        self._describe(tables)
