import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QInputDialog

from gizmocade.desktop.games import GAMES
from gizmocade.desktop.gizmoball.files.opening import new_board
from gizmocade.desktop.launcher import Launcher
from gizmocade.desktop.shell.help_screen import HelpScreen
from gizmocade.desktop.shell.screen import Screen
from gizmocade.desktop.ui.lettering import STROKES
from tests.desktop.classes import classes_in
from tests.desktop.gizmoball.editor.user import User
from tests.desktop.helping import listed, tap

# The help itself, and two that take theirs from what they show. The monkey checks those.
WITHOUT_TEXT = {"HelpScreen", "ListScreen", "TileScreen"}


@pytest.fixture
def launcher(arcade):
    arcade.push(Launcher(arcade))
    return arcade.top


def test_every_screen_has_help_with_a_title_that_can_be_drawn():
    screens = classes_in("gizmocade.desktop", Screen)
    bases = {base for screen in screens for base in screen.__bases__}
    for screen in screens - bases:
        if screen.__name__ not in WITHOUT_TEXT:
            assert set(screen.help_text.title.upper()) <= {*STROKES, " "}, screen


@pytest.mark.parametrize("way_out", ["F1", "Escape"])
def test_it_gives_the_screen_back_as_it_was(arcade, launcher, way_out):
    user = User(arcade)
    user.keys("Right Down F1")
    assert listed(arcade)["Light Bike"] == ["2"]
    user.keys(way_out)
    assert QApplication.focusWidget().text() == "Play alone"


def test_a_gamepad_opens_and_closes_it(arcade, launcher):
    tap(arcade, "RIGHT_STICK")
    assert listed(arcade, "Gamepad")["Volume"] == ["(L3)"]
    tap(arcade, "RIGHT_STICK")
    assert arcade.top is launcher


def test_a_click_on_a_line_does_what_its_key_does(arcade, launcher, qtbot):
    User(arcade).keys("F1")
    keys = arcade.top.lists["Keys"]
    [box] = [each.box for each in keys.placed if each.line.meaning == "Light Bike"]
    qtbot.mouseClick(keys, Qt.MouseButton.LeftButton, pos=(box.center() * keys._scale).toPoint())
    assert arcade.screens[-2] is launcher
    assert GAMES[1].owns(arcade.top)


def test_it_scrolls_in_the_smallest_window_and_never_widens_it(arcade):
    arcade.resize(900, 520)
    arcade.push(GAMES[2].first_screen(arcade))
    User(arcade).keys("F1 End")
    screen = arcade.top
    assert isinstance(screen, HelpScreen)
    assert screen.scroll_bar.value() > 0
    last = screen.lists["Gamepad"]
    assert screen.rect().contains(last.mapTo(screen, last.rect().bottomRight()))
    assert arcade.width() == 900


@pytest.mark.parametrize(
    ("open_dialog", "words"),
    [
        (new_board, "An empty board is a bare grid"),
        (lambda arcade: QInputDialog.getText(arcade, "Qt's own", "?"), "Choose a game"),
    ],
)
def test_a_dialog_gives_its_own_help_or_its_screens(arcade, launcher, qtbot, open_dialog, words):
    read = []

    def read_and_close():
        read.append((box := QApplication.activeModalWidget()).text())
        box.close()

    def press_f1():
        dialog = QApplication.activeModalWidget()
        dialog.activateWindow()
        qtbot.waitUntil(lambda: QApplication.activeWindow() is dialog, timeout=100_000)
        QTimer.singleShot(0, read_and_close)
        QTest.keyClick(dialog.focusWidget() or dialog, Qt.Key.Key_F1)
        read.append(dialog.isVisible())
        dialog.close()

    QTimer.singleShot(0, press_f1)
    open_dialog(arcade)
    assert read[0].startswith(words)
    assert read[1:] == [True]


def test_it_lists_all_four_arrows_and_only_the_gestures_that_work(arcade):
    arcade.push(GAMES[0].first_screen(arcade))
    User(arcade).keys("F1")
    assert listed(arcade)["Choose"] == ["Arrows"]
    User(arcade).keys("F9 F1")
    assert list(listed(arcade, "Mouse")) == ["Use a row", "Change a value", "Set its level"]
    arcade.push(GAMES[2].first_screen(arcade))
    User(arcade).keys("F1")
    assert list(listed(arcade, "Mouse")) == ["Use a row"]


@pytest.mark.parametrize("game", [None, *GAMES], ids=lambda game: game and game.folder)
def test_a_window_that_is_forced_below_its_minimum_cuts_the_screen_off(arcade, launcher, game):
    if game:
        launcher.play(game)
    arcade.setMinimumSize(1, 1)
    arcade.resize(120, 90)
    arcade.grab()
    assert (arcade.size().toTuple(), arcade.top.size().toTuple()) == ((120, 90), (900, 400))
