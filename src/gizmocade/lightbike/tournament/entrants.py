"""A bot as it is entered in a match, from which each game makes a new player."""

from collections.abc import Sequence
from typing import NamedTuple

from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.players.commands import parse_bot
from gizmocade.lightbike.players.player import LevelPlayer, Player, ProgramPlayer
from gizmocade.lightbike.tournament.referee import Result, play_game


class Entrant(NamedTuple):
    name: str
    bot: Level | list[str]
    seconds: float  # a move

    @classmethod
    def of(cls, name: str, level_seconds: float, program_seconds: float) -> "Entrant":
        bot = parse_bot(name)
        return cls(name, bot, level_seconds if isinstance(bot, Level) else program_seconds)

    @property
    def uses_engine(self) -> bool:
        """Whether it is a level, or our own `lightbike bot` command."""
        return isinstance(self.bot, Level) or " lightbike bot" in " ".join(self.bot)

    def player(self, seed: int) -> Player:
        if isinstance(self.bot, Level):
            return LevelPlayer(self.bot, seed, self.seconds)
        return ProgramPlayer(self.bot, self.seconds)


class GameJob(NamedTuple):
    """All that a worker process needs to play one game."""

    arena: Map
    pair: Sequence[Entrant]  # by seat
    seed: int

    def play(self) -> Result:
        players = [each.player(self.seed + seat) for seat, each in enumerate(self.pair)]
        return play_game(self.arena, players, [each.name for each in self.pair])
