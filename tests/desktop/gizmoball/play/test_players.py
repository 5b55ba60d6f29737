import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from gizmocade.core.controls import PadButton
from gizmocade.desktop.gizmoball.files import saving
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
    assert screen.view.banner[:2] == ("Player 2, your turn", ["0 points, ball 1 of 2"])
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


@pytest.mark.parametrize("height", [8, 7.7, 7.4, 7.1])  # so that turns end on various ticks
def test_the_display_and_the_card_agree_on_whose_ball_it_is(
    height, play, wait, arcade, monkeypatch
):
    bonus = "Award Bonus 4 1\nMessage Bonus PAID\nWhen Out hit Bonus give"
    screen, user = play(TABLE.replace("5 8 0 0", f"5 {height} 0 0") + bonus), User(arcade)
    spoken, cards = [], []
    monkeypatch.setattr(screen.panel, "show_speech", spoken.append)
    user.keys("U Right Up Return")
    while not screen.runner.over:
        wait(0.05)
        if screen.runner.handover:
            number = screen.view.banner.lines[0].split()[-3]
            assert f"BALL {number}" in (spoken[-1].words, *spoken[-1].signs)
            cards.append((screen.view.banner.headline, *screen.view.banner.lines))
    assert list(dict.fromkeys(cards)) == [
        ("Player 2, your turn", "0 points, ball 1 of 2", "For Player 1: PAID"),
        ("Player 1, your turn", "0 points, ball 2 of 2", "For Player 2: PAID"),
        ("Player 2, your turn", "0 points, ball 2 of 2", "For Player 1: PAID"),
    ]


def test_the_first_row_is_lit_even_in_a_window_that_is_not_active(play, arcade, qtbot):
    screen = play(TABLE)
    qtbot.addWidget(other := QWidget())
    other.show()
    other.activateWindow()
    qtbot.waitUntil(lambda: not arcade.isActiveWindow())
    screen.choose_players()
    assert [row.name for row, widget in arcade.top.widgets.items() if widget.is_lit] == ["Players"]
    assert arcade.top.about.text().startswith("Players take turns")


def test_a_saved_game_of_two_goes_on_for_both_as_practice(
    play, wait, arcade, monkeypatch, tmp_path
):
    screen, user = play(TABLE), User(arcade)
    user.keys("U Right Up Return Q")
    wait(0.6)
    monkeypatch.setattr(saving, "ask_where", lambda *_: tmp_path / "game.json")
    user.keys("Ctrl+S")
    saved = screen.runner.game.session
    screen.open(tmp_path / "game.json")
    user.keys("P")
    runner = arcade.top.runner
    assert runner is not screen.runner
    assert runner.game.session.checksum() == saved.checksum()
    assert "It is practice, and is not ranked" in arcade.top.panel.card.lines
    user.keys("P")
    wait(12)
    assert [player.score for player in runner.game.session.players] == [100, 0]
    assert (runner.over, ranked(arcade.top)) == (True, [])
