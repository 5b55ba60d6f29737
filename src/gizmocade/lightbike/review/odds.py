"""The champion's opinion of every turn of a duel by the contest's rules."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from gizmocade.lightbike.bike import Cause
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.maps.shares import ShareCounter
from gizmocade.lightbike.players.player import LevelPlayer
from gizmocade.lightbike.players.protocol import position_of
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.replay import Replay

WORK_A_GAME = 200_000  # positions for each seat, so that a review takes seconds
WORK_A_TURN = range(20, 2_500)
ODDS_A_CELL = 2.0  # log-odds for each cell by which one parted bike's route is the longer
IN_THE_GAME = 0.35  # a seat with this chance has not yet lost
WINNING = 0.75  # and one with this should not draw
BLUNDER = 0.1  # the least fall in a chance for which one move is blamed
SKETCH_TURNS, SKETCH_WORK = 24, 60  # for the first look at a long game

_NO_HURRY = 3600.0  # seconds; only work limits a search, so a review is always the same
_SURE = 30.0  # log-odds


class Opinion(NamedTuple):
    """Of the position before a turn. Each tuple has an item for each seat."""

    chances: tuple[float, float]  # of winning, with a draw as half
    best: tuple[Heading | None, ...]  # the champion's move; None if the bike is trapped


class Mistake(NamedTuple):
    turn: int  # from 1
    before: float  # the chance of winning
    after: float


def is_contest(replay: Replay) -> bool:
    """Whether a replay is of two bikes that moved one cell a tick, as in a `match`."""
    return len(replay.starts) == 2 and replay.pace == Round.contest(replay.map).pace


def territories_in(game: Round) -> list[bytes]:
    """For each bike, a byte for every cell: 1 if it would get there before any other."""
    counter = ShareCounter(replace(game.map, walls=bytes(game.cells)))
    return counter.grids([bike.cell for bike in game.bikes])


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
        self.mistakes: list[Mistake | None] = [None, None]
        """By seat, the move that lost the game or threw away a win, as far as is known yet."""
        self.is_complete = False

    def study(self) -> Iterator[None]:
        """Fill in `opinions`, one for each step. This loads the engine, and may compile it.

        A long game is sketched first, and the stretch in which it turned is narrowed to one move.
        """
        if self.turns > 2 * SKETCH_TURNS:
            yield from self._sketch()
        work = min(max(WORK_A_GAME // self.turns, WORK_A_TURN.start), WORK_A_TURN.stop)
        yield from self._judge(range(self.turns), work, _champions())
        self._find_mistakes()
        self.is_complete = True

    def _sketch(self) -> Iterator[None]:
        players, stride = _champions(), math.ceil(self.turns / SKETCH_TURNS)
        yield from self._judge(
            {*range(0, self.turns, stride), self.turns - 1}, SKETCH_WORK, players
        )
        while stretches := [
            (first, end)
            for first, end in filter(None, map(self._costliest, range(2)))
            if end - first > 1
        ]:
            middles = [(first + end) // 2 for first, end in stretches]
            yield from self._judge(middles, SKETCH_WORK, players)
        self._find_mistakes()

    def _judge(self, ticks: Iterable[int], work: int, players: list[LevelPlayer]) -> Iterator[None]:
        """Back from the end, so that what the search learns of a turn informs those before."""
        for tick in sorted(ticks, reverse=True):
            self._timeline.seek(tick)
            positions = [position_of(self._timeline.session.round, seat) for seat in range(2)]
            self.opinions[tick] = _opinion(players, positions, work)
            yield

    def _find_mistakes(self) -> None:
        for seat in range(2):
            stretch, chances = self._costliest(seat), self._chances(seat)
            self.mistakes[seat] = stretch and Mistake(stretch[1], *(chances[n] for n in stretch))

    def _chances(self, seat: int) -> dict[int, float]:
        return {tick: each.chances[seat] for tick, each in enumerate(self.opinions) if each}

    def _costliest(self, seat: int) -> tuple[int, int] | None:
        """The two neighbouring opinions between which a seat's chance fell most, since it was last
        in a game that it lost, or winning one that it drew.

        A move that the champion would also have made is blamed only if there is no other.
        """
        chances = self._chances(seat)
        ticks, enough = list(chances), WINNING if self.winner is None else IN_THE_GAME
        hopes = [n for n, tick in enumerate(ticks[:-1]) if chances[tick] >= enough]
        if self.winner == seat or not (hopes or self.winner is not None):
            return None
        last = max(hopes, default=0)
        while last and chances[ticks[last - 1]] > chances[ticks[last]]:  # the fall began earlier
            last -= 1

        def blame(stretch: tuple[int, int]) -> float:
            first, end = stretch
            opinion = self.opinions[first]
            is_own = opinion and opinion.best[seat] not in (None, self.moves[seat][first])
            return (chances[first] - chances[end]) * (1 if is_own or end > first + 1 else 0.01)

        return max(pairwise(ticks[last:]), key=blame)


def _champions() -> list[LevelPlayer]:
    return [LevelPlayer(Level.CHAMPION, seat, _NO_HURRY) for seat in range(2)]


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
