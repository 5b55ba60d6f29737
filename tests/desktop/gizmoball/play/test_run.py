import pytest
from PySide6.QtCore import QObject, QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QGuiApplication
from PySide6.QtWidgets import QApplication, QMenu

from gizmocade.desktop.gizmoball import modes
from gizmocade.desktop.gizmoball.editor.screen import EditorScreen
from gizmocade.desktop.gizmoball.files import saving
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.gizmoball.play import runner
from gizmocade.desktop.gizmoball.stage import readout
from gizmocade.desktop.shell.screen import Screen
from gizmocade.gizmoball import load, parse
from tests.desktop.gizmoball.boards import EVERY_KIND, FLIPPERS, QUICK_GAME
from tests.desktop.gizmoball.editor.user import User

K = Qt.Key


@pytest.fixture(autouse=True)
def live_gauges(monkeypatch):
    monkeypatch.setattr(readout, "GAUGE_SECONDS", 0)


def test_a_file_is_named_as_plain_text_and_a_title_wins(play, arcade):
    assert play(FLIPPERS).windowTitle() == "board.txt"
    play("Title <b>Mine</b> & yours")
    assert arcade.windowTitle().startswith("<b>Mine</b> & yours")


def test_pause_step_and_restart(play, wait, qtbot):
    screen = play(FLIPPERS)
    wait(0.5)
    qtbot.keyClick(screen, K.Key_P)
    wait(1)
    assert screen.runner.game.simulation.time == pytest.approx(0.5)
    assert not screen.runner.ticker.running
    assert screen.hints()[0][:2] == ("P", "Resume")
    qtbot.keyClick(screen, K.Key_Period)
    assert screen.runner.game.simulation.time == pytest.approx(31 / 60)
    assert screen.panel.gauges.speed == pytest.approx(screen.runner.game.simulation.ball("B").speed)
    qtbot.keyClick(screen, K.Key_R)
    assert screen.runner.game.simulation.ball("B") == parse(FLIPPERS)["B"]


@pytest.mark.parametrize(
    ("key", "seconds", "words"),
    [(K.Key_Minus, 0.25, "Slow motion ×1/4"), (K.Key_Equal, 4, "Fast forward ×4")],
)
def test_slow_motion_and_fast_forward(key, seconds, words, play, wait, qtbot):
    screen = play(FLIPPERS)
    qtbot.keyClick(screen, key)
    qtbot.keyClick(screen, key)
    wait(1)
    assert screen.runner.game.simulation.time == pytest.approx(seconds)
    assert screen.panel.gauges.pace == words


def test_pausing_releases_held_keys(play, wait, qtbot):
    screen = play(FLIPPERS)
    qtbot.keyPress(screen, K.Key_Q)
    wait(0.2)
    qtbot.keyClick(screen, K.Key_P)
    assert not screen.runner.game.held_keys
    qtbot.keyClick(screen, K.Key_P)
    qtbot.keyRelease(screen, K.Key_Q)
    wait(0.2)
    assert screen.runner.game.simulation.flippers["L"] == 0


def test_a_covered_screen_releases_its_keys_and_stops(play, arcade, qtbot):
    screen = play(FLIPPERS)
    qtbot.keyPress(screen, K.Key_Q)
    arcade.push(Screen(arcade, "Another"))
    assert not screen.runner.game.held_keys
    assert not screen.runner.ticker.running


def test_only_a_game_with_lives_pauses_behind_another_window(play):
    for board, pauses in ((FLIPPERS, False), (QUICK_GAME, True)):
        screen = play(board)
        screen.suspend()
        assert screen.runner.paused == pauses


def test_restarting_a_scoring_game_asks_first(play, wait, arcade, answers):
    screen = play(QUICK_GAME)
    wait(0.1)
    game = screen.runner.game
    answers += ["Keep the game", "Restart"]
    User(arcade).keys("R")
    assert (screen.runner.game, game.simulation.score, screen.runner.paused) == (game, 100, True)
    User(arcade).keys("P R")
    assert (screen.runner.game.session.ticks, screen.runner.paused) == (0, False)


