import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from gizmocade.desktop.games import GAMES
from gizmocade.desktop.gizmoball.files import opening
from gizmocade.desktop.launcher import Launcher


@pytest.fixture
def launcher(arcade):
    arcade.push(Launcher(arcade))
    return arcade.top


@pytest.mark.parametrize("index", range(len(GAMES)), ids=[game.name for game in GAMES])
def test_keys_open_each_game_and_come_back_to_its_card(arcade, launcher, qtbot, index):
    for key in [Qt.Key.Key_Right] * index + [Qt.Key.Key_Return]:
        qtbot.keyClick(QApplication.focusWidget(), key)
    assert GAMES[index].folder in type(arcade.top).__module__
    qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Escape)
    assert arcade.top is launcher
    assert launcher.cards[index].hasFocus()


def test_a_click_opens_a_game(arcade, launcher, qtbot):
    qtbot.mouseClick(launcher.cards[1], Qt.MouseButton.LeftButton)
    assert arcade.windowTitle().startswith("Light Bike")


def test_every_card_has_a_picture(launcher):
    for card in launcher.cards:
        image = card.grab().toImage()
        spots = range(40, image.width() - 40, 3)
        assert len({image.pixel(x, y) for x in spots for y in spots}) > 50


@pytest.mark.parametrize("index", range(len(GAMES)), ids=[game.name for game in GAMES])
def test_a_game_that_was_launched_directly_comes_back_to_its_card(arcade, launcher, index):
    launcher.enter(GAMES[index].first_screen(arcade))
    arcade.back()
    assert launcher.cards[index].hasFocus()


LEADS_TO = {
    "Build a table": "Untitled – Build",
    "Challenges": "Challenges",
    "Lessons": "Gizmoball",
    "Replays": "Gizmoball replays",
    "Play alone": "Light Bike ladder",
    "Network": "Light Bike network menu",
    "Riders and maps": "Light Bike menu",
    "Bots and replays": "Light Bike menu",
    "Levels": "Levels",
    "Daily": "Dancing Arrows",
    "Endless": "New game",
    "How to play": "Help: How to play",
}


@pytest.mark.parametrize("place", range(len(LEADS_TO)), ids=LEADS_TO)
def test_the_arrow_keys_reach_every_shortcut(arcade, launcher, qtbot, monkeypatch, place):
    monkeypatch.setattr(opening, "ask", lambda *_, **__: "Starter table")
    game, row, column = place // 4, place % 4 // 2, place % 2
    for key in ["Right"] * game + ["Down"] * (row + 1) + ["Right"] * column + ["Return"]:
        qtbot.keyClick(QApplication.focusWidget(), Qt.Key[f"Key_{key}"])
    assert arcade.top.windowTitle() == list(LEADS_TO.values())[place]
