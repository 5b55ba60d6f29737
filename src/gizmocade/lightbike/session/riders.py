"""Gathering the inputs for a tick from the people and the pilots at this computer."""

from collections.abc import Container, Mapping, Sequence

from gizmocade.lightbike.bike import COMPASS, Action
from gizmocade.lightbike.players.pilot import Pilot
from gizmocade.lightbike.rules import Input, Round


def may_restart(game: Round, people: Container[int]) -> bool:
    """Nobody has to sit through the rest of a round that only computers are riding."""
    return game.over or (game.ticks > 0 and not any(n in people for n in game.survivors))


class Riders:
    """Call `begin` for each round, `inputs` before each tick, and `watch` after it."""

    def __init__(self, people: Sequence[int], pilots: Mapping[int, Pilot]) -> None:
        self.people, self.pilots = people, pilots
        self._pending: list[Input] = []  # people's, for the next tick

    def begin(self, game: Round) -> None:
        self._pending = []
        for player, pilot in self.pilots.items():
            pilot.begin(game, player)

    def steer(self, game: Round, player: int, action: Action) -> None:
        """Take a person's key for the next tick. Unlike a bot, a person cannot reverse."""
        if player not in self.people:
            return
        bike = game.bikes[player].copy()
        for given in self._pending:
            if given.player == player:
                bike.obey(given.action, game.ticks + 1, game.pace)
        if wanted := bike.turn_towards(COMPASS[action]) if action in COMPASS else action:
            self._pending.append(Input(player, wanted))

    def inputs(self, game: Round) -> list[Input]:
        pending, self._pending = self._pending, []
        return [given for pilot in self.pilots.values() for given in pilot.inputs(game)] + pending

    def watch(self, game: Round) -> None:
        for pilot in self.pilots.values():
            pilot.watch(game)

    def close(self) -> None:
        for pilot in self.pilots.values():
            pilot.close()
        self.pilots = {}  # so that a late `begin` starts nothing
