"""Leaving a match, and coming back to it."""

import shlex
import sys
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from gizmocade.core.controls import PadButton
from gizmocade.desktop.input.gamepads import PadPress
from gizmocade.desktop.lightbike.play import kept_menu
from gizmocade.lightbike.players.pilot import make_pilot
from gizmocade.lightbike.session.bindings import Bindings
from gizmocade.lightbike.session.settings import PERSON, Settings
from gizmocade.lightbike.session.stored.kept import KEPT, MOST_KEPT, MOST_UNSCORED
from tests.desktop.desk import PATIENCE, wait_until

FRESH = [
    "Press the space bar to play",
    "On your own? Press 1 to play the computer",
    "M for players, maps and controls",
]


def scores(store):
    return [each.record.score for each in KEPT.all(store)]


def win_a_round(player):
    player.press("Space A")
    player.wait()


def test_a_match_goes_on_paused_from_where_it_was_left(visitor):
    player = visitor.open(lambda settings: replace(settings, target=5))
    win_a_round(player)
    player.press("R W Left")
    player.wait(25)
    left = player.screen.match.session.checksum()
    player.press("Escape Escape")
    assert player.open().message == [*FRESH, "C to continue a match at 0 – 1 on Classic"]
    player.press("C")
    assert (player.message[0], player.screen.match.session.checksum()) == ("Paused", left)
    player.press("V")
    player.wait()
    assert player.message[0] == "Orange takes the round"
    player.press("Escape Space")
    player.wait(5)
    assert player.game.ticks == 30


@pytest.mark.parametrize("way", ["Escape", "Ctrl+Q", "Ctrl+W", "M Right Escape"])
def test_no_key_throws_a_score_away(player, qtbot, store, way):
    win_a_round(player)
    if way.startswith("Ctrl"):
        qtbot.keyClick(player.screen, way[-1].lower(), Qt.KeyboardModifier.ControlModifier)
    else:
        player.press(way)
    assert scores(store) == [(0, 1)]


def test_a_round_is_saved_every_second_with_nobody_asking(player, store):
    player.press("Space")
    player.wait(100)
    wait_until(lambda: [each.record.ticks for each in KEPT.all(store)] == [61])


def test_space_starts_the_classic_game_and_the_kept_match_stays(visitor, store):
    win_a_round(visitor.open(lambda settings: replace(settings, seats=(PERSON,) * 2, target=3)))
    visitor.press("Escape")
    visitor.open().press("Space")
    visitor.wait(2)
    assert (visitor.screen.settings, visitor.screen.match.session.wins) == (Settings(), (0, 0))
    visitor.press("Escape C Return")
    assert (visitor.screen.settings.target, visitor.message[0]) == (3, "Orange takes the round")
    assert sorted(scores(store)) == [(0, 0), (0, 1)]


def test_a_match_that_has_not_begun_or_has_been_won_is_not_kept(visitor):
    visitor.open().press("Escape")
    win_a_round(visitor.open(lambda settings: replace(settings, target=1)))
    visitor.press("Escape")
    assert visitor.open().message == FRESH


def told(player):
    return [line for line in player.message if line.startswith("Dropped")]


@pytest.fixture
def full(visitor):
    """As many scored matches as are kept, with targets from 2 up."""
    for target in range(2, MOST_KEPT + 2):
        win_a_round(visitor.open(lambda settings, n=target: replace(settings, target=n)))
        visitor.press("Escape")
    return visitor


def test_starting_matches_drops_none_with_a_score(full, store):
    for _ in range(MOST_UNSCORED + 1):
        full.open().press("Space")
        full.wait(1)
        full.press("Escape Escape")
    full.open()
    assert scores(store) == [(0, 0)] * MOST_UNSCORED + [(0, 1)] * MOST_KEPT
    assert told(full) == ["Dropped to make room: a match with no score on Classic"]


def test_a_scored_match_is_dropped_with_a_warning_a_notice_and_a_way_back(full, store):
    assert full.open().message[-1].endswith("scoring here drops a match at 0 – 1 on Classic")
    win_a_round(full)
    assert (len(told(full)), len(scores(store))) == (1, MOST_KEPT)
    full.press("C Up Return")
    assert full.screen.settings.target == 2
    targets = sorted(each.record.choices.target for each in KEPT.all(store))
    assert (targets, len(told(full))) == ([0, 2, *range(4, MOST_KEPT + 2)], 1)


def test_a_dropped_match_comes_back_when_the_one_that_took_its_place_is_won(full, store):
    win_a_round(full.open(lambda settings: replace(settings, target=2)))
    full.press("R A")
    full.wait()
    targets = sorted(each.record.choices.target for each in KEPT.all(store))
    assert targets == list(range(2, MOST_KEPT + 2))


