"""Duels that the engine plays against itself."""

import json
import random
from collections.abc import Iterator
from typing import NamedTuple, TextIO

import numpy as np
from numpy.typing import ArrayLike, NDArray

from gizmocade.lightbike.bot.engine import Engine
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.mapgen import generate
from gizmocade.lightbike.maps.arena import Map
from gizmocade.lightbike.rules import Round
from scripts.fit_bot.rounds import NO_HURRY, advance, blocked_in

FIGHT_WORK, FILL_WORK = 150, 1500
SLIPS = 0.01  # the share of random moves, which show the fit the bad positions a search meets


class Turn(NamedTuple):
    headings: list[str]
    chance: float  # that the first player wins, by both players' searches
    slipped: bool

    def moves(self) -> dict[int, Heading]:
        return {player: Heading[name] for player, name in enumerate(self.headings)}


class Game(NamedTuple):
    seed: int
    turns: list[Turn]
    margin: int  # by how many cells the first player's route was longer


def arena_for(seed: int) -> Map:
    """Mostly small maps, whose games are cheap. No benchmark uses these seeds."""
    side = round(13 * (50 / 13) ** random.Random(seed).random() ** 1.5)
    return generate(f"fit-{seed}", side)


def logistic(odds: ArrayLike) -> NDArray[np.float32]:
    return np.asarray(0.5 + 0.5 * np.tanh(np.divide(odds, 2)))


def self_play(seed: int) -> Game:
    """Play until the bikes are apart, then compare the routes that they plan."""
    game, dice = Round.contest(arena_for(seed)), random.Random(seed)
    engines = [Engine(seed=seed), Engine(seed=seed + 1)]
    turns: list[Turn] = []
    while not game.over:
        turn = play_turn(game, engines, dice, slips=0.5 if game.ticks < 4 else SLIPS)
        if turn is None:
            first, second = (route_length(game, engines[player], player) for player in (0, 1))
            return Game(seed, turns, first - second)
        turns.append(turn)
        advance(game, turn.moves())
    return Game(seed, turns, {None: 0, 0: 1, 1: -1}[game.winner])


def play_turn(game: Round, engines: list[Engine], dice: random.Random, slips: float) -> Turn | None:
    """Both players' moves, or None if they can no longer meet."""
    headings, chances, slipped = [], [], False
    for player, engine in enumerate(engines):
        me, rival = game.bikes[player].cell, game.bikes[1 - player].cell
        heading, _, odds = engine.choose(blocked_in(game), me, [rival], NO_HURRY, FIGHT_WORK)
        if odds is None:
            return None
        if dice.random() < slips:
            heading, slipped = dice.choice([h for h in Heading if game.is_free(h.step(me))]), True
        headings.append(heading.name)
        chances.append(float(logistic(odds)))
    return Turn(headings, round((chances[0] + 1 - chances[1]) / 2, 4), slipped)


def route_length(game: Round, engine: Engine, player: int) -> int:
    return len(engine.route(blocked_in(game), game.bikes[player].cell, NO_HURRY, FILL_WORK))


def positions(record: Game) -> Iterator[Round]:
    game = Round.contest(arena_for(record.seed))
    yield game.copy()
    for turn in record.turns:
        advance(game, turn.moves())
        if not game.over:
            yield game.copy()


def read_games(file: TextIO) -> Iterator[Game]:
    for seed, turns, chance in map(json.loads, file):
        yield Game(seed, [Turn(*turn) for turn in turns], chance)
