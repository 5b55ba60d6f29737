"""A run as the rows that `simulate --csv` prints."""

from functools import cache
from typing import TYPE_CHECKING

from gizmocade.gizmoball.physics.trajectory import SAMPLE

if TYPE_CHECKING:
    from gizmocade.gizmoball.physics.simulation import Simulation

HEADER = ",".join(SAMPLE.names or ()) + "\n"


class CsvRows:
    def __init__(self, simulation: "Simulation") -> None:
        self._simulation = simulation
        self._name = cache(lambda ball_id: _as_text(simulation.name_of(ball_id)))

    def state(self) -> str:
        """A row for each ball at the present moment."""
        samples = self._simulation.samples.tolist()
        return "".join(
            [
                f"{time!r},{self._name(ball)},{x!r},{y!r},{vx!r},{vy!r},{kinetic!r},{potential!r}\n"
                for time, ball, x, y, vx, vy, kinetic, potential in samples
            ]
        )


def _as_text(name: str) -> str:
    """A cell that no spreadsheet splits, or runs as a formula."""
    name = "'" * name.startswith(("=", "+", "-", "@")) + name
    return '"' + name.replace('"', '""') + '"' if {*name} & {*',;"'} else name
