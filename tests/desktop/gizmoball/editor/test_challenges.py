"""Solving challenges and setting them, with the mouse and the keys."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QInputDialog, QLabel

from gizmocade.desktop.gizmoball import KERNELS, modes
from gizmocade.desktop.gizmoball.editor.challenges import screen
from gizmocade.desktop.gizmoball.editor.challenges.screen import ChallengeScreen
from gizmocade.desktop.gizmoball.editor.editing import handles
from gizmocade.desktop.gizmoball.editor.toolbars.bars import StatusBar
from gizmocade.desktop.gizmoball.gallery.screen import GalleryScreen
from gizmocade.desktop.shell.warmup import warm_up
from gizmocade.gizmoball.challenges.bundled import bundled_challenge
from gizmocade.gizmoball.challenges.progress import Progress
from tests.desktop.gizmoball.editor.user import LEFT, User
from tests.desktop.helping import tap

MACHINE = (
    "Ball B 5.5 2 0 0\nTriangle T1 5 6\nRotate T1\nRotate T1\nRotate T1\nAbsorber Cup 9 15 19 16\n"
)


@pytest.fixture(autouse=True)
def engine(qtbot, arcade):
    qtbot.waitUntil(lambda: warm_up(KERNELS).ready, timeout=200_000)


@pytest.fixture
def solve(arcade):
    def open_challenge(name):
        arcade.push(ChallengeScreen(arcade, bundled_challenge(name)))
        return User(arcade)

    return open_challenge


def run(user):
    """Returns the verdict's headline and first line, which leave the board clear."""
    user.keys("Space")
    view = user.editor.run
    while not view.trial.verdict:
        view.ticker.step()
    assert (view.banner, user.editor.panel.verdict.isVisible(), advice(user)) == (None, True, "")
    headline, line, _ = user.editor.panel.verdict.text().splitlines()
    return headline.capitalize(), line


def advice(user):
    line = user.editor.findChild(StatusBar).findChild(QLabel)
    return line.text() * line.isVisible()


def from_menu(user, row):
    menus = user.editor.top_bar.menus
    user.click_on(menus, menus.actionGeometry(menus.actions()[-1]).center())
    user.pick(next(text for text in user.menu_rows() if text.replace("&", "") == row))


def test_the_gallery_leads_to_the_first_and_solving_it_to_the_next(arcade):
    arcade.push(GalleryScreen(arcade))
    user = User(arcade)
    user.keys("P Return")
    assert user.editor.windowTitle() == "1. Mind the gap"
    assert run(user) == ("Failed", "A ball fell into the drain, short of Home.")
    user.keys("Space")
    assert advice(user).startswith("Take something from the bin")
    user.click_on(user.editor.panel.buttons[0])
    user.clicks((14.5, 11.5), (15.5, 11.5), (16.5, 11.5), (20.5, 5.5))
    assert len(user.board.placed) == 3
    assert advice(user).startswith("The bin is empty")
    assert run(user)[0] == "Solved!"
    assert user.editor.panel.goals[0].text() == "✓  Reach Home"
    user.keys("Return")
    assert user.editor.windowTitle() == "2. The right angle"
    user.keys("Esc")
    assert (arcade.top.tally.text(), arcade.top.grid.currentRow()) == ("1 of 20 solved", 1)


def test_a_piece_is_dragged_from_the_bin_and_tilted_by_its_grip(solve, arcade):
    user = solve("walk-the-plank")
    button, window = user.editor.panel.buttons[0], arcade.windowHandle()
    QTest.mousePress(window, LEFT, pos=button.mapTo(arcade, button.rect().center()))
    user.move(18.5, 7)
    user.release(18.5, 7)
    [grip] = handles.grips(user.state, user.editor.canvas.camera.scale)
    user.drag(grip.at, (18.5 - 1.04, 7 - 3.86))
    assert run(user)[0] == "Solved!"


