from PySide6.QtTest import QTest

from gizmocade.core.controls import PadButton
from gizmocade.desktop.input.gamepads import PadPress
from gizmocade.gizmoball.session.players import last_names
from gizmocade.gizmoball.session.scores import name_on
from tests.desktop.gizmoball.boards import QUICK_GAME
from tests.desktop.gizmoball.editor.user import User
from tests.gizmoball.session.test_turns import TABLE


def ranked(screen):
    return [(name_on(score), score.points) for score in screen.panel.ranks.scores]


def test_two_players_take_turns_and_one_wins(play, wait, arcade):
    screen, user = play(TABLE), User(arcade)
    user.keys("U Right Down Return")
    QTest.keyClicks(arcade.top.field, "Red")
    user.keys("Return Down Down Return Q")
    wait(0.6)
    assert screen.view.banner[:2] == ("Player 2, your turn", ["0 points, 2 balls left"])
    assert screen.panel.seats == ([("Red", 100, 1), ("Player 2", 0, 2)], 1, False)
    assert screen.panel.display.caption == "Player 2"
    wait(10)
    assert screen.view.banner.headline == "Red wins!"
    assert screen.view.banner.lines[:2] == ["Red: 100, a new high score!", "Player 2: 0"]
    assert ranked(screen) == [("Red", 100)]
    user.keys("R")
    assert screen.runner.game.session.names == ("Red", "Player 2")


def test_a_score_is_signed_by_gamepad_and_the_name_is_remembered(play, wait, arcade, store):
    screen = play(QUICK_GAME)
    wait(3)
    for button in ["X", "RIGHT", "A", "A", "X", "DOWN", "A", "START"]:
        assert arcade.top.pad_down(PadPress(0, PadButton[button]))
    assert (arcade.top, ranked(screen), last_names(store, 1)) == (screen, [("BL", 200)], ("BL",))
    User(arcade).keys("R")
    wait(3)
    assert ranked(screen) == [("BL", 200)] * 2
    assert "Enter if you are not BL" in screen.view.banner.lines


def test_a_finished_game_offers_only_keys_that_do_something(play, wait):
    screen = play(QUICK_GAME)
    wait(3)
    offered = {hint.meaning for hint in screen.hints()}
    assert offered >= {"Restart", "Watch", "Players"}
    assert not offered & {"Pause", "Step", "Nudge", "Faster"}
