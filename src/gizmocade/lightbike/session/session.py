"""The state of a match: its score, and the round that is being ridden."""

from collections.abc import Sequence
from dataclasses import dataclass

from gizmocade.core.session import checksum_of
from gizmocade.lightbike.rules import Event, Input, Round


@dataclass
class Session:
    """Its ticks are those of the round. A win is counted in the tick that ends the round."""

    round: Round
    wins: tuple[int, ...] = ()  # by player; leave it out where nobody keeps a score
    target: int = 0  # the wins that take the match; 0 for endless play

    @property
    def ticks(self) -> int:
        return self.round.ticks

    @property
    def over(self) -> bool:
        return self.round.over

    @property
    def match_winner(self) -> int | None:
        return self.wins.index(self.target) if self.target and self.target in self.wins else None

    def step(self, inputs: Sequence[Input] = (), /) -> list[Event]:
        events = self.round.tick(inputs)
        if events and self.round.over:  # there are none once it has ended
            winner = self.round.winner
            self.wins = tuple(wins + (player == winner) for player, wins in enumerate(self.wins))
        return events

    def coast(self, most: int) -> None:
        self.round.coast(most)

    def copy(self) -> "Session":
        return Session(self.round.copy(), self.wins, self.target)

    def next_round(self) -> "Session":
        """The bikes back at their starts. After a match has been won, the score starts again."""
        wins = self.wins if self.match_winner is None else (0,) * len(self.wins)
        return Session(Round(self.round.map, self.round.pace, self.round.starts), wins, self.target)

    def checksum(self) -> str:
        game = self.round
        state = game.ticks, game.pace, game.map.width, game.bikes, self.wins, self.target
        return checksum_of(bytes(game.cells), repr(state).encode())
