"""The state of a match: its score, and the round that is being ridden."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from operator import add

from gizmocade.core.session import checksum_of
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.rules import Event, Input, Round
from gizmocade.lightbike.session import scoring
from gizmocade.lightbike.session.scoring import Score
from gizmocade.lightbike.session.starts import passed_on, starts_for


@dataclass
class Session:
    """Its ticks are those of the round, which is scored in the tick that ends it."""

    round: Round
    wins: Score = ()  # leave it out where nobody keeps a score
    target: int = 0  # the score that takes the match; 0 for endless play
    points: Score = ()  # by place; if they are given, they are the score instead of the wins
    number: int = 0  # of rounds before this one

    @property
    def ticks(self) -> int:
        return self.round.ticks

    @property
    def over(self) -> bool:
        return self.round.over

    @property
    def score(self) -> Score:
        return self.points or self.wins

    @property
    def match_winner(self) -> int | None:
        return scoring.match_winner(self.score, self.target)

    def step(self, inputs: Sequence[Input] = (), /) -> list[Event]:
        events = self.round.tick(inputs)
        if events and self.round.over:  # there are none once it has ended
            winner = self.round.winner
            self.wins = tuple(wins + (player == winner) for player, wins in enumerate(self.wins))
            self.points = tuple(map(add, self.points, scoring.points_by_place(self.round)))
        return events

    def coast(self, most: int) -> None:
        self.round.coast(most)

    def copy(self) -> "Session":
        return Session(self.round.copy(), self.wins, self.target, self.points, self.number)

    def next_round(self, arena: Map | None = None) -> "Session":
        """On this map or another. After a match has been won, the score starts again."""
        game, number = self.round, self.number + 1
        if arena is None:
            arena, starts = game.map, passed_on(game.map, game.starts)
        else:
            starts = starts_for(arena, len(game.bikes), number)
        after = replace(self, round=Round(arena, game.pace, starts), number=number)
        if self.match_winner is not None:
            after.wins, after.points = (0,) * len(self.wins), (0,) * len(self.points)
        return after

    def checksum(self) -> str:
        game = self.round
        state = game.ticks, game.pace, game.map.width, game.bikes, self.wins, self.target
        return checksum_of(bytes(game.cells), repr((*state, *self.points)).encode())
