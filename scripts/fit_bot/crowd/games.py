"""Games of the champion among two or three other bikes."""

import json
import random
from collections.abc import Iterator
from typing import NamedTuple, TextIO

import numpy as np

from gizmocade.lightbike.bike import PERCENT, Pace
from gizmocade.lightbike.bot import Level
from gizmocade.lightbike.bot.engine import Engine
from gizmocade.lightbike.compass import Cell, Heading
from gizmocade.lightbike.mapgen import generate
from gizmocade.lightbike.rules import Round
from gizmocade.lightbike.session.starts import starts_for
from scripts.fit_bot.rounds import NO_HURRY, advance, blocked_in

FIGHT_WORK, FILL_WORK = 80, 40
RIVALS = {Level.HARD: 7, Level.NORMAL: 1, Level.CHAMPION: 2}  # by how often each is drawn
HASTE = 27.5 / 35
"""The life in a cell that is ridden in a fight. At the usual pace, a bike that boosts when it can
rides 35 cells while one that is alone, and brakes when it can, rides 27.5."""


class Rider(NamedTuple):
    champion: bool
    trail: list[Cell]  # until it crashed or was alone
    left: int  # the cells of its route from then on


class Game(NamedTuple):
    walls: list[str]
    riders: list[Rider]


def play(seed: int) -> Game:
    """Play until all are apart. Maps are mostly small, and no benchmark uses their seeds."""
    dice = random.Random(seed)
    arena = generate(f"fit-crowd-{seed}", round(15 * 6 ** dice.betavariate(2, 2)))
    levels = [Level.CHAMPION, *dice.choices([*RIVALS], [*RIVALS.values()], k=dice.choice([2, 3]))]
    dice.shuffle(levels)
    game = Round(arena, Pace(arena.cell_size, PERCENT, PERCENT), starts_for(arena, len(levels)))
    engines = [Engine(level, dice.getrandbits(32)) for level in levels]
    planner = Engine(seed=seed)
    routes: dict[int, Iterator[Cell]] = {}
    riders: dict[int, Rider] = {}
    while fighting := [player for player in game.survivors if player not in routes]:
        headings = {}
        for player in fighting:
            engine, bike = engines[player], game.bikes[player]
            rivals = [game.bikes[other].cell for other in game.survivors if other != player]
            choice = engine.choose(blocked_in(game), bike.cell, rivals, NO_HURRY, FIGHT_WORK)
            headings[player] = choice.heading
            if engine.planned_steps or not choice.line or game.over:
                route = planner.route(blocked_in(game), bike.cell, NO_HURRY, FILL_WORK)
                routes[player] = iter(route)
                riders[player] = Rider(levels[player] is Level.CHAMPION, bike.trail[:], len(route))
        for player, cells in routes.items():
            if cell := next(cells, None):
                headings[player] = Heading.between(game.bikes[player].cell, cell)
        advance(game, headings)
    for player, bike in enumerate(game.bikes):
        riders.setdefault(player, Rider(levels[player] is Level.CHAMPION, bike.trail, 0))
    walls = np.frombuffer(arena.walls, np.uint8).reshape(arena.height, arena.width)
    rows = ["".join(".#"[cell] for cell in row) for row in walls.tolist()]
    return Game(rows, [riders[player] for player in sorted(riders)])


def read_games(file: TextIO) -> Iterator[Game]:
    for walls, riders in map(json.loads, file):
        yield Game(walls, [Rider(*rider) for rider in riders])
