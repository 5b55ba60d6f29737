"""A round of Light Bike.

The rules use whole numbers only and never favour a player's number, so the same inputs give the
same round on every computer, and swapping the players swaps the result.
"""

import copy
from collections.abc import Iterable, Sequence
from math import lcm
from typing import NamedTuple

from gizmocade.lightbike.bike import PERCENT, Action, Bike, Cause, Crash, Pace
from gizmocade.lightbike.collisions import OFF_MAP, move_together
from gizmocade.lightbike.collisions import TRAIL as TRAIL
from gizmocade.lightbike.compass import Cell
from gizmocade.lightbike.maps.arena import CLASSIC, FREE, WALL, Map
from gizmocade.lightbike.maps.lineup import Start, line_up

USUAL_PACE = Pace()


class Input(NamedTuple):
    player: int
    action: Action
    reason: str = ""  # for a forfeit


class Crashed(NamedTuple):
    player: int


Event = Input | Crashed  # an input is an event if it had an effect


class Round:
    """Two to four bikes on a map, advanced by `tick` until at most one is left."""

    def __init__(
        self, arena: Map = CLASSIC, pace: Pace = USUAL_PACE, players: int | Sequence[Start] = 2
    ) -> None:
        self.map = arena
        self.pace = pace
        self.starts = line_up(arena, players) if isinstance(players, int) else tuple(players)
        self.bikes = [Bike([start.cell], start.heading) for start in self.starts]
        self.cells = bytearray(arena.walls)  # FREE, WALL or a trail, row by row
        for player, start in enumerate(self.starts):
            self.cells[arena.index(start.cell)] = TRAIL + player
        self.cell_length = arena.cell_size * PERCENT  # in the units of `Bike.progress`
        self.ticks = 0  # played so far; the first is number 1
        self.over = False

    @classmethod
    def contest(cls, arena: Map) -> "Round":
        """A game by the 2010 contest's rules: two bikes, one cell a tick, no boost or brake."""
        return cls(arena, Pace(speed=arena.cell_size, boost=PERCENT, brake=PERCENT))

    @property
    def survivors(self) -> list[int]:
        return [player for player, bike in enumerate(self.bikes) if bike.crash is None]

    @property
    def winner(self) -> int | None:
        """None for a draw, or while the round goes on."""
        return next(iter(self.survivors), None) if self.over else None

    def is_free(self, cell: Cell) -> bool:
        return self.map.contains(cell) and self.cells[self.map.index(cell)] == FREE

    def copy(self) -> "Round":
        twin = copy.copy(self)
        twin.bikes = [bike.copy() for bike in self.bikes]
        twin.cells = self.cells[:]
        return twin

    def tick(self, inputs: Sequence[Input] = ()) -> list[Event]:
        """Obey the inputs in order, then move. Once the round is over, nothing changes."""
        if self.over:
            return []
        self.ticks += 1
        riding = self.survivors
        events: list[Event] = [given for given in inputs if self._obey(given)]
        left = self.survivors if events else riding  # a forfeit may have settled it
        if len(left) > 1:
            self._move_all(left)
        crashes = [Crashed(player) for player in riding if self.bikes[player].crash]
        self.over = len(riding) - len(crashes) <= 1
        return events + crashes

    def coast(self, most: int) -> None:
        """Pass up to `most` ticks at once, stopping before any bike moves or changes speed."""
        riding, tick = [bike for bike in self.bikes if bike.alive], self.ticks + 1
        for bike in riding:
            most = min(most, bike.ticks_to_move(tick, self.pace, self.cell_length) - 1)
            if not most:
                return
            if bike.effect_on(tick):
                most = min(most, bike.effect_ends - tick)
        if most and not self.over:
            self.ticks += most
            for bike in riding:
                bike.progress += most * bike.gain_on(tick, self.pace)

    def _obey(self, given: Input) -> bool:
        bike = self.bikes[given.player]
        if not bike.alive:
            return False
        if given.action is Action.FORFEIT:
            bike.crash = Crash(self.ticks, Cause.FORFEIT, given.reason)
            return True
        return bike.obey(given.action, self.ticks, self.pace)

    def _move_all(self, players: list[int]) -> None:
        """Each bike's moves are spread evenly over the tick, and its last one ends the tick."""
        moves: dict[int, int] = {}
        for player in players:
            bike = self.bikes[player]
            gained = bike.progress + bike.gain_on(self.ticks, self.pace)
            count, bike.progress = divmod(gained, self.cell_length)
            if count:
                moves[player] = count
        if not moves:
            return
        if (moments := lcm(*moves.values())) == 1:  # as is usual, no bike moves twice
            self._move_together(moves)
            return
        movers: dict[int, list[int]] = {}
        for player, count in moves.items():
            for move in range(1, count + 1):
                movers.setdefault(move * moments // count, []).append(player)
        for moment in sorted(movers):
            self._move_together([player for player in movers[moment] if self.bikes[player].alive])

    def _move_together(self, players: Iterable[int]) -> None:
        width, height = self.map.width, self.map.height
        heads, targets, ahead, riding, moving = [], [], [], 0, 0
        for player in players:
            moving |= 1 << player
        for player, bike in enumerate(self.bikes):
            x, y = bike.trail[-1]
            heads.append(y * width + x)
            x, y = cell = bike.next_cell
            targets.append(y * width + x if 0 <= x < width and 0 <= y < height else OFF_MAP)
            ahead.append(cell)
            riding |= (bike.crash is None) << player
        crashed, met = move_together(self.cells, heads, targets, riding, moving)
        for player, bike in enumerate(self.bikes):
            if (moving | crashed) >> player & 1:
                if bike.turns:
                    bike.heading = bike.turns.pop(0)
                if not crashed >> player & 1:
                    bike.trail.append(ahead[player])
                elif met >> player & 1:
                    bike.crash = Crash(self.ticks, Cause.BIKE)
                else:
                    bike.crash = Crash(self.ticks, self._obstacle_in(ahead[player]))

    def _obstacle_in(self, cell: Cell) -> Cause:
        if not self.map.contains(cell):
            return Cause.EDGE
        return Cause.WALL if self.cells[self.map.index(cell)] == WALL else Cause.TRAIL
