"""Players who take turns on one table, each with their own score, lives and state of its rules."""

from typing import NamedTuple

from gizmocade.gizmoball.model.moment import Moment
from gizmocade.gizmoball.physics.simulation import Simulation


class Turns(NamedTuple):
    """Whose turn it is, and each player's table.

    One run of the engine serves everybody: those who wait have their tables put aside.
    """

    up: int
    """Whose turn it is, from 0."""
    tables: tuple[Moment, ...]
    """Each player's, as it was when they last left it."""

    @classmethod
    def first(cls, simulation: Simulation, players: int) -> "Turns":
        return cls(0, (simulation.moment(detail=False),) * players)

    def after_tick(self, simulation: Simulation) -> "Turns":
        """Hand the table on if the player has fewer lives than when they came to it.

        So whoever has won an extra ball shoots again.
        """
        if (simulation.lives or 0) >= (self.tables[self.up].lives or 0):
            return self
        tables, count = list(self.tables), len(self.tables)
        left = tables[self.up] = simulation.moment(detail=False)
        in_order = ((self.up + step) % count for step in range(1, count))
        up = next((player for player in in_order if tables[player].lives), self.up)
        if up != self.up:
            _bring_back(simulation, tables[up], left)
        return Turns(up, tuple(tables))


def _bring_back(simulation: Simulation, table: Moment, now: Moment) -> None:
    """The clock runs on, and the keys stay as they are being held."""
    simulation.restore(table._replace(ticks=now.ticks, hit_count=now.hit_count), same_clock=True)
    for code in sorted(table.held_keys - now.held_keys):
        simulation.release(code)
    for code in sorted(now.held_keys - table.held_keys):
        simulation.press(code)
