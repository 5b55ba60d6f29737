"""Nothing that a user can do in the window raises an exception."""

import os

import pytest

from gizmocade import jit
from gizmocade.desktop import gizmoball
from gizmocade.desktop.games import GAMES
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.warmup import warm_up
from gizmocade.lightbike import bot
from tests.desktop.classes import classes_in
from tests.desktop.monkey import Monkey

SEEDS = range(int(os.environ.get("MONKEY_SEEDS", "1")))
STEPS = 800
KERNELS = gizmoball.KERNELS, bot.KERNELS


def screens_of(game):
    """The classes of a game's screens, but not those that only serve as a base."""
    screens = classes_in(f"gizmocade.desktop.{game.folder}", Screen)
    return {each for each in screens if not each.__subclasses__()}


@pytest.fixture(scope="module")
def compiled(qapp):
    for package in KERNELS:
        jit.load(package)


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.folder)
def test_a_monkey_meets_no_exception(game, seed, qtbot, themed, compiled, tmp_path, monkeypatch):
    qtbot.waitUntil(lambda: all(warm_up(package).ready for package in KERNELS), timeout=100_000)
    monkey = Monkey(seed, tmp_path, monkeypatch, screens_of(game))
    monkey.play(STEPS, game)
    assert not monkey.unvisited()
