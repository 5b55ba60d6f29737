"""Nothing that a user can do in the window raises an exception."""

import os
import pkgutil
from importlib import import_module

import pytest

from gizmocade import jit
from gizmocade.desktop.games import GAMES
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.shell.warmup import warm_up
from tests.desktop.monkey import Monkey

SEEDS = range(int(os.environ.get("MONKEY_SEEDS", "1")))
STEPS = 1200
KERNELS = "gizmocade.gizmoball.physics.kernels", "gizmocade.lightbike.bot.kernels"


def screens_of(game):
    """The classes of a game's screens, but not those that only serve as a base."""
    package = import_module(f"gizmocade.desktop.{game.folder}")
    for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
        import_module(module.name)
    classes = [Screen]
    for each in classes:
        classes += each.__subclasses__()
    own = (each for each in classes if each.__module__.startswith(package.__name__))
    return {each for each in own if not each.__subclasses__()}


@pytest.fixture(scope="module")
def compiled(qapp):
    for package in KERNELS:
        jit.load(package)


@pytest.mark.qt_no_exception_capture
@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.folder)
def test_a_monkey_meets_no_exception(game, seed, qtbot, themed, compiled, tmp_path, monkeypatch):
    qtbot.waitUntil(lambda: all(warm_up(package).ready for package in KERNELS), timeout=100_000)
    monkey = Monkey(seed, tmp_path, monkeypatch)
    monkey.play(STEPS, game)
    assert {place for place, _ in monkey.tried} >= screens_of(game)
    untried_rows = {each for each in monkey.offered - set(monkey.tried) if "row " in each[1]}
    assert not untried_rows
