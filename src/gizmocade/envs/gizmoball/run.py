"""A simulation whose world a kernel can drive."""

from collections.abc import Iterable
from typing import Self

from gizmocade.core.ticks import TICKS_PER_SECOND
from gizmocade.gizmoball.physics.kernels.rule_state import Role
from gizmocade.gizmoball.physics.memory import Memory
from gizmocade.gizmoball.physics.simulation import Simulation


class OpenSimulation(Simulation):
    """The start of every game, with its `memory` laid open for each game to copy."""

    @property
    def memory(self) -> Memory:
        return self._memory

    @property
    def steps_per_tick(self) -> int:
        return self._steps_per_tick

    @property
    def lamps_and_targets(self) -> list[int]:
        """Their numbers among the parts."""
        return [*self._wiring.by_role[Role.LAMP], *self._wiring.by_role[Role.DROP_TARGET]]

    def listeners(self, code: int, down: bool) -> list[int]:
        return self._listeners(code, down)

    def step_after(self, ticks: int) -> float:
        """Where `run_until` stops the engine at the end of a tick."""
        return self._step_at(ticks / TICKS_PER_SECOND) if ticks else self._steps

    def moved_on(self, memory: Memory, ticks: int, held_keys: Iterable[int]) -> Self:
        """A twin that stands where a kernel has taken a world."""
        twin = self.copy()
        twin._begin(memory.copy(), self._names, self.step_after(ticks), frozenset(held_keys))
        twin._origin = self._origin
        return twin
