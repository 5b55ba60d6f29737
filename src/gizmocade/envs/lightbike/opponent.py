"""A level of the computer, as an agent's opponent."""

from gizmocade.envs.batch.records import Array
from gizmocade.envs.lightbike.observations import HEADINGS
from gizmocade.lightbike.bike import TOWARDS
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.players.player import LevelPlayer
from gizmocade.lightbike.players.protocol import position_of
from gizmocade.lightbike.rules import Input, Round

WORK = 2000
"""Positions judged for a move. Unlike a time, this gives the same game on every computer."""

_SEAT = 1
_NO_HURRY = 3600.0  # seconds


def logged_inputs(game: Round, headings: int) -> list[Input]:
    """The inputs of a step in the log, which has two bits for each bike's heading."""
    return [
        Input(player, TOWARDS[heading])
        for player, bike in enumerate(game.bikes)
        if bike.alive and (heading := HEADINGS[headings >> 2 * player & 3]) is not bike.heading
    ]


class LevelOpponent:
    """For one round. What it remembers follows from the log, so a saved state need not hold it."""

    def __init__(self, level: Level, seed: int, first: Round) -> None:
        self._player = LevelPlayer(level, seed, _NO_HURRY)
        self._round = first.copy()
        self._think()

    def heading_after(self, log: Array) -> int:
        for headings in log[self._round.ticks :].tolist():
            self._round.tick(logged_inputs(self._round, headings))
            self._think()
        return self._heading

    def _think(self) -> None:
        choice = self._player.choose(position_of(self._round, _SEAT), _NO_HURRY, WORK)
        self._heading = HEADINGS.index(choice.heading)
