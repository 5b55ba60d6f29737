import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gizmocade.desktop.gizmoball.instruments.graphs import ticks_for
from gizmocade.desktop.gizmoball.instruments.series import graphs_of
from gizmocade.gizmoball import load
from tests.desktop.gizmoball.boards import QUICK_GAME, flipper_on
from tests.desktop.gizmoball.editor.user import User

DRIFT = "Gravity 0\nFriction 0 0\nBall B 2.5 10.5 10 0\nBall C 5.5 3.5 0 0"


def color_at(screen, x, y):
    return screen.view.grab().toImage().pixelColor(screen.view.camera.to_screen(x, y).toPoint())


def test_they_are_off_at_first_and_follow_nothing(play, wait):
    screen = play(load("pendulum"))
    wait(0.1)
    instruments = screen.instruments
    assert (instruments.on, instruments.observer, instruments.dock.isVisible()) == (
        set(),
        None,
        False,
    )


@pytest.mark.parametrize(("key", "y"), [("2", 10.5), ("3", 10.6)])
def test_marks_last_and_go_with_a_rewind_or_a_wipe(key, y, play, wait, arcade):
    screen, user = play(DRIFT), User(arcade)
    wait(1.2)
    plain = color_at(screen, 6.5, y)
    user.keys(f"P {key}")
    marked = color_at(screen, 6.5, y)
    assert marked != plain
    for keys, expected in ("Home", plain), ("End", marked), ("8", plain):
        user.keys(keys)
        assert color_at(screen, 6.5, y) == expected


def test_an_arrow_points_the_way_that_its_ball_goes(play, arcade):
    screen = play(DRIFT)
    behind = color_at(screen, 1.5, 10.5)
    User(arcade).keys("1")
    assert color_at(screen, 4.5, 10.5).red() > 200
    assert color_at(screen, 1.5, 10.5) == behind


def test_graphs_show_the_ball_that_is_chosen_by_key_or_click(play, wait, arcade):
    screen, user = play(DRIFT), User(arcade)
    user.keys("4")
    wait(0.5)
    tracks, now = screen.instruments.observer.tracks, screen.runner.game.simulation.time
    momentum, speed, energy = graphs_of(tracks, tracks[tracks.chosen], now, 20)
    assert [graph.lines[0].values[-1] for graph in (momentum, speed, energy)] == [10, 10, 50]
    user.keys("6 6")
    assert tracks.chosen == 0
    place = screen.view.camera.to_screen(5.5, 3.5).toPoint()
    QTest.mouseClick(screen.view, Qt.MouseButton.LeftButton, pos=place)
    assert tracks.chosen == 1
    user.keys("4")
    assert (screen.instruments.dock.isVisible(), screen.panel.isVisible()) == (False, True)


def test_the_list_holds_the_game_and_takes_the_keys_that_it_shows(play, arcade):
    screen = play(DRIFT)
    User(arcade).keys("T")
    assert not screen.runner.ticker.running
    QTest.keyClick(QApplication.activePopupWidget(), Qt.Key.Key_2)
    assert (screen.instruments.on, screen.runner.ticker.running) == ({"traces"}, True)


def test_a_board_keeps_a_digit_that_it_binds(play, wait, arcade):
    screen = play(flipper_on("53"))
    User(arcade).keys("5 Ctrl+5")
    wait(0.1)
    lines = [words.strip() for _, words, _ in screen.instruments.dock.log_lines()]
    assert lines[::-1] == ["Key 5 down", "→ L swing", "Key 5 up", "→ L swing"]


def test_they_work_in_a_replay_and_leave_a_game_ranked(play, wait, arcade):
    screen, user = play(QUICK_GAME), User(arcade)
    user.keys("1 2 3 4 5")
    wait(3)
    assert screen.runner.places == [1]
    live = [*screen.instruments.dock.log_lines()]
    user.keys("V 5 End")
    assert arcade.top is not screen
    assert [*arcade.top.instruments.dock.log_lines()] == live != []


@pytest.mark.parametrize(
    ("low", "high", "ticks"), [(0, 9.2, [0, 5, 10]), (-130, 0, [-150, -100, -50, 0])]
)
def test_an_axis_has_round_numbers(low, high, ticks):
    assert ticks_for(low, high, 4) == ticks