def test_a_nudge_frees_a_ball(play, wait, qtbot):
    screen = play("Ball B 5 19.75 0 0")
    wait(0.5)
    qtbot.keyClick(screen, K.Key_N)
    wait(0.05)
    assert screen.runner.game.simulation.ball("B").speed > 1


def test_an_overloaded_board_slows_down_and_says_so(play, wait, monkeypatch):
    monkeypatch.setattr(runner, "EFFORT", 50)
    screen = play("Friction 0 0\nBall B 5 5 90000 10")
    wait(0.5)
    assert 0 < screen.runner.game.simulation.time < 0.1
    assert screen.panel.gauges.pace.startswith("Overloaded")


def test_the_board_is_drawn_and_the_keys_work_during_the_first_compile(arcade, qtbot, monkeypatch):
    class Compiling(QObject):
        finished = Signal()
        ready, compiling = False, True

    warmup = Compiling()
    monkeypatch.setattr(runner, "warm_up", lambda package: warmup)
    screen = modes.play_screen(arcade, Opened(parse(FLIPPERS), "board.txt"))
    arcade.push(screen)
    ball = screen.view.camera.to_screen(2, 2).toPoint()
    assert screen.view.grab().toImage().pixelColor(ball).lightness() > 200
    for key in (K.Key_Q, K.Key_N, K.Key_Z, K.Key_R, K.Key_Period):
        qtbot.keyClick(screen, key)
    assert screen.runner.game is None
    warmup.ready = True
    warmup.finished.emit()
    assert screen.runner.game.simulation.time == 0
    assert screen.runner.paused


def test_building_gets_the_design_and_building_from_here_the_moment(play, wait, arcade, qtbot):
    for key, moved in ((K.Key_F5, False), (K.Key_F6, True)):
        screen = play(FLIPPERS)
        wait(0.25)
        qtbot.keyClick(screen, key)
        assert isinstance(arcade.top, EditorScreen)
        assert (arcade.top.document.board != parse(FLIPPERS)) == moved
        if not moved:
            arcade.back()


def test_a_paused_game_is_saved_as_it_stands(play, wait, qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(saving, "ask_to_save", lambda *_, **__: tmp_path / "paused.txt")
    screen = play(FLIPPERS)
    wait(0.25)
    qtbot.keyClick(screen, K.Key_S, Qt.KeyboardModifier.ControlModifier)
    assert screen.runner.paused
    assert load(tmp_path / "paused.txt")["B"] == screen.runner.game.simulation.ball("B")


def test_the_mouse_reaches_every_control_while_the_game_waits(play):
    screen = play(FLIPPERS)
    click = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, QPoint(), QPoint())
    QApplication.sendEvent(screen, click)
    menu = screen.findChild(QMenu)
    actions = {action.text().replace("&", ""): action for action in menu.actions()}
    assert {"Back\tEsc", "Mute\tM", "Save the game…\tCtrl+S"} < actions.keys()
    assert not screen.runner.ticker.running
    menu.close()
    actions["Faster\t+"].trigger()
    assert (screen.runner.ticker.speed, screen.runner.ticker.running) == (2, True)


def test_zooming_follows_the_ball(play, wait, qtbot):
    screen = play("Size 100 100\nGravity 0\nBall B 90 90 -5 0")
    for _ in range(3):
        qtbot.keyClick(screen, K.Key_Z)
    wait(0.25)
    screen.view.grab()
    ball, camera = screen.runner.game.simulation.ball("B"), screen.view.camera
    assert camera.scale > 40
    assert screen.view.rect().contains(camera.to_screen(ball.x, ball.y).toPoint())


def test_repainting_only_what_moves_leaves_nothing_behind(play, wait, arcade, qtbot):
    screen = play(EVERY_KIND + "KeyConnect key W down R")
    view = screen.view
    for frame in range(96):
        if frame % 20 == 0:
            qtbot.keyClick(screen, K.Key_W)
        wait(1 / 64)
        QApplication.processEvents()
        if frame % 8 == 7:
            shown = QGuiApplication.primaryScreen().grabWindow(arcade.winId()).toImage()
            fresh = view.grab().toImage()
            assert shown.copy(view.geometry()).convertToFormat(fresh.format()) == fresh
