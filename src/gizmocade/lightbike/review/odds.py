"""The champion's opinion of every turn of a duel by the contest's rules."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from gizmocade.lightbike.bike import Cause
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.players.player import LevelPlayer
from gizmocade.lightbike.players.protocol import position_of
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.replay import Replay

WORK_A_GAME = 200_000  # positions for each seat, so that a review takes seconds
WORK_A_TURN = range(20, 2_500)
ODDS_A_CELL = 2.0  # log-odds for each cell by which one parted bike's route is the longer
IN_THE_GAME = 0.35  # a seat with this chance has not yet lost

_NO_HURRY = 3600.0  # seconds; only work limits a search, so a review is always the same
_SURE = 30.0  # log-odds


class Opinion(NamedTuple):
    """Of the position before a turn. Each tuple has an item for each seat."""

    chances: tuple[float, float]  # of winning, with a draw as half
    best: tuple[Heading | None, ...]  # the champion's move; None if the bike is trapped


def is_contest(replay: Replay) -> bool:
    """Whether a replay is of two bikes that moved one cell a tick, as in a `match`."""
    return len(replay.starts) == 2 and replay.pace == Round.contest(replay.map).pace


class Review:
    """Index 0 of its lists is for the first turn. `opinions` has one more item, the result."""

    def __init__(self, replay: Replay) -> None:
        self._timeline = replay.timeline()
        end = self._timeline.session.round
        self.turns, self.winner = end.ticks, end.winner
        self.moves = [_moves_of(end, seat) for seat in range(2)]  # by seat; None for a forfeit
        first = {0: 1.0, 1: 0.0, None: 0.5}[end.winner]
        self.opinions: list[Opinion | None] = [None] * self.turns
        self.opinions.append(Opinion((first, 1 - first), (None, None)))

    @property
    def is_complete(self) -> bool:
        return self.opinions[0] is not None

    def study(self) -> Iterator[None]:
        """Fill in `opinions`, one for each step. This loads the engine, and may compile it.

        It works back from the end, so that what the search learns of a turn informs those before.
        """
        players = [LevelPlayer(Level.CHAMPION, seat, _NO_HURRY) for seat in range(2)]
        work = min(max(WORK_A_GAME // self.turns, WORK_A_TURN.start), WORK_A_TURN.stop)
        for tick in reversed(range(self.turns)):
            self._timeline.seek(tick)
            positions = [position_of(self._timeline.session.round, seat) for seat in range(2)]
            self.opinions[tick] = _opinion(players, positions, work)
            yield

    def losing_turn(self, seat: int) -> int | None:
        """The costliest move since the seat that lost was last in the game, counting from 1.

        A move that the champion would also have made is blamed only if there is no other.
        """
        if self.winner != 1 - seat or not self.is_complete:
            return None
        opinions = [each for each in self.opinions if each]
        chances = [each.chances[seat] for each in opinions]
        last_hope = max((n for n, each in enumerate(chances) if each >= IN_THE_GAME), default=0)
        while last_hope and chances[last_hope - 1] > chances[last_hope]:  # the fall began earlier
            last_hope -= 1

        def blame(tick: int) -> float:
            is_own = opinions[tick].best[seat] not in (None, self.moves[seat][tick])
            return (chances[tick] - chances[tick + 1]) * (1 if is_own else 0.01)

        return max(range(last_hope, self.turns), key=blame) + 1


def _moves_of(end: Round, seat: int) -> list[Heading | None]:
    bike = end.bikes[seat]
    moves: list[Heading | None] = [Heading.between(*step) for step in pairwise(bike.trail)]
    if len(moves) < end.ticks:  # it crashed, or a forfeit ended the game before it could move
        forfeited = bike.crash and bike.crash.cause is Cause.FORFEIT
        moves.append(None if forfeited else bike.turns[0] if bike.turns else bike.heading)
    return moves


def _opinion(players: list[LevelPlayer], positions: list[Map], work: int) -> Opinion:
    pairs = zip(players, positions, strict=True)
    one, other = (player.choose(position, _NO_HURRY, work) for player, position in pairs)
    if one.odds is None or other.odds is None:
        odds = ODDS_A_CELL * (players[0].engine.planned_steps - players[1].engine.planned_steps)
    else:  # each search assumes that the rival guesses its move, so the truth lies between
        odds = (_bounded(one.odds) - _bounded(other.odds)) / 2
    chance = 1 / (1 + math.exp(-_bounded(odds)))
    best = tuple(choice.heading if choice.line else None for choice in (one, other))
    return Opinion((chance, 1 - chance), best)


def _bounded(odds: float) -> float:
    return max(-_SURE, min(odds, _SURE))
