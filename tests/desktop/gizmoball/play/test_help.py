from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.desktop.gizmoball.editor.user import User
from tests.desktop.helping import listed

BOARD = "Ball B 5 1 0 0\nLeftFlipper F 9 9\nKeyConnect key {0} down F\nKeyConnect key {0} up F\n"


def test_help_pauses_and_lets_go_of_a_held_key(play, wait, arcade):
    screen, user = play(BOARD.format("Q")), User(arcade)
    QTest.keyPress(arcade.windowHandle(), Qt.Key.Key_Q)
    wait(0.1)
    user.keys("F1")
    assert [caps[0] for caps in listed(arcade, "This board").values()] == ["Q"]
    assert not screen.runner.ticker.running
    user.keys("F1 P")
    wait(0.1)
    assert (screen.runner.paused, set(screen.runner.game.simulation.held_keys)) == (False, set())


def test_a_board_that_binds_f1_leaves_another_key_and_a_pause_gives_it_back(play, arcade):
    screen, user = play(BOARD.format("F1")), User(arcade)
    user.keys("F1")
    assert arcade.top is screen
    assert {hint.meaning: hint.keys for hint in screen.hints()}["Help"] == "Ctrl+/"
    for keys in "Ctrl+/", "Escape F1":
        user.keys(keys)
        assert arcade.top.windowTitle() == "Help: Playing"