def test_another_copys_match_does_not_stretch_the_limit(full, store):
    full.open()
    store.save(f"{KEPT.prefix}other", store.saves(KEPT.prefix)[0].value)
    full.press("C Escape")
    assert (len(told(full)), len(scores(store))) == (1, MOST_KEPT)


def test_a_row_says_who_leads_whom_and_where(visitor):
    names = ("Ann", "", "", "")
    win_a_round(visitor.open(lambda settings: replace(settings, names=names).on_map("pillars")))
    visitor.press("Escape")
    visitor.open().press("Space Space")
    assert {"Resume", "Other matches"} < {hint.meaning for hint in visitor.screen.hints()}
    visitor.press("C")
    assert [row.value() for row in visitor.arcade.top.widgets] == ["Ann 0, Orange 1 · Pillars"]


def test_a_bot_keeps_its_folder_through_the_menu_and_the_next_run(visitor, tmp_path, monkeypatch):
    folders, bot = [], shlex.join([sys.executable, "bot.py"])
    monkeypatch.setattr(
        "gizmocade.lightbike.session.settings.make_pilot",
        lambda _, folder: folders.append(folder) or make_pilot("/gone/bot"),
    )
    monkeypatch.chdir(tmp_path)
    visitor.open(lambda settings: replace(settings, seats=(PERSON, bot))).press("Space")
    visitor.wait()
    visitor.press("Escape")
    monkeypatch.chdir(tmp_path.parent)
    visitor.open().press("C M")
    visitor.row("White")
    visitor.press("Right Escape Escape")
    visitor.open()
    assert folders == [str(tmp_path)] * 4


def test_one_of_several_is_chosen_or_deleted(visitor, store, monkeypatch):
    monkeypatch.setattr(kept_menu, "ask", lambda _, question, answers: answers[0])
    for target in (2, 3, 5):
        win_a_round(visitor.open(lambda settings, n=target: replace(settings, target=n)))
        visitor.press("Escape")
    visitor.open().press("C Delete Down Return")
    assert (visitor.arcade.top, visitor.screen.settings.target) == (visitor.screen, 2)
    assert sorted(each.record.choices.target for each in KEPT.all(store)) == [2, 3]


def test_a_match_outlives_its_map_file(visitor, tmp_path, monkeypatch):
    (path := tmp_path / "yard.txt").write_text("9 2\n1\n        2\n")
    win_a_round(visitor.open(lambda settings: settings.on_map(str(path))))
    visitor.press("Escape")
    path.unlink()
    said = []
    monkeypatch.setattr(visitor.arcade, "notify", said.append)
    visitor.open().press("C")
    assert (visitor.game.map.width, visitor.screen.match.session.wins) == (9, (0, 1))
    assert said == [f"{path} has gone, so the match goes on with its own copy of the map."]


@pytest.mark.parametrize(("seat", "message"), [("normal", None), ("/gone/bot", "Orange’s bot")])
def test_a_rival_rides_again_or_the_banner_says_why_not(player, store, qtbot, seat, message):
    player.press("Space")
    player.wait(10)
    player.press("Escape Escape")
    [(slot, record, _)] = store.saves(KEPT.prefix)
    store.save(slot, record | {"seats": [PERSON, seat]})
    player.open().press("C Space")

    def has_started_or_stopped():
        player.wait(1)
        return (player.message or [""])[0] != "Get ready"

    qtbot.waitUntil(has_started_or_stopped, timeout=PATIENCE * 1000)
    assert (player.message and player.message[0][:12]) == message
    assert player.screen.match.session.wins == (0, 0)


def test_a_damaged_match_is_set_aside_with_a_notice(player, store):
    win_a_round(player)
    player.press("Escape")
    [(slot, record, _)] = store.saves(KEPT.prefix)
    store.save(slot, record | {"round": {"format": 1}})
    player.open().press("C")
    assert (player.message, len(store.saves("damaged/"))) == (FRESH, 1)
    assert 'no "inputs"' in store.take_notices()[0]


def test_a_turn_that_comes_too_late_brings_up_no_other_match(visitor, store, qtbot):
    win_a_round(visitor.open(lambda settings: replace(settings, target=7)))
    visitor.press("Escape")
    Bindings().rebound((0, 1), "C").save(store)
    win_a_round(visitor.open())
    visitor.press("C")
    visitor.screen.pad_down(PadPress(0, PadButton.RIGHT_SHOULDER))
    assert visitor.screen.settings.target == 0
    qtbot.keyClick(visitor.screen, "c", Qt.KeyboardModifier.ShiftModifier)
    visitor.press("Return")
    assert visitor.screen.settings.target == 7
