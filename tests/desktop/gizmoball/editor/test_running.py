"""Build mode together with the engine."""

import pytest
from PySide6.QtCore import QTimer

from gizmocade.desktop.gizmoball import KERNELS, modes
from gizmocade.desktop.gizmoball.files.opening import Opened
from gizmocade.desktop.shell.warmup import warm_up
from gizmocade.gizmoball.fileformat.reader import parse_board, read_board
from gizmocade.gizmoball.model.board import Board
from tests.desktop.gizmoball.editor.user import User

FALLING = "Friction 0 0\nBall B 5.5 1 0 0\nSquare S 10 10"


@pytest.fixture(autouse=True)
def _engine(qtbot):
    qtbot.waitUntil(lambda: warm_up(KERNELS).ready, timeout=200_000)


@pytest.fixture
def path_of(qtbot):
    def points(user):
        forecast = user.editor.forecast
        qtbot.waitUntil(lambda: not forecast.findChild(QTimer).isActive(), timeout=60_000)
        return [point.toTuple() for stroke in forecast.strokes for point in stroke]

    return points


def depth(path):
    return max(y for _, y in path)


def pause_after(user, seconds):
    user.arcade.top.runner.pause()
    user.arcade.top.runner.game.simulation.run(seconds)


def test_the_path_follows_a_drag_before_it_ends(build, path_of):
    user = build(FALLING)
    assert depth(path_of(user)) == pytest.approx(19.75)
    user.press(10.5, 10.5)
    user.move(5.5, 10.5)
    assert depth(path_of(user)) == pytest.approx(9.75)
    user.keys("Esc")
    assert depth(path_of(user)) == pytest.approx(19.75)
    user.release(5.5, 10.5)


def test_the_path_follows_a_wall_as_it_is_drawn_and_as_it_is_bent(build, path_of):
    user = build(FALLING)
    user.keys("D")
    user.click(1.5, 8)
    user.move(9.5, 8)
    assert depth(path_of(user)) == pytest.approx(7.7)
    user.click(9.5, 8)
    user.keys("Esc V")
    user.click(3, 8)
    user.press(5.5, 8 - 14 / user.editor.canvas.camera.scale)
    user.move(5.5, 12)
    assert depth(path_of(user)) == pytest.approx(11.7)
    user.release(5.5, 12)


def test_a_forecast_and_a_draft_leave_the_board_alone(build, path_of, monkeypatch):
    user = build(FALLING)
    before, committed, commit = user.board.copy(), [], Board._commit
    monkeypatch.setattr(Board, "_commit", lambda *a: (committed.append(a[0]), commit(*a)))
    user.keys("S")
    user.move(5.5, 8.5)
    assert depth(path_of(user)) == pytest.approx(7.75)
    assert not any(each is user.board for each in committed)
    user.press(5.5, 8.5)
    committed.clear()
    assert user.editor.document.as_kept() == before != user.board
    assert not any(each is user.board for each in committed)
    user.release(5.5, 8.5)


def test_the_path_allows_for_a_ghost(build, path_of):
    user = build(FALLING)
    user.keys("S")
    user.move(5.5, 7.5)
    assert depth(path_of(user)) == pytest.approx(6.75)
    user.keys("B")
    user.move(15, 3)
    assert path_of(user)[0] == (15, 3)


def test_the_path_is_of_the_ball_selected_last_and_can_be_turned_off(build, path_of):
    user = build(FALLING + "\nBall C 15 2 0 0")
    user.click(15, 2)
    user.click(10.5, 10.5)
    assert path_of(user)[0] == (15, 2)
    user.keys("L")
    assert path_of(user) == []


def test_running_leaves_build_mode_as_it_was(build):
    user = build(FALLING)
    editor = user.editor
    user.click(10.5, 10.5)
    user.keys("Right")
    before = user.lines
    user.keys("F5")
    pause_after(user, 0.5)
    user.keys("F5")
    assert user.editor is editor
    assert (user.lines, user.state.names) == (before, {"S"})
    assert editor.document.undo_label == "Move"


def test_a_paused_game_is_taken_into_build_mode_as_one_step(build):
    user = build(FALLING)
    before = user.lines
    user.keys("F5")
    pause_after(user, 0.5)
    user.keys("F6")
    assert user.board["B"].y > 4
    user.keys("Ctrl+Z")
    assert user.lines == before
    assert not user.editor.document.unsaved


def test_a_paused_game_is_saved_to_a_file_of_its_own(build, dialogs, tmp_path):
    design = tmp_path / "table.txt"
    design.write_text(FALLING)
    user = build(design)
    user.keys("F5")
    pause_after(user, 0.5)
    dialogs.answers = [tmp_path / "later.txt"]
    user.keys("Ctrl+S")
    assert dialogs.suggestions == ["table-paused.txt"]
    assert read_board(tmp_path / "later.txt").board["B"].y > 4
    assert design.read_text() == FALLING


def test_leaving_from_run_mode_asks_about_the_design(build, dialogs):
    user = build(FALLING)
    editor = user.editor
    user.keys("Ctrl+A Right F5")
    assert user.arcade.windowTitle().startswith("*")
    dialogs.answers = ["Cancel"]
    user.keys("Ctrl+Q")
    assert user.arcade.isVisible()
    user.keys("F5")
    assert user.editor is editor


def test_the_game_keeps_the_keyboard_when_quitting_is_called_off(build, dialogs):
    user = build(FALLING)
    document = user.editor.document
    user.keys("Ctrl+A Right F5")
    dialogs.answers = ["Cancel"]
    user.keys("Ctrl+Q Right P")
    assert user.arcade.top.runner.paused
    assert document.board["S"].x == 11


def test_opening_from_run_mode_gives_up_nothing_until_it_is_agreed(build, dialogs, tmp_path):
    other = tmp_path / "other.txt"
    other.write_text("Circle C 1 1")
    below = build("Square Below 1 1").editor
    user = build(FALLING)
    user.keys("Ctrl+A Right F5")
    running = user.arcade.top
    dialogs.answers = ["Cancel", "Don’t save"]
    running.open(other)
    assert user.arcade.top is running
    running.open(other)
    user.keys("F5")
    assert user.lines == ["Circle C 1 1"]
    assert user.arcade.screens[1:-1] == [below]


def test_a_board_that_was_only_played_can_be_built_on(arcade):
    arcade.push(modes.play_screen(arcade, Opened(parse_board(FALLING).board, "falling")))
    user = User(arcade)
    user.keys("F5")
    assert (len(arcade.screens), user.board["B"].y) == (2, 1)


def test_f5_works_from_the_inspector_and_takes_what_is_half_typed(build):
    user = build(FALLING)
    user.editor.inspector.entry("Gravity").setFocus()
    user.keys("Ctrl+A 7 F5")
    assert user.arcade.top.runner.game.simulation.settings.gravity == 7
