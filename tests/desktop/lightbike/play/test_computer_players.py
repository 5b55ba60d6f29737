"""Computer players and outside bots on the arena screen."""

import shlex
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import QObject, Signal

from gizmocade.desktop.lightbike import dialogs
from gizmocade.desktop.lightbike.play import screen
from gizmocade.lightbike.bike import Cause
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.players.pilot import Pilot
from gizmocade.lightbike.session.settings import PERSON
from gizmocade.lightbike.session.stored.remembered import load_settings
from tests.desktop.desk import PATIENCE


@pytest.fixture(autouse=True)
def no_time_limit(monkeypatch):
    monkeypatch.setattr("gizmocade.lightbike.players.player.FIRST_MOVE_SECONDS", PATIENCE)


def seated(visitor, *seats):
    return visitor.open(lambda settings: replace(settings, seats=seats))


def program(source):
    return shlex.join([sys.executable, "-c", source])


def think(player):
    for pilot in player.screen.match._riders.pilots.values():
        pilot.wait()


def test_a_computer_player_outlasts_a_bike_that_nobody_steers(visitor, qtbot):
    player = seated(visitor, PERSON, "normal")
    qtbot.waitUntil(lambda: player.screen.match.prepared, timeout=PATIENCE * 1000)
    player.press("Space A Left Left Left")  # the arrows are not Orange's to obey now
    while not player.game.over:
        think(player)
        player.wait(1)
    assert player.message[0] == "Orange takes the round"
    assert player.screen.match.last_round.play().bikes == player.game.bikes


def test_a_round_waits_for_the_engine_and_then_starts_by_itself(visitor, monkeypatch):
    class SlowWarmup(QObject):
        finished = Signal()
        ready, compiling = False, True

    warmup = SlowWarmup()
    monkeypatch.setattr(screen, "warm_up", lambda _: warmup)
    monkeypatch.setattr(Pilot, "begin", lambda *_: None)
    player = seated(visitor, PERSON, "hard")
    player.press("Space")
    assert (player.message[0], player.screen.ticker.running) == ("Get ready", False)
    warmup.ready = True
    warmup.finished.emit()
    assert (player.message, player.screen.ticker.running) == (None, True)


def test_an_outside_bot_is_added_in_the_menu_and_steers(player, monkeypatch, store):
    northward = program("import sys; sys.stdin.readline(); print(1, flush=True); sys.stdin.read()")
    monkeypatch.setattr(dialogs, "ask_for_command", lambda _: northward)
    player.press("M")
    player.row("Add an outside bot")
    player.press("Return Escape Space")
    think(player)
    player.wait(2)
    assert player.game.bikes[1].heading is Heading.UP
    assert load_settings(store)[0].seats == (PERSON, northward)


def test_a_bot_that_talks_rubbish_forfeits_with_the_reason(visitor):
    player = seated(visitor, PERSON, program("input(); print('hello')"))
    think(player)
    player.press("Space")
    player.wait()
    assert player.game.bikes[1].crash.cause is Cause.FORFEIT
    assert player.message[1].startswith("Orange forfeited:")
    assert "hello" in " ".join(player.message)


def test_a_remembered_bot_that_has_gone_gives_up_its_seat(store):
    store.set_setting("lightbike/seats", ["hard", "/gone/bot"])
    settings, trouble = load_settings(store)
    assert (settings.seats, "/gone/bot" in trouble) == (("hard", PERSON), True)


@pytest.mark.parametrize(("turns", "skipped"), [("", False), ("A A A", True)])
def test_a_round_can_be_skipped_once_no_person_is_riding(visitor, turns, skipped):
    silent = program("import sys; sys.stdin.read()")
    player = seated(visitor, PERSON, silent, silent)
    player.press("Space")
    player.wait(4)
    player.press(turns)
    player.wait(8)
    player.press("R")
    assert (player.game.ticks == 0, player.screen.match.session.wins) == (skipped, (0, 0, 0))


def test_pilots_are_asked_about_the_round_as_it_stands_before_each_tick(visitor, monkeypatch):
    """Otherwise they misjudge the tick on which a boost ends, and miss a turn."""
    seen = []
    monkeypatch.setattr(Pilot, "inputs", lambda _, game: seen.append(game.ticks) or [])
    player = seated(visitor, PERSON, program(""))
    player.press("Space")
    player.wait(3)
    assert seen == [0, 1, 2]
