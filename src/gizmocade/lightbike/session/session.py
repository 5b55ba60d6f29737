"""The score over a run of rounds."""

from gizmocade.lightbike.maps.lineup import COLORS
from gizmocade.lightbike.rules import Round


class Series:
    def __init__(self, players: int, target: int = 0) -> None:
        self.wins = [0] * players
        self.target = target  # the wins that take the match; 0 for endless play

    @property
    def champion(self) -> int | None:
        return self.wins.index(self.target) if 0 < self.target <= max(self.wins) else None

    def record(self, game: Round) -> None:
        if game.winner is not None:
            self.wins[game.winner] += 1


def verdict(game: Round) -> str:
    """The announcement for a round that is over."""
    if game.winner is not None:
        return f"GAME OVER: {COLORS[game.winner]} Wins!"
    return f"GAME OVER: {'Both' if len(game.bikes) == 2 else 'All'} Bikes Were Destroyed!"
