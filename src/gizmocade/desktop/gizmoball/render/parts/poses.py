"""Following how each part of a running table stands."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from gizmocade.desktop.gizmoball.render.parts.catalog import PART_LOOKS
from gizmocade.gizmoball.model.pinball.free_kinds import FLIPPER, SPINNER
from gizmocade.gizmoball.model.pinball.part import Part

if TYPE_CHECKING:
    from gizmocade.gizmoball.physics.simulation import Simulation

BLINK_SECONDS = 0.4  # on and off, which is slower than the 3 flashes a second that may harm
SPIN_SLOWING = 3  # a spinner's true rate would only flicker


class Poses:
    """The pose of each part, eased from tick to tick. Call `record` after every tick."""

    def __init__(self, parts: Sequence[Part], simulation: "Simulation") -> None:
        looks = [PART_LOOKS[part.kind] for part in parts]
        self._numbers = {part.name: number for number, part in enumerate(parts)}
        self._swings = {part.name: abs(part.swing) for part in parts if part.kind is FLIPPER}
        self._spins = np.array([part.kind is SPINNER for part in parts], bool)
        self._steps = np.array([max(look.steps, 1) for look in looks], float)
        self._rates = np.array([1 / look.ticks if look.ticks > 1 else np.inf for look in looks])
        self._now = self._before = self._goals(simulation)

    def record(self, simulation: "Simulation") -> None:
        change = np.clip(self._goals(simulation) - self._now, -self._rates, self._rates)
        self._before, self._now = self._now, self._now + change

    def at(self, fraction: float) -> NDArray[np.float64]:
        """Between the last two ticks, each rounded to a step of its look."""
        poses = self._before + (self._now - self._before) * fraction
        steps = np.round(poses * self._steps)
        return np.asarray(np.where(self._spins, steps % self._steps, steps) / self._steps)

    def _goals(self, simulation: "Simulation") -> NDArray[np.float64]:
        pinball, angles = simulation.pinball, simulation.flippers
        lights = {"on": True, "blink": simulation.time % BLINK_SECONDS < BLINK_SECONDS * 0.6}
        lamps = {} if pinball.tilted else pinball.lamps
        poses: dict[str, float] = {
            **{name: lights.get(light, False) for name, light in lamps.items()},
            **{name: abs(angles[name]) / swing for name, swing in self._swings.items()},
            **{name: turns / SPIN_SLOWING for name, turns in pinball.spins.items()},
            **dict.fromkeys([*pinball.targets_down, *pinball.open_gates], 1),
            **pinball.pulls,
            **pinball.locks,
        }
        goals = np.zeros(len(self._steps))
        goals[[self._numbers[name] for name in poses]] = list(poses.values())
        return goals
