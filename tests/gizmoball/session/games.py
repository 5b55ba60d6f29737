"""Games for the tests of recording and keeping."""

import random
from pathlib import Path

from gizmocade.gizmoball import Game, load
from gizmocade.gizmoball.session.keeper import Keeper
from gizmocade.gizmoball.session.scores import ranking_of
from gizmocade.gizmoball.session.summary import Summary
from scripts.gallery.players import Timer, work_flippers

SAMPLES = Path(__file__).parent / "samples"


def play_table(game, ticks, seed=1, after_tick=lambda: None):
    """An automatic player goes on for that many ticks, or to the end."""
    player = Timer(game.session.board, random.Random(seed))
    for _ in range(ticks):
        if game.session.over:
            break
        if game.session.ticks % 30 == 0:
            game.press("Space")
            game.release("Space")
        work_flippers(game, player)
        game.tick()
        after_tick()
    return game


def supernova_game(ticks, seed=1):
    return play_table(Game(load("supernova")), ticks, seed)


def keeper_of(store, start, is_test_run=False):
    """`start` is a board or a kept game."""
    if isinstance(start, tuple):
        return Keeper(store, start.record.summary, start)
    return Keeper(store, Summary(ranking_of(start), "A table", "table", "", is_test_run), start)


def run(keeper, ticks):
    for _ in range(ticks):
        if not keeper.game.session.over:
            keeper.game.tick()
            keeper.played()
    return keeper