def test_portals_are_placed_and_wired(solve):
    user = solve("breaking-out")
    user.keys("1")
    user.clicks((6.5, 10.5), (21.5, 5.5))
    user.keys("W")
    user.drag((6.5, 10.5), (21.5, 5.5))
    assert run(user)[0] == "Solved!"


def test_fixed_things_stay_and_a_hazard_is_named(solve):
    user = solve("eggshells")
    user.drag((4, 9), (12, 4))
    user.drag((4, 1.5), (12, 2))
    user.keys("Del R")
    user.drag((0.5, 0.5), (27, 19))
    user.keys("Del Right")
    assert user.board == user.board.challenge.fixed
    assert run(user) == ("Failed", "Egg1 was hit.")


def test_every_step_is_stored_at_once_and_the_solution_can_be_taken_back(solve, monkeypatch):
    monkeypatch.setattr(screen, "ask", lambda *_: screen.SHOW)
    user = solve("encore")
    user.keys("1")
    user.click(8, 14.5)
    own = user.board.placed
    user.keys("S")
    assert run(user)[0] == "Solved!"
    user.keys("Space Ctrl+Z")
    assert len(own) == 1
    assert Progress(user.arcade.store, user.board.challenge).attempt().placed == own


def test_one_is_made_with_the_mouse_and_opens_as_a_challenge(build, dialogs, tmp_path, monkeypatch):
    monkeypatch.setattr(QInputDialog, "getInt", lambda *_: (1, True))
    user = build(MACHINE)
    user.click(12, 15.5)
    from_menu(user, "Goal: hit…")
    user.click(5.3, 6.7)
    from_menu(user, "Put in the bin")
    user.keys("Esc")
    user.fill("Time limit", "4")
    assert user.lines[-3:] == ["Need Cup hit 1", "Within 4.0", "Bin T1"]
    from_menu(user, "Try the challenge")
    assert run(user) == ("Failed", "Time ran out, short of Cup.")
    user.keys("Esc Esc")
    dialogs.answers.append(path := tmp_path / "gift.txt")
    user.keys("Ctrl+S Ctrl+W")

    user.arcade.push(GalleryScreen(user.arcade))
    user.keys("Return")
    user.arcade.top.open(path)  # from a table in play
    QApplication.processEvents()
    assert "T1" not in user.board
    user.keys("1")
    user.move(5.5, 6.5)
    user.keys("Shift+R")
    user.click(5.5, 6.5)
    assert run(user)[0] == "Solved!"
    user.keys("Return")
    card = user.arcade.top.grid.cards[-1]
    card.load(user.arcade.store, [])
    assert (card.ribbon[0], "T1" in card.board, card.badge) == ("Challenge", False, "✓ Solved")


def test_a_bin_that_would_strand_a_ball_is_explained(build, arcade, monkeypatch):
    said = []
    monkeypatch.setattr(arcade, "notify", said.append)
    held = "Absorber A 1 1 3 3\nBall B 2 2 0 0\nBall C 2 2 0 0\nNeed OuterWalls hit 1\nBin A"
    user = build(held)
    user.keys("Shift+F5")
    arcade.push(modes.play_screen(arcade, user.editor.document.source))
    assert [("put that ball in the bin too" in words) for words in said] == [True, True]
    assert not any(isinstance(each, ChallengeScreen) for each in arcade.screens)


def test_balls_in_the_bin_can_be_told_apart(solve):
    giant, feather = solve("giant-shoulders").editor.panel.buttons
    assert "mass 20" in giant.text()
    assert "mass 0.1" in feather.text()
    assert giant.icon().pixmap(30).toImage() != feather.icon().pixmap(30).toImage()


def test_a_gamepad_places_runs_and_puts_back(solve, arcade):
    screen = solve("mind-the-gap").editor
    [tool] = screen.tools
    tap(arcade, "RIGHT_SHOULDER UP UP A RIGHT A")
    assert tool.left == 1
    tap(arcade, "B A BACK")
    assert tool.left == 2
    tap(arcade, "START RIGHT_STICK")
    assert not screen.run.ticker.running
    tap(arcade, "B")
    assert screen.run.ticker.running
