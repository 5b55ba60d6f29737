import re
from dataclasses import replace
from itertools import permutations
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt

from gizmocade.desktop.lightbike import dialogs
from gizmocade.lightbike.bike import Pace
from gizmocade.lightbike.compass import Heading
from gizmocade.lightbike.maps.arena import parse_map
from gizmocade.lightbike.session.bindings import USUAL_KEYS, Bindings
from gizmocade.lightbike.session.settings import Settings
from gizmocade.lightbike.session.stored.remembered import load_settings


def test_the_menu_sets_up_a_game_and_it_is_remembered(player, store):
    player.press("M Down Down Right Down Right")
    for name, keys in (("Map", "Right"), ("Match", "Right Right"), ("Speed", "Left")):
        player.row(name)
        player.press(keys)
    player.press("Space")
    assert (len(player.game.bikes), player.game.map.name) == (4, "citadel")
    assert (player.game.pace.speed, player.screen.match.session.target) == (3, 2)
    assert load_settings(store) == (player.screen.settings, "")
    assert len({card.geometry().topLeft().toTuple() for card in player.screen.view.cards}) == 4


def test_the_mouse_steps_a_value_either_way(player, qtbot):
    player.press("M")
    row = player.row("Speed")
    for share, shown in ((0.95, "Brisk"), (0.35, "Normal"), (0.35, "Gentle")):
        qtbot.mouseClick(row, Qt.MouseButton.LeftButton, pos=QPoint(int(row.width() * share), 9))
        assert row.accessibleName() == f"Speed: {shown}"


def test_options_for_one_run_are_not_remembered(visitor, store):
    player = visitor.open(lambda settings: replace(settings, pace=Pace(speed=9)))
    player.press("M")
    player.row("Match")
    player.press("Right")
    assert load_settings(store)[0] == Settings(target=1)


def test_one_row_brings_back_the_classic_game(visitor, store):
    store.set_setting("lightbike/speed", 7)
    player = visitor.open(lambda settings: replace(settings, pace=Pace(speed=4), target=3))
    player.press("M")
    player.row("Back to the classic")
    player.press("Return Escape")
    assert player.screen.settings == load_settings(store)[0] == Settings()


def test_settings_from_the_first_release_are_read(store):
    keys = [list(row) for row in USUAL_KEYS]
    keys[0][0] = "Z"
    stored = {"seats": ["", "hard", ""], "map": "halo", "speed": 6, "boost": 300, "target": 5}
    for key, value in {**stored, "keys": keys, "by compass": [False, True, False, False]}.items():
        store.set_setting(f"lightbike/{key}", value)
    settings, _ = load_settings(store)
    assert (settings.seats, settings.map.name, settings.target) == (("", "hard", ""), "halo", 5)
    assert settings.pace == Pace(speed=6, boost=300)
    bindings = Bindings.load(store)
    assert (bindings.keys[0][0], bindings.by_compass[1]) == ("Z", True)


def test_unusable_settings_give_way_to_the_usual_ones(store):
    damage = {"seats": [1, 2], "speed": 0, "keys": [["A"] * 6] * 4, "map": "/gone/ring.txt"}
    for key, value in damage.items():
        store.set_setting(f"lightbike/{key}", value)
    settings, trouble = load_settings(store)
    assert (settings, Bindings.load(store)) == (Settings(), Bindings())
    assert "ring.txt" in trouble


@pytest.mark.parametrize(
    ("text", "width", "said"), [("4 2\n1\n   2\n", 4, ""), ("4 2\n1\n  ?2\n", 125, "mine.txt:3:")]
)
def test_a_map_file_is_opened_or_its_fault_shown(player, tmp_path, monkeypatch, text, width, said):
    (path := tmp_path / "mine.txt").write_text(text)
    monkeypatch.setattr(dialogs, "ask_for_file", lambda *_: path)
    player.press("M")
    player.row("Open a map")
    player.press("Return")
    assert said in player.arcade.top.about.text()
    player.press("Escape")
    assert player.game.map.width == width


def test_an_error_goes_once_a_change_works(visitor):
    cramped = parse_map("3 1\n1#2\n")
    player = visitor.open(lambda settings: replace(settings, map=cramped, map_source="/m/a.txt"))
    player.press("M")
    row, about = player.row("White"), player.arcade.top.about
    player.press("Right")
    assert about.text() == "Cannot ride on /m/a.txt: the map has room for only 2 bikes, not 3"
    player.arcade.top.draft.settings = Settings()
    player.press("Right")
    assert about.text() == row.row.about


@pytest.fixture
def rebinding(player):
    """At Blue's left turn, with the menu waiting for a key."""
    player.press("M")
    player.row("Controls")
    player.press("Return Down Return")
    return player


def test_a_key_is_rebound_by_pressing_it(rebinding, store):
    rebinding.press("Z Escape Escape Space A Z")
    rebinding.wait(2)
    assert rebinding.game.bikes[0].trail == [(6, 62), (6, 61)]
    assert Bindings.load(store).keys[0][0] == "Z"


def test_a_key_in_use_is_caught_and_a_second_press_swaps(rebinding):
    menu = rebinding.arcade.top
    rebinding.press("Down")
    assert "already Orange’s “Brake”" in menu.about.text()
    assert menu.bindings.keys == USUAL_KEYS
    rebinding.press("Down")
    assert (menu.bindings.keys[0][0], menu.bindings.keys[1][3]) == ("Down", "A")


@pytest.mark.parametrize("key", ["Space", "R", "M", "Tab", "Control"])
def test_the_games_own_keys_cannot_be_taken(rebinding, key):
    menu = rebinding.arcade.top
    rebinding.press(key)
    assert "needs that key" in menu.about.text()
    rebinding.press("Escape")
    assert rebinding.arcade.top is menu
    assert menu.bindings.keys == USUAL_KEYS


def test_new_keys_keep_the_score_and_the_place_in_the_menu(player):
    player.press("Space A")
    player.wait()
    player.press("M")
    row = player.row("Controls")
    player.press("Return Down Return Z Escape")
    assert row.hasFocus()
    player.press("Escape")
    assert [card.score for card in player.screen.view.cards] == [0, 1]


def test_compass_steering_ignores_a_reversal_but_allows_a_u_turn(player):
    player.press("M")
    player.row("Controls")
    player.press("Return Return Escape Escape Space A D")
    player.wait(4)
    assert player.game.bikes[0].cell == (8, 62)
    player.press("W A")
    player.wait(6)
    assert (player.game.bikes[0].cell, player.game.bikes[0].heading) == ((6, 61), Heading.LEFT)


@pytest.mark.parametrize(("before", "after"), list(permutations((2, 3, 4), 2)))
def test_the_number_of_riders_can_change_either_way(visitor, before, after):
    player = visitor.open(lambda settings: replace(settings, seats=("",) * before))
    player.press("M")
    for seat in [*range(before, after), *reversed(range(after, before))]:
        player.row(("White", "Pink")[seat - 2])
        player.press("Right" if after > before else "Left")
    player.press("Escape")
    player.screen.grab()
    view = player.screen.view
    assert len(player.game.bikes) == len(view.cards) == len(view.arena.tags) == after


def test_the_classic_game_comes_back_from_three_riders(visitor):
    player = visitor.open(lambda settings: replace(settings, seats=("",) * 3))
    player.press("M")
    player.row("Back to the classic")
    player.press("Return Escape")
    assert (player.arcade.top, len(player.screen.view.cards)) == (player.screen, 2)


@pytest.mark.parametrize(
    ("row", "said"),
    [("Open a map", "starts with its width"), ("Watch", "not JSON"), ("Add an", "Cannot start")],
)
def test_a_bad_map_replay_or_bot_is_explained(player, tmp_path, monkeypatch, row, said):
    (tmp_path / "bad").write_text("rubbish")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(dialogs, "ask_for_file", lambda *_: Path("bad"))
    monkeypatch.setattr(dialogs, "ask_for_command", lambda *_: "no-such-bot")
    player.press("M")
    player.row(row)
    player.press("Return")
    assert said in player.arcade.top.about.text()


def test_a_message_too_long_for_its_place_is_shown_in_a_box(player, monkeypatch):
    boxes, command = [], "no-such-bot " + "--option " * 100
    monkeypatch.setattr("gizmocade.desktop.shell.menu.ask", lambda _, text: boxes.append(text))
    monkeypatch.setattr(dialogs, "ask_for_command", lambda *_: command)
    player.press("M")
    player.row("Add an")
    player.press("Return")
    assert [command in text and text.endswith("champion") for text in boxes] == [True]


def test_white_can_be_left_out_while_pink_rides(visitor):
    player = visitor.open(lambda settings: replace(settings, seats=("", "", "", "easy")))
    player.press("M")
    menu, pink, white = player.arcade.top, player.row("Pink"), player.row("White")
    player.press("Left")
    shown = white.accessibleName(), pink.accessibleName()
    assert shown == ("White: Nobody", "Pink: Computer: easy")
    assert (menu.draft.settings.seats, "moves up" in menu.about.text()) == (("", "", "easy"), True)
    player.press("Right")
    assert menu.draft.settings.seats == ("", "", "", "easy")


def test_no_row_speaks_of_pixels_ticks_or_cells(visitor):
    player = visitor.open(lambda settings: replace(settings, pace=Pace(9, 130, 33, 7, 11)))
    player.press("M")
    player.row("More settings")
    player.press("Return")
    rows = [row for menu in player.arcade.screens[-2:] for row in menu.widgets]
    words = " ".join(f"{row.name} {row.about} {row.value()}" for row in rows)
    assert "2.25 times normal" in words
    assert not re.search(r"\b(px|ticks?|cells?|protocol)\b|×", words)


def test_a_name_is_typed_shown_and_remembered_and_keeps_the_score(player, qtbot, store):
    player.press("Space A")
    player.wait()
    player.press("M")
    player.row("Names")
    player.press("Return Return")
    qtbot.keyClicks(player.arcade.top.fields[1], " <b>Bo  m")
    player.press("Return Escape")
    assert player.message[0] == "GAME OVER: <b>Bo m Wins!"
    assert player.screen.view.cards[1].accessibleName() == "<b>Bo m, Orange"
    assert load_settings(store)[0].names == ("", "<b>Bo m", "", "")


def test_a_random_map_is_made_and_is_there_next_time(player, store):
    player.press("M")
    player.row("Make a random map")
    player.press("Return Escape")
    assert player.game.map.name.startswith("generated-")
    assert load_settings(store)[0].map == player.game.map
